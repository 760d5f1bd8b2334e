package arcade.help.names;

import arcade.help.names.Occurrence.Role;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import arcade.help.source.SourceText;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Every name in a program, with its meaning. In code with errors, some names have none. */
public final class NameIndex {
  /** Makes javac work out the names whatever the errors, and then stop. */
  public static final List<String> OPTIONS =
      List.of("-XDshould-stop.at=ATTR", "-Xmaxerrs", "10000");

  record ErrorAt(SourceText source, JavacError problem, boolean isSyntax) {
    String place() {
      return Occurrence.placeOf(source, Math.max(0, problem.position()));
    }
  }

  public final AnalysedProgram code;
  final Map<String, SourceText> sources = new TreeMap<>();
  final List<ErrorAt> errors = new ArrayList<>();
  final List<Occurrence> occurrences;
  final LinkedNames links;
  private final Map<Element, Occurrence> definitions = new HashMap<>();
  private final Set<Element> ownClasses;
  private boolean isParsed;

  /** Takes the files' texts, and a way to make a task for them with {@link #OPTIONS}. */
  public NameIndex(
      Map<String, String> texts, Function<DiagnosticListener<JavaFileObject>, JavacTask> tasks) {
    texts.forEach((name, text) -> sources.put(name, new SourceText(name, text)));
    code = analyse(tasks.apply(this::note));
    occurrences = OccurrenceFinder.in(code);
    links = new LinkedNames(code);
    ownClasses = new HashSet<>(code.classes());
    for (Occurrence it : occurrences) {
      if (it.role() == Role.DEFINITION) {
        definitions.put(it.element(), it);
      }
    }
  }

  private AnalysedProgram analyse(JavacTask task) {
    Map<CompilationUnitTree, SourceText> units = new LinkedHashMap<>();
    try {
      task.parse().forEach(unit -> units.put(unit, sources.get(unit.getSourceFile().getName())));
      isParsed = true;
      task.analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new AnalysedProgram(task, units);
  }

  private void note(Diagnostic<? extends JavaFileObject> found) {
    if (found.getKind() == Diagnostic.Kind.ERROR && found.getSource() != null) {
      SourceText source = sources.get(found.getSource().getName());
      if (source != null) {
        errors.add(new ErrorAt(source, JavacError.of(found), !isParsed));
      }
    }
  }

  /** The name that a position is in, or at either end of. */
  public Optional<Occurrence> at(String file, int position) {
    return occurrences.stream()
        .filter(it -> it.start() <= position && position <= it.token().end())
        .filter(it -> it.file().equals(file))
        .findFirst();
  }

  /** The definition of the class that a file is named after. */
  public Optional<Occurrence> classOf(String file) {
    return occurrences.stream()
        .filter(it -> it.file().equals(file) && givesFileItsName(it))
        .findFirst();
  }

  static boolean givesFileItsName(Occurrence it) {
    return it.role() == Role.DEFINITION
        && it.element() instanceof TypeElement
        && it.element().getEnclosingElement().getKind() == ElementKind.PACKAGE
        && ("/" + it.file()).endsWith("/" + it.token().text() + ".java");
  }

  /**
   * Empty for what a library has. What Java adds by itself, such as a record's accessor, is defined
   * where the name comes from.
   */
  public Optional<Occurrence> definitionOf(Element element) {
    Occurrence found = definitions.get(element);
    if (found == null && isOwn(element)) {
      return links.groupOf(element).stream()
          .filter(it -> it.getKind() != ElementKind.METHOD && definitions.containsKey(it))
          .map(definitions::get)
          .findFirst();
    }
    return Optional.ofNullable(found);
  }

  /** With its definitions, and those of a method's overrides. A constructor has only its own. */
  public List<Occurrence> usesOf(Element element) {
    boolean isConstructor = element.getKind() == ElementKind.CONSTRUCTOR;
    return linkedTo(element).stream()
        .filter(it -> isConstructor ? it.element().equals(element) : it.token().isName())
        .toList();
  }

  List<Occurrence> linkedTo(Element element) {
    Element first = links.firstOf(element);
    return occurrences.stream().filter(it -> links.firstOf(it.element()).equals(first)).toList();
  }

  /** What an element is or overrides, of Processing's or another library's. */
  Optional<Element> inLibrary(Element element) {
    return links.groupOf(element).stream().filter(it -> !isOwn(it)).findFirst();
  }

  boolean isOwn(Element element) {
    return element != null
        && (ownClasses.contains(element) || isOwn(element.getEnclosingElement()));
  }
}
