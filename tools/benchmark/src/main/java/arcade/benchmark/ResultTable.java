package arcade.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An AsciiDoc table, lined up so that it can be read in a terminal too.
 *
 * @param name marks its place in a page, between the lines "// begin NAME" and "// end NAME"
 * @param lines the heading, and then the rows
 */
public record ResultTable(String name, String caption, List<List<String>> lines) {
  static ResultTable of(String name, String caption, List<ResultRow> rows) {
    List<List<String>> lines = new ArrayList<>(List.of(ResultRow.HEADING));
    rows.forEach(row -> lines.add(row.cells()));
    return new ResultTable(name, caption, lines);
  }

  String text() {
    StringBuilder text = new StringBuilder(caption + "\n\n[%header%autowidth]\n|===\n");
    for (List<String> line : lines) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < line.size(); column++) {
        String cell = line.get(column);
        cells.add("| " + cell + " ".repeat(width(column) - cell.length()));
      }
      text.append(String.join(" ", cells).stripTrailing()).append('\n');
    }
    return text + "|===\n";
  }

  /** Puts the table in its place in a page, and changes nothing else there. */
  void writeInto(Path page) throws IOException {
    String before = Files.readString(page);
    Matcher place =
        Pattern.compile("(?ms)^// begin " + name + "\\R(.*?)^// end " + name + "$").matcher(before);
    if (!place.find()) {
      throw new IOException(page + " lacks the lines // begin " + name + " and // end " + name);
    }
    Files.writeString(
        page, before.substring(0, place.start(1)) + text() + before.substring(place.end(1)));
  }

  private int width(int column) {
    return lines.stream().mapToInt(line -> line.get(column).length()).max().orElseThrow();
  }
}
