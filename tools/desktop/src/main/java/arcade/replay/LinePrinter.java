package arcade.replay;

import arcade.lines.IntTable;
import arcade.lines.LineReport;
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

  private static final class Row {
    String start;
    int frame;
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
    if (report.steps.get(step, "kind") != LineReport.LINE && lastRows[index] != null) {
      return lastRows[index];
    }
    LineReport.CallRow call = report.calls.get(index);
    LineReport.MethodRow method = report.methods.get(call.method());
    String file = method.file().substring(method.file().lastIndexOf('/') + 1);
    String indent = "  ".repeat(Math.min(depths[index], DEEPEST));
    Row row = addRow(indent + file + ":" + report.steps.get(step, "line"), frame);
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
