package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.Spelling;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.Token;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The help for an unknown name that may be a class or a package: a spelling, or an import. */
final class ClassAdvice {
  private static final List<String> PACKAGES =
      List.of(
          "java.util",
          "processing.core",
          "processing.event",
          "processing.data",
          "java.util.function",
          "java.util.stream",
          "java.io",
          "java.nio.file",
          "java.nio.charset",
          "java.time",
          "javax.sound.sampled",
          "java.awt");
  private static final List<String> COMMON_CLASSES =
      List.of(
          "String",
          "Math",
          "System",
          "Integer",
          "Double",
          "Object",
          "Override",
          "ArrayList",
          "List",
          "HashMap",
          "Map",
          "HashSet",
          "Set",
          "Random",
          "Collections",
          "Arrays",
          "PApplet",
          "PImage",
          "PVector",
          "PFont");

  /** The names and the packages of the libraries that a beginner is likeliest to reach for. */
  private static final String SOUND_LIBRARY =
      "SoundFile|Minim|Audio(Player|Sample|Snippet)|(processing\\.sound|ddf\\.minim)\\b.*";

  private static final String JUNIT =
      "assert(Equals|NotEquals|True|False|Null|NotNull|Same|Throws|ArrayEquals)|Assert(ions)?"
          + "|org\\.junit\\b.*";

  private final NameUse use;
  private final AnalysedProgram code;
  private final TreePath path;
  private final String name;

  ClassAdvice(NameUse use) {
    this.use = use;
    code = use.code;
    path = use.path;
    name = use.name;
  }

  String ofImport(Tree imported) {
    String last = nameOf(imported);
    Optional<String> library = ofLibrary(imported.toString());
    if (library.isPresent()) {
      return library.get();
    }
    return fullNameOf(last)
        .or(() -> nearPackage(imported.toString()))
        .or(() -> Spelling.nearest(last, classNames()).flatMap(this::fullNameOf))
        .map(meant -> SemanticMistake.MISSPELT.say(imported, meant))
        .orElse(SemanticMistake.NO_PACKAGE.say(imported));
  }

  private static Optional<String> nearPackage(String imported) {
    return Spelling.nearest(imported, PACKAGES.stream().map(it -> it + ".*").toList());
  }

  static Optional<String> ofLibrary(String word) {
    return word.matches(SOUND_LIBRARY)
        ? Optional.of(SemanticMistake.SOUND_LIBRARY.say(word))
        : Optional.of(SemanticMistake.JUNIT.say(word)).filter(it -> word.matches(JUNIT));
  }

  Optional<String> ofType() {
    if (name.equals("color")) {
      return Optional.of(SemanticMistake.COLOR.say());
    }
    if (use.parent().getKind() == Tree.Kind.ANNOTATION && name.matches("Test|(Before|After)Each")) {
      return Optional.of(SemanticMistake.JUNIT.say("@" + name));
    }
    // Car is no slip for char, nor Gif for if.
    List<String> names = new ArrayList<>(new TreeSet<>(Token.KEYWORDS));
    names.removeIf(it -> Character.isUpperCase(name.charAt(0)) && !it.equalsIgnoreCase(name));
    names.addAll(classNames());
    return toImport().or(() -> ofLibrary(name)).or(() -> use.near(names));
  }

  Optional<String> toImport() {
    return code.classAround(name)
        .map(outer -> SemanticMistake.NESTED.say(name, outer))
        .or(() -> fullNameOf(name).map(full -> howToImport(name, full)));
  }

  String howToImport(String simple, String full) {
    boolean inPackage = path.getCompilationUnit().getPackageName() != null;
    return SemanticMistake.IMPORT.say(simple, full, inPackage ? ", under the package line" : "");
  }

  private Optional<String> fullNameOf(String simple) {
    Stream<TypeElement> imported =
        Stream.concat(Stream.of("game"), PACKAGES.stream())
            .map(it -> code.elements.getTypeElement(it + "." + simple));
    return Stream.concat(code.classes().stream().filter(it -> nameOf(it).equals(simple)), imported)
        .filter(Objects::nonNull)
        .map(TypeElement::toString)
        .findFirst();
  }

  List<String> classNames() {
    List<String> names = new ArrayList<>();
    code.classes().forEach(it -> names.add(nameOf(it)));
    path.getCompilationUnit()
        .getImports()
        .forEach(it -> names.add(nameOf(it.getQualifiedIdentifier())));
    names.addAll(COMMON_CLASSES);
    return names;
  }
}
