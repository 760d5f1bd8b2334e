package arcade.help;

import java.io.Serializable;

/**
 * An error or a warning, ready to show.
 *
 * @param line from 1, or 0 if it is about no line
 * @param words "error: " and the compiler's own words, or "warning: " and ours
 * @param excerpt the student's line, and a line with a ^ under the place; or nothing
 * @param help the explanation and the cure, in one line; or nothing
 * @param isUnknownName whether it is about a name that Java cannot find
 * @param missingClass that name, if it is a class's and nothing suggests a slip; or nothing
 */
public record CompilerMessage(
    String file,
    int line,
    String words,
    String excerpt,
    String help,
    boolean isUnknownName,
    String missingClass)
    implements Serializable {
  public CompilerMessage(String file, int line, String words, String excerpt, String help) {
    this(file, line, words, excerpt, help, false, "");
  }

  /** The same, marked as being about a name that Java cannot find. */
  public CompilerMessage aboutUnknownName(String missingClass) {
    return new CompilerMessage(file, line, words, excerpt, help, true, missingClass);
  }

  /** The same, with its file called something else. */
  public CompilerMessage in(String name) {
    return new CompilerMessage(name, line, words, excerpt, help, isUnknownName, missingClass);
  }

  /** Its first line, in javac's form, which editors and search engines know. */
  public String heading() {
    return place() + words.lines().findFirst().orElse("");
  }

  /** All of it. */
  public ProblemReport report() {
    ProblemReport first = ProblemReport.of(place() + words);
    return (excerpt.isEmpty() ? first : first.with(ProblemReport.Role.EXCERPT, excerpt))
        .withHelp(help);
  }

  public String text() {
    return report().text();
  }

  /** Its heading and its help. */
  public ProblemReport brief() {
    return ProblemReport.of(heading()).withHelp(help);
  }

  private String place() {
    return file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
  }
}
