package arcade.cli;

import arcade.track.Program;
import arcade.track.diff.Diff;
import arcade.track.diff.FileDiff;
import arcade.track.diff.FileDiff.Line;
import arcade.track.diff.FileDiff.Status;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Help.Ansi.Style;

/** Prints a diff as a table of files, and in the unified format. */
final class DiffPrinter {
  private static final int CONTEXT_LINES = 3;
  private static final String NO_FILE = "/dev/null";

  private final Terminal terminal;
  private final PrintWriter out;

  DiffPrinter(Terminal terminal) {
    this.terminal = terminal;
    out = terminal.out();
  }

  void printSummary(Diff diff) {
    out.println(
        terminal.paint(Style.bold, "From " + diff.from().label() + " to " + diff.to().label()));
    int width = diff.files().stream().mapToInt(file -> file.name().length()).max().orElse(1);
    int added = 0;
    int removed = 0;
    for (Status status : Status.values()) {
      for (FileDiff file : diff.files(status)) {
        String word = status.name().toLowerCase(Locale.ROOT);
        String row = String.format("  %-9s  %-" + width + "s ", word, file.name());
        row += count(Style.fg_green, "+", file.count(Status.ADDED));
        row += count(Style.fg_red, "-", file.count(Status.REMOVED));
        out.println(row.stripTrailing());
        added += file.count(Status.ADDED);
        removed += file.count(Status.REMOVED);
      }
    }
    out.println(
        added + removed == 0
            ? "No differences."
            : "Lines: " + added + " added, " + removed + " removed.");
  }

  void printChanges(Diff diff) {
    printChanges(diff.files(), folderOf(diff.from()), folderOf(diff.to()));
  }

  /** The folders stand before the files' names. */
  void printChanges(List<FileDiff> files, String oldFolder, String newFolder) {
    for (FileDiff file : files) {
      if (file.status() == Status.UNCHANGED) {
        continue;
      }
      String before = file.status() == Status.ADDED ? NO_FILE : oldFolder + "/" + file.oldName();
      String after = file.status() == Status.REMOVED ? NO_FILE : newFolder + "/" + file.name();
      out.println();
      out.println(terminal.paint(Style.bold, "--- " + before));
      out.println(terminal.paint(Style.bold, "+++ " + after));
      file.hunks(CONTEXT_LINES).forEach(hunk -> printHunk(hunk.lines()));
    }
  }

  private static String folderOf(Program program) {
    return program.lesson().folder().getFileName().toString();
  }

  private void printHunk(List<Line> lines) {
    Line last = lines.get(lines.size() - 1);
    String before = range(last.oldNumber(), lines, Status.ADDED);
    String after = range(last.newNumber(), lines, Status.REMOVED);
    out.println(terminal.paint(Style.fg_cyan, "@@ -" + before + " +" + after + " @@"));
    for (Line line : lines) {
      String text = Terminal.plain(line.text());
      out.println(
          switch (line.status()) {
            case ADDED -> terminal.paint(Style.fg_green, "+" + text);
            case REMOVED -> terminal.paint(Style.fg_red, "-" + text);
            default -> " " + text;
          });
    }
  }

  /** One side's first line and length. A side with no lines names the line before. */
  private static String range(int lastNumber, List<Line> lines, Status onOtherSide) {
    long length = lines.stream().filter(line -> line.status() != onOtherSide).count();
    return (length == 0 ? lastNumber : lastNumber - length + 1) + "," + length;
  }

  private String count(Style style, String sign, int lines) {
    return lines == 0 ? "" : " " + terminal.paint(style, sign + lines);
  }
}
