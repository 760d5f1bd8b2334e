package arcade.book.run;

import arcade.track.compile.Javac;
import arcade.track.files.Fingerprint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;

/**
 * A small piece of Java as a whole program, in which each line keeps its number. Its first
 * paragraphs are types, the next are fields and methods, and the last is run.
 */
record SnippetSource(String piece) {
  private static final Pattern TYPE = Pattern.compile("(abstract )?(class|interface|enum|record) ");
  private static final Pattern FIELD = Pattern.compile("(?m)^(?!static )\\w.*;$");
  private static final String MEMBER_START = "(?m)^(?!static )(?=\\w)";

  /** Its package, which no other piece has. */
  String name() {
    return "drill" + new Fingerprint().add(text(""), Runtime.version()).finish();
  }

  /** The class whose main runs it. None of the piece's lines are in that class. */
  String startClass() {
    return name() + ".Start";
  }

  JavaFileObject file() {
    return Javac.source(Path.of(name(), "Main.java"), text(name()));
  }

  private String text(String name) {
    List<String> paragraphs = new ArrayList<>(List.of(piece.split("(?<=\n\n)")));
    String statements = paragraphs.remove(paragraphs.size() - 1).replaceFirst(" //[^\"\n]*$", "");
    StringBuilder types = new StringBuilder();
    while (!paragraphs.isEmpty() && TYPE.matcher(paragraphs.get(0)).lookingAt()) {
      types.append(paragraphs.remove(0));
    }
    String members = String.join("", paragraphs);
    // An object is made only to hold fields. An empty one would clutter the picture of memory.
    boolean hasFields = FIELD.matcher(members).find();
    return ("package %s; import java.util.*; import java.io.*; %s class Main { %s void run() { %s } }"
            + " class Start { public static void main(String[] args) { %s.run(); } }")
        .formatted(
            name,
            types,
            hasFields ? members : members.replaceAll(MEMBER_START, "static ") + "static",
            statements,
            hasFields ? "new Main()" : "Main");
  }
}
