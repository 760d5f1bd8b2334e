package arcade.practice;

import arcade.track.TrackException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that a task's check tries.
 *
 * @param sentence shown in place of the code; or nothing
 * @param input a Java expression for what is typed
 * @param last the expression or the call before the arrow; or nothing
 * @param expected what stands after the arrow
 */
public record Case(
    String sentence, String input, List<String> statements, String last, String expected) {
  private static final Pattern ARROW =
      Pattern.compile("((?:\"(?:\\\\.|[^\"\\\\])*\"|[^\"])*?)\\s*=>\\s*(.+)");
  private static final Pattern INPUT = Pattern.compile("input (\".*\");?");
  private static final Pattern SKETCH = Pattern.compile("\\b(Play|Sketch)\\b");

  /** The cases in a block of a task's file. */
  static List<Case> read(String block) {
    List<Case> cases = new ArrayList<>();
    for (String paragraph : block.strip().split("\\n\\s*\\n")) {
      cases.addAll(readParagraph(paragraph));
    }
    return cases;
  }

  private static List<Case> readParagraph(String paragraph) {
    List<Case> cases = new ArrayList<>();
    List<String> statements = new ArrayList<>();
    String sentence = "";
    String input = "\"\"";
    boolean afterComment = false;
    for (String line : paragraph.replaceAll("\\n\\s+\\+ ", " + ").lines().toList()) {
      Matcher arrow = ARROW.matcher(line);
      Matcher typed = INPUT.matcher(line);
      if (line.startsWith("//")) {
        sentence = (afterComment ? sentence + " " : "") + line.substring(2).strip();
      } else if (typed.matches()) {
        input = typed.group(1);
      } else if (arrow.matches()) {
        String last = arrow.group(1).strip().replaceFirst(";$", "");
        cases.add(new Case(sentence, input, List.copyOf(statements), last, arrow.group(2)));
      } else {
        statements.add(line);
      }
      afterComment = line.startsWith("//");
    }
    if (cases.isEmpty()) {
      throw new TrackException("This case has no => to say what is expected:\n" + paragraph);
    }
    return cases;
  }

  String code() {
    return (String.join("\n", statements) + "\n" + last).strip();
  }

  /** Is it a sentence about the design, which is true or false? */
  boolean isRuleOfDesign() {
    return !sentence.isEmpty() && code().contains("Design") && expected.matches("true|false");
  }

  boolean usesSketch() {
    return SKETCH.matcher(code()).find();
  }
}
