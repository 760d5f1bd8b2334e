package arcade.lines;

import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of steps as it was recorded. It begins with all that its open calls can reach, so it
 * needs no earlier stretch. The numbers of the kinds are those in messages.js.
 */
final class LineLog {
  record LoggedStep(int kind, OpenCall call, int line) {}

  /**
   * @param target an {@link OpenCall} or a {@link TrackedObject}
   * @param words what comes before the value in its sentence, or null if it is not told
   */
  record Change(
      int step, int kind, Object target, int slot, Object value, Object was, String words) {}

  /** A call as one log first saw it. A constructor's object is filled in when it can be had. */
  static final class CallStart {
    final int step;
    final OpenCall call;
    final Object[] values;
    Object self = OpenCall.NO_VALUE;

    /** The step during which it was filled in. */
    int selfStep;

    CallStart(int step, OpenCall call, Object[] values) {
      this.step = step;
      this.call = call;
      this.values = values;
    }
  }

  record Painted(int step, int number, float left, float top, float right, float bottom) {}

  record Output(int step, String text, int kind, int end) {}

  final List<LoggedStep> steps = new ArrayList<>();
  final List<Change> changes = new ArrayList<>();
  final List<CallStart> calls = new ArrayList<>();
  final List<TrackedObject.FirstSight> objects = new ArrayList<>();
  final List<Painted> drawings = new ArrayList<>();
  final List<Output> output = new ArrayList<>();
  final List<Integer> found = new ArrayList<>();

  /** Roughly how many entries and values it holds. */
  int size;

  /** The step that is under way, or -1 before the first. */
  int step() {
    return steps.size() - 1;
  }

  void change(int kind, Object target, int slot, Object value, Object was, String words) {
    changes.add(new Change(step(), kind, target, slot, value, was, words));
    size++;
  }

  void markFound(int step) {
    if (step >= 0 && (found.isEmpty() || found.get(found.size() - 1) != step)) {
      found.add(step);
    }
  }

  /** Keeps only so many steps, and what they need. */
  void cutTo(int count) {
    while (steps.size() > count) {
      steps.remove(steps.size() - 1);
    }
    changes.removeIf(it -> it.step >= count);
    calls.removeIf(it -> it.step >= count);
    calls.forEach(it -> it.self = it.selfStep < count ? it.self : OpenCall.NO_VALUE);
    objects.removeIf(it -> it.step >= count);
    drawings.removeIf(it -> it.step >= count);
    output.removeIf(it -> it.step >= count);
    found.removeIf(it -> it >= count);
  }

  int lines() {
    int lines = 0;
    for (LoggedStep step : steps) {
      lines += step.kind == LineReport.LINE ? 1 : 0;
    }
    return lines;
  }
}
