package arcade.lines;

import arcade.lines.TrackedObject.FirstSight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns logs into a report: it numbers what they refer to, and words each value once. */
final class ReportWriter {
  private final LineReport report = new LineReport();
  private final CallTracker tracker;
  private final Map<String, Integer> texts = new HashMap<>();
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final List<ReportedMethod> methods = new ArrayList<>();
  private final List<ObjectLayout> layouts = new ArrayList<>();

  /** The objects of the present stretch that have an index. */
  private final List<TrackedObject> objects = new ArrayList<>();

  /** How many objects have an index, in all stretches. */
  private int objectCount;

  ReportWriter(CallTracker tracker) {
    this.tracker = tracker;
    textOf("");
  }

  LineReport write(StepLogger logger) {
    report.lines = logger.lines;
    writeStretch(logger.stretch(false));
    if (logger.hasGap()) {
      long left =
          logger.lines - logger.first.lines() - logger.previous.lines() - logger.log.lines();
      report.gapBefore = report.steps.size();
      report.gapWords =
          ValueFormat.count(left)
              + " lines are left out here, of "
              + ValueFormat.count(logger.lines)
              + ".";
      writeStretch(logger.stretch(true));
    }
    methods.forEach(it -> it.index = -1);
    layouts.forEach(it -> it.index = -1);
    return report;
  }

  /** A call or an object that is in several of the logs begins as the first of them has it. */
  private void writeStretch(List<LineLog> logs) {
    int start = report.steps.size();
    for (int i = logs.size() - 1; i >= 0; i--) {
      int offset = start + (i == 0 ? 0 : logs.get(0).steps.size());
      for (FirstSight sight : logs.get(i).objects) {
        sight.object.firstSight = sight;
        sight.object.index = -1;
        sight.object.from = sight.step + offset;
      }
      for (LineLog.CallStart it : logs.get(i).calls) {
        it.call.start = it;
        it.call.index = -1;
      }
    }
    for (LineLog log : logs) {
      writeLog(log, report.steps.size());
    }
    for (int i = 0; i < objects.size(); i++) {
      writeObject(objects.get(i));
    }
    objects.clear();
  }

  private void writeLog(LineLog log, int offset) {
    for (LineLog.LoggedStep step : log.steps) {
      report.steps.add(step.kind()).add(indexOf(step.call())).add(step.line());
    }
    for (FirstSight sight : log.objects) {
      if (sight.object.layout.shape.equals("statics")) {
        valueOf(sight.object);
      }
    }
    for (LineLog.Change it : log.changes) {
      boolean isCount = it.kind() == LineReport.COUNT;
      int target = it.target() instanceof OpenCall call ? indexOf(call) : ~valueOf(it.target());
      report.changes.add(it.step() + offset).add(it.kind()).add(target).add(it.slot());
      report.changes.add(isCount ? (Integer) it.value() : valueOf(it.value()));
      report.changes.add(isCount ? (Integer) it.was() : valueOf(it.was()));
      report.changes.add(it.words() == null ? 0 : textOf(it.words()));
    }
    for (LineLog.Painted it : log.drawings) {
      report.drawings.add(it.step() + offset).add(it.number());
      report.drawings.add((int) Math.floor(it.left())).add((int) Math.floor(it.top()));
      report.drawings.add((int) Math.ceil(it.right())).add((int) Math.ceil(it.bottom()));
    }
    writeOutput(log.output, offset);
    log.found.forEach(step -> report.found.add(step + offset));
  }

  /** The pieces that one step prints are joined, since each platform cuts them in its own way. */
  private void writeOutput(List<LineLog.Output> pieces, int offset) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      LineLog.Output it = pieces.get(i);
      LineLog.Output next = i + 1 < pieces.size() ? pieces.get(i + 1) : null;
      text.append(it.text());
      boolean isWhole = next == null || next.step() != it.step() || next.kind() != it.kind();
      if (isWhole || it.kind() == LineReport.TYPED) {
        report.output.add(it.step() + offset).add(it.kind()).add(it.end());
        report.outputTexts.add(text.toString());
        text.setLength(0);
      }
    }
  }

  /** Callers come first. There may be too many of them to be reached by recursion. */
  private int indexOf(OpenCall call) {
    if (call.index < 0) {
      List<OpenCall> chain = new ArrayList<>();
      for (OpenCall it = call; it != null && it.index < 0; it = it.caller) {
        chain.add(it);
      }
      for (int i = chain.size() - 1; i >= 0; i--) {
        writeCall(chain.get(i));
      }
    }
    return call.index;
  }

  private void writeCall(OpenCall call) {
    call.index = report.calls.size();
    report.calls.add(
        new LineReport.CallRow(
            indexOf(call.method),
            call.caller == null ? -1 : call.caller.index,
            call.callerLine,
            valueOf(call.start.self),
            valuesOf(call.start.values),
            call.site == null ? 0 : textOf(tracker.siteOf(call.site).explain(call))));
  }

  private int indexOf(ReportedMethod method) {
    if (method.index < 0) {
      method.index = methods.size();
      methods.add(method);
      report.methods.add(
          new LineReport.MethodRow(
              method.file,
              method.name,
              method.owner,
              method.lines(),
              method.parameters,
              method.variableNames,
              method.variableTypes));
    }
    return method.index;
  }

  private void writeObject(TrackedObject it) {
    ObjectLayout layout = it.layout;
    if (layout.index < 0) {
      layout.index = layouts.size();
      layouts.add(layout);
      report.classes.add(new LineReport.ClassRow(layout.name, layout.shape, layout.layers));
    }
    FirstSight sight = it.firstSight;
    boolean isUnread = sight.fields == null;
    report.objects.add(
        new LineReport.ObjectRow(
            layout.nameOf(it.object),
            ObjectLayout.numberOf(it.object),
            layout.index,
            it.from,
            isUnread ? new int[layout.fieldNames.size()] : valuesOf(sight.fields),
            isUnread ? new int[0] : valuesOf(sight.items),
            sight.count,
            isUnread));
  }

  private int[] valuesOf(Object[] values) {
    int[] numbered = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      numbered[i] = valueOf(values[i]);
    }
    return numbered;
  }

  private int valueOf(Object value) {
    if (value instanceof TrackedObject it) {
      if (it.index < 0) {
        it.index = objectCount++;
        objects.add(it);
      }
      return ~it.index;
    } else if (!(value instanceof Number)) {
      return value == OpenCall.NO_VALUE ? 0 : textOf(ValueFormat.exact(value));
    }
    Integer known = numbers.get(value);
    if (known == null) {
      String exact = ValueFormat.exact(value);
      String brief = ValueFormat.brief(value, exact);
      known = brief.equals(exact) ? textOf(exact) : addText(brief, exact);
      numbers.put(value, known);
    }
    return known;
  }

  private int textOf(String text) {
    Integer known = texts.get(text);
    if (known == null) {
      known = addText(text, null);
      texts.put(text, known);
    }
    return known;
  }

  private int addText(String text, String exact) {
    report.texts.add(text);
    report.exact.add(exact);
    return report.texts.size() - 1;
  }
}
