package arcade.help;

import java.io.Serializable;

/**
 * An error or a warning, ready to show.
 *
 * @param line from 1, or 0 if it is about no line
 * @param words "error: " and the compiler's own words, or "warning: " and ours
 * @param excerpt the student's line, and a line with a ^ under the place; or nothing
 * @param help the explanation and the cure, in one line; or nothing
 */
public record CompilerMessage(String file, int line, String words, String excerpt, String help)
    implements Serializable {
  /** The same, with its file called something else. */
  public CompilerMessage in(String name) {
    return new CompilerMessage(name, line, words, excerpt, help);
  }

  /** Its first line, in javac's form, which editors and search engines know. */
  public String heading() {
    return place() + words.lines().findFirst().orElse("");
  }

  /** All of it. */
  public String text() {
    return place() + words + (excerpt.isEmpty() ? "" : "\n" + excerpt) + helpLine();
  }

  /** Its heading and its help. */
  public String brief() {
    return heading() + helpLine();
  }

  private String place() {
    return file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
  }

  private String helpLine() {
    return help.isEmpty() ? "" : "\nHelp: " + help;
  }
}
