package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.lines.LineReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a line report forwards, as a viewer does, and words its steps as DebuggerSteps does. */
final class ReportPlayer {
  private final LineReport report;
  private final List<int[]> variables = new ArrayList<>();
  private final List<int[]> fields = new ArrayList<>();
  private final List<List<Integer>> items = new ArrayList<>();
  private int nextChange;

  ReportPlayer(LineReport report) {
    this.report = report;
    report.calls.forEach(it -> variables.add(it.values().clone()));
    for (LineReport.ObjectRow it : report.objects) {
      fields.add(it.fields().clone());
      items.add(new ArrayList<>(Arrays.stream(it.items()).boxed().toList()));
    }
  }

  /** Each step at which a call comes to another line. */
  List<String> steps() {
    List<String> steps = new ArrayList<>();
    int[] lines = new int[report.calls.size()];
    for (int step = 0; step < report.steps.size(); step++) {
      goTo(step);
      int call = report.steps.get(step, "call");
      int line = report.steps.get(step, "line");
      if (lines[call] != line) {
        lines[call] = line;
        steps.add(describe(call, line));
      }
    }
    return steps;
  }

  /** Applies the changes before a step, and checks that each could be undone. */
  void goTo(int step) {
    while (nextChange < report.changes.size() && cell("step") < step) {
      int target = cell("target");
      int slot = cell("slot");
      int value = cell("value");
      switch (cell("kind")) {
        case LineReport.VARIABLE -> set(variables.get(target), slot, value);
        case LineReport.FIELD -> set(fields.get(target), slot, value);
        case LineReport.ITEM -> {
          if (slot < items.get(target).size()) {
            assertEquals(cell("was"), items.get(target).set(slot, value));
          }
        }
        case LineReport.INSERT -> items.get(target).add(slot, value);
        case LineReport.REMOVE -> assertEquals(value, items.get(target).remove(slot));
        default -> {}
      }
      nextChange++;
    }
  }

  /** The items of what a variable of the first call refers to. */
  List<String> itemsOf(String variable) {
    List<String> names = report.methods.get(report.calls.get(0).method()).variableNames();
    int object = ~variables.get(0)[names.indexOf(variable)];
    return items.get(object).stream().map(report::textOf).toList();
  }

  private void set(int[] values, int slot, int value) {
    assertEquals(cell("was"), values[slot]);
    values[slot] = value;
  }

  private int cell(String column) {
    return report.changes.get(nextChange, column);
  }

  private String describe(int index, int line) {
    LineReport.CallRow call = report.calls.get(index);
    LineReport.MethodRow method = report.methods.get(call.method());
    StringBuilder place = new StringBuilder(method.file() + ":" + line);
    for (var it = call; it.caller() >= 0; it = report.calls.get(it.caller())) {
      place.append(" < ").append(it.callerLine());
    }
    Map<String, String> values = new TreeMap<>();
    for (int i = 0; i < call.values().length; i++) {
      if (variables.get(index)[i] != 0) {
        values.put(method.variableNames().get(i), describeValue(variables.get(index)[i], 2));
      }
    }
    if (call.self() != 0 && !method.name().startsWith("new ")) {
      values.put("this", describeValue(call.self(), 2));
    }
    return place + " " + values;
  }

  private String describeValue(int value, int depth) {
    if (value >= 0) {
      return report.exact.get(value) == null ? report.texts.get(value) : report.exact.get(value);
    }
    LineReport.ObjectRow object = report.objects.get(~value);
    LineReport.ClassRow type = report.classes.get(object.type());
    if (type.shape().equals("array") || type.name().equals("ArrayList")) {
      List<Integer> all = items.get(~value);
      return depth == 0 || all.size() > DebuggerSteps.MOST_ITEMS
          ? "items"
          : all.stream().map(it -> describeValue(it, depth - 1)).toList().toString();
    } else if (object.number() == 0) {
      boolean isConstant = !object.name().equals(type.name());
      return isConstant ? object.name() : "object";
    }
    Map<String, String> values = new TreeMap<>();
    int slot = 0;
    for (List<String> layer : depth == 2 ? type.layers() : List.<List<String>>of()) {
      for (String field : layer.subList(1, layer.size())) {
        values.put(field.split(" ")[0], describeValue(fields.get(~value)[slot++], 1));
      }
    }
    return "#" + object.number() + values;
  }
}
