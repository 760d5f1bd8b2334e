package arcade.replay;

import arcade.desktop.DesktopCode;
import arcade.desktop.DesktopLines;
import arcade.lines.IntTable;
import arcade.lines.LineReplay;
import arcade.lines.LineReport;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.track.TrackException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints a report with a row for each pass of a line. A row ends with all that its line changed,
 * even if it did so after the calls whose rows follow it.
 */
public final class LinePrinter {
  private static final int MOST_CHANGES = 12;

  /** Deeper calls are indented no further, or the rows of a stack overflow would fill a disk. */
  private static final int DEEPEST = 100;

  /** How many rows back to look when a statement of several lines returns to an earlier one. */
  private static final int LONGEST_STATEMENT = 50;

  private static final LoopTimeout NO_TIMEOUT = new LoopTimeout(Double.MAX_VALUE, warning -> {});

  private static final class Row {
    String start;
    int frame;
    int line;

    /** The last row of the same call, or null. */
    Row before;

    final List<String> notes = new ArrayList<>();
    final List<String> changes = new ArrayList<>();
  }

  private final LineReport report;
  private final List<Row> rows = new ArrayList<>();

  /** For each call, its depth from 0, and its last row. */
  private final int[] depths;

  private final Row[] lastRows;

  public LinePrinter(LineReport report) {
    this.report = report;
    depths = new int[report.calls.size()];
    lastRows = new Row[depths.length];
    for (int i = 0; i < depths.length; i++) {
      int caller = report.calls.get(i).caller();
      depths[i] = caller < 0 ? 0 : depths[caller] + 1;
    }
    int change = 0;
    int output = 0;
    int frame = report.frame;
    for (int step = 0; step < report.steps.size(); step++) {
      Row row = rowOf(step, frame);
      for (;
          change < report.changes.size() && report.changes.get(change, "step") <= step;
          change++) {
        add(row, change);
      }
      for (; output < report.output.size() && report.output.get(output, "step") <= step; output++) {
        frame += report.output.get(output, "kind") == LineReport.TYPED ? 1 : 0;
      }
    }
  }

  /**
   * Plays a recording as far as a frame, and prints that frame's rows.
   *
   * @throws Fault if it crashes or gets stuck in that frame, after the rows, or in an earlier one
   */
  public static void printFrame(
      DesktopCode code, Recording recording, List<String> args, int frame, PrintWriter out) {
    if (frame < 0 || frame > recording.frames()) {
      throw new TrackException(
          "The recording has frames 0 to %d, and no frame %d."
              .formatted(recording.frames(), frame));
    }
    LineReplay replay = DesktopLines.withEarlyTimeout(code, recording, args);
    try {
      LineReport report = DesktopLines.report(replay, frame, "");
      Game game = replay.runner().game();
      if (report != null && game.fault() != null && game.fault().kind() == Fault.Kind.STUCK) {
        replay.with(new LoopTimeout()).findBack("", frame);
        Fault real = replay.runner().game().fault();
        if (real == null || !real.getMessage().equals(game.fault().getMessage())) {
          // That loop was only slow. A later one may still be endless.
          boolean isStuck = real != null && real.kind() == Fault.Kind.STUCK;
          report = DesktopLines.report(isStuck ? replay : replay.with(NO_TIMEOUT), frame, "");
          game = replay.runner().game();
        }
      }
      if (report != null) {
        new LinePrinter(report).print(frame, out);
      }
      if (game.fault() != null && game.frame() <= frame) {
        throw game.fault().withValues(report == null ? "" : report.crashValues);
      } else if (game.frame() < frame) {
        throw new TrackException(
            "It ends in frame %d, and never gets to frame %d.".formatted(game.frame(), frame));
      }
    } finally {
      replay.close();
    }
  }

  /** Prints the rows that began in a frame. Only a console program's report has several frames. */
  public void print(int frame, PrintWriter out) {
    StringBuilder text = new StringBuilder();
    for (Row row : rows) {
      if (row.frame == frame) {
        text.append(row.start);
        row.notes.forEach(note -> text.append("  ").append(note));
        text.append(row.changes.isEmpty() ? "" : "  ").append(String.join(", ", row.changes));
        text.append(System.lineSeparator());
      }
    }
    out.print(text);
    out.flush();
  }

  private Row rowOf(int step, int frame) {
    if (step == report.gapBefore) {
      addRow("(" + report.gapWords + ")", frame);
    }
    int index = report.steps.get(step, "call");
    int line = report.steps.get(step, "line");
    if (report.steps.get(step, "kind") != LineReport.LINE && lastRows[index] != null) {
      Row begun = lastRows[index];
      for (int i = 0; i < LONGEST_STATEMENT && begun != null && begun.line != line; i++) {
        begun = begun.before;
      }
      return begun != null && begun.line == line ? begun : lastRows[index];
    }
    LineReport.CallRow call = report.calls.get(index);
    LineReport.MethodRow method = report.methods.get(call.method());
    String file = method.file().substring(method.file().lastIndexOf('/') + 1);
    String indent = "  ".repeat(Math.min(depths[index], DEEPEST));
    Row row = addRow(indent + file + ":" + line, frame);
    row.line = line;
    row.before = lastRows[index];
    if (lastRows[index] == null) {
      row.notes.add("in " + describe(call, method));
      if (call.why() != 0) {
        row.notes.add("(" + report.texts.get(call.why()) + ")");
      }
    }
    lastRows[index] = row;
    return row;
  }

  private Row addRow(String start, int frame) {
    Row row = new Row();
    row.start = start;
    row.frame = frame;
    rows.add(row);
    return row;
  }

  private String describe(LineReport.CallRow call, LineReport.MethodRow method) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < method.parameters(); i++) {
      values.add(method.variableNames().get(i) + ": " + report.textOf(call.values()[i]));
    }
    return method.name()
        + (values.isEmpty() ? "" : "(" + String.join(", ", values) + ")")
        + (call.self() == 0 ? "" : " on " + report.textOf(call.self()));
  }

  private void add(Row row, int change) {
    IntTable changes = report.changes;
    int kind = changes.get(change, "kind");
    int words = changes.get(change, "words");
    if (words == 0) {
      return;
    }
    String sentence = report.texts.get(words) + report.textOf(changes.get(change, "value"));
    if (kind == LineReport.RETURN || kind == LineReport.THROW) {
      row.notes.add(sentence);
    } else if (row.changes.size() < MOST_CHANGES) {
      row.changes.add(sentence);
    } else {
      row.changes.set(MOST_CHANGES - 2, "…");
      row.changes.set(MOST_CHANGES - 1, sentence);
    }
  }
}
