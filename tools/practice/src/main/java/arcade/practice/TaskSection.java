package arcade.practice;

import arcade.track.TrackException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One heading of a task's file, and the Markdown under it. */
record TaskSection(String heading, String text) {
  private static final Pattern FENCE = Pattern.compile("(?ms)^```(\\w*) *(\\S*)\\n(.*?)^```$");
  private static final String PLACE_TO_WRITE = "// Write";

  /** A fenced block. Its file's name may be empty. */
  record Block(String language, String file, String code) {}

  /** The first has the task's title as its heading. */
  static List<TaskSection> allIn(String file) {
    List<TaskSection> sections = new ArrayList<>();
    for (String part : file.replace("\r\n", "\n").split("(?m)^(?=## )")) {
      String[] lines = (part + "\n").split("\n", 2);
      sections.add(new TaskSection(lines[0].replaceFirst("^#+", "").strip(), lines[1].strip()));
    }
    return sections;
  }

  List<Block> blocks() {
    return FENCE
        .matcher(text)
        .results()
        .map(it -> new Block(it.group(1), it.group(2), it.group(3)))
        .toList();
  }

  Block block() {
    if (blocks().size() != 1) {
      throw new TrackException("“" + heading + "” needs just one block of code.");
    }
    return blocks().get(0);
  }

  /** What it says outside its blocks, in one line. */
  String sentence() {
    return FENCE.matcher(text).replaceAll("").strip().replaceAll("\\s+", " ");
  }

  /** The student's whole file, with this section's answer in it. */
  String answerIn(Block starter) {
    Block answer = block();
    if (answer.language.equals("diff")) {
      return patch(starter.code, answer.code);
    } else if (answer.file.equals(starter.file)) {
      return answer.code;
    }
    Matcher place = Pattern.compile("(?m)^ *" + PLACE_TO_WRITE + ".*\\n").matcher(starter.code);
    if (!answer.file.isEmpty() || place.results().count() != 1) {
      throw new TrackException(
          "“%s” must name %s, or the starter must have one line that starts with %s."
              .formatted(heading, starter.file, PLACE_TO_WRITE));
    }
    return place.replaceFirst(Matcher.quoteReplacement(answer.code));
  }

  /** Hunks are separated by @@. A hunk whose old lines are not adjacent is applied in pieces. */
  private String patch(String starter, String diff) {
    List<String> lines = new ArrayList<>(starter.lines().toList());
    for (String hunk : diff.split("(?m)^@@.*\\n")) {
      if (!hunk.isBlank() && !replace(lines, hunk)) {
        for (String run : hunk.split("(?<=(?m:^\\+.{0,200}\\n))(?=[- \\n])")) {
          if (run.lines().anyMatch(line -> line.matches("[-+].*"))
              && !replace(lines, run.replaceFirst("^\\n+", ""))) {
            throw new TrackException(
                "In “" + heading + "”, these old lines are not in the starter just once:\n" + run);
          }
        }
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static boolean replace(List<String> lines, String hunk) {
    List<String> old =
        hunk.lines().filter(it -> !it.startsWith("+")).map(it -> rest(it).strip()).toList();
    List<String> bare = lines.stream().map(String::strip).toList();
    int start = Collections.indexOfSubList(bare, old);
    if (start < 0 || start != Collections.lastIndexOfSubList(bare, old)) {
      return false;
    }
    int at = start;
    for (String line : hunk.lines().toList()) {
      if (line.startsWith("-")) {
        lines.remove(at);
      } else if (line.startsWith("+")) {
        lines.add(at++, rest(line));
      } else {
        at++;
      }
    }
    return true;
  }

  private static String rest(String line) {
    return line.isEmpty() ? line : line.substring(1);
  }
}
