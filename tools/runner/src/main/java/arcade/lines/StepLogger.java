package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import java.util.ArrayList;
import java.util.List;

/**
 * Fills the logs of one report, in bounded memory. The first log takes a million lines. After that
 * only its start is kept, with the last two of a series of short logs.
 */
final class StepLogger {
  private static final int MOST_LINES = 1_000_000;
  private static final int MOST_SIZE = 8_000_000;
  private static final int SHORT_STEPS = 50_000;
  private static final int SHORT_SIZE = 1_000_000;

  /** A piece of output counts as one entry for each so many characters. */
  private static final int CHARACTERS_PER_ENTRY = 4;

  final HeapTracker heap;
  final LineLog first = new LineLog();

  /** The one that is being filled. */
  LineLog log = first;

  /** The one before that, or null. */
  LineLog previous;

  long lines;

  /** How many steps of the first log are kept if there is a gap. */
  private int keptSteps;

  /** What a short log began with, which does not count towards its size. */
  private int startSize;

  private int drawings;
  private int printed;

  StepLogger(HeapTracker heap) {
    this.heap = heap;
    heap.startLog(log);
  }

  boolean hasGap() {
    return previous != null && previous != first;
  }

  void step(int kind, OpenCall call) {
    if (log == first) {
      keptSteps = log.size < SHORT_SIZE ? Math.min(log.step() + 1, SHORT_STEPS) : keptSteps;
    }
    boolean isFull =
        log == first
            ? lines >= MOST_LINES || log.size > MOST_SIZE
            : log.steps.size() >= SHORT_STEPS || log.size - startSize > SHORT_SIZE;
    // Only a line begins a log, as the changes before any other step may be about calls that ended.
    if (isFull && kind == LineReport.LINE) {
      startNextLog(call);
    }
    log.steps.add(new LineLog.LoggedStep(kind, call, call.line));
    log.size++;
    call.lastStep = log.step();
    lines += kind == LineReport.LINE ? 1 : 0;
  }

  private void startNextLog(OpenCall innermost) {
    if (previous == first) {
      first.cutTo(Math.max(1, keptSteps));
    }
    previous = log;
    log = new LineLog();
    heap.startLog(log);
    for (OpenCall call = innermost; call != null; call = call.caller) {
      start(call);
      call.lastStep = -1;
    }
    startSize = log.size;
  }

  /** Logs a call's object and variables as they are now. */
  void start(OpenCall call) {
    Object[] values = new Object[call.values.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = heap.see(call.values[i], call.method.variableNames.get(i));
    }
    call.start = new LineLog.CallStart(log.step(), call, values);
    log.calls.add(call.start);
    log.size += 2 + values.length / 2;
    noteSelf(call);
  }

  void noteSelf(OpenCall call) {
    if (call.self != null && call.start.self == NO_VALUE) {
      call.start.self = heap.see(call.self, null);
      call.start.selfStep = log.step();
    }
  }

  /** Call this while the variable has its old value. */
  void set(OpenCall call, int variable, Object value) {
    String name = call.method.variableNames.get(variable);
    Object was = heap.see(call.values[variable], null);
    String words = value == NO_VALUE ? null : call.method.assignmentWords.get(variable);
    log.change(LineReport.VARIABLE, call, variable, heap.see(value, name), was, words);
  }

  void returned(OpenCall call, Object result) {
    boolean isNew = call.method.rawName.equals("<init>") && !call.isChained();
    Object value = isNew ? call.start.self : call.method.isVoid ? NO_VALUE : heap.see(result, null);
    String words = value == NO_VALUE ? null : call.method.resultWords;
    log.change(LineReport.RETURN, call, 0, value, NO_VALUE, words);
  }

  /** The exception is null if the library has caught it, and so it is not known. */
  void threw(OpenCall call, Throwable thrown) {
    Object value = thrown == null ? NO_VALUE : heap.see(thrown, null);
    String words = call.method.name + (thrown == null ? " threw an exception" : " threw ");
    log.change(LineReport.THROW, call, 0, value, NO_VALUE, words);
  }

  void painted(float left, float top, float right, float bottom) {
    log.drawings.add(new LineLog.Painted(log.step(), ++drawings, left, top, right, bottom));
    log.size++;
  }

  void printed(String text, int kind) {
    printed += text.length();
    log.size += 1 + text.length() / CHARACTERS_PER_ENTRY;
    log.output.add(new LineLog.Output(log.step(), text, kind, printed));
  }

  /** The logs that follow each other with no gap: the first ones, or the last. */
  List<LineLog> stretch(boolean isLast) {
    List<LineLog> logs = new ArrayList<>();
    if (hasGap() && !isLast) {
      logs.add(first);
    } else if (hasGap() == isLast) {
      if (previous != null) {
        logs.add(previous);
      }
      logs.add(log);
    }
    return logs;
  }
}
