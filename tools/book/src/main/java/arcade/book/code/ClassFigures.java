package arcade.book.code;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.help.diagram.ClassDiagram;
import arcade.help.diagram.ClassInfo;
import arcade.track.Program;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The class diagrams of the book's programs. */
public final class ClassFigures {
  /** By a program's texts. Several pages show each game. */
  private static final Map<Map<String, String>, List<ClassInfo>> KNOWN = new HashMap<>();

  private ClassFigures() {}

  /** The diagram of all but the helpers. */
  public static Markup of(Program program) throws IOException {
    return new Markup(ClassDiagram.of(classesOf(program), List.of()));
  }

  /** The same, with only the name of each class that the other program has too. */
  public static Markup beside(Program program, Program other) throws IOException {
    return new Markup(ClassDiagram.of(classesOf(program), classesOf(other)));
  }

  /** The diagram of only the classes of these names, with the types of their fields. */
  public static Markup ofOnly(Program program, List<String> names) throws IOException {
    List<ClassInfo> all = classesOf(program);
    return new Markup(
        ClassDiagram.withTypes(names.stream().map(name -> named(all, name)).toList()));
  }

  public static synchronized List<ClassInfo> classesOf(Program program) throws IOException {
    Map<String, String> texts = program.texts();
    if (!KNOWN.containsKey(texts)) {
      program.compile(); // The index would pass over an error.
      KNOWN.put(texts, ClassInfo.of(Compilation.namesIn(texts).code));
    }
    return KNOWN.get(texts);
  }

  private static ClassInfo named(List<ClassInfo> all, String name) {
    return all.stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new BookException("This program has no class " + name + "."));
  }
}
