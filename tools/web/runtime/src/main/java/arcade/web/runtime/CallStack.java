package arcade.web.runtime;

import java.util.Arrays;
import org.teavm.jso.JSBody;

/** The game's calls that are under way. A script has no Java stack, so the game keeps this one. */
public final class CallStack {
  private static final int MOST_CALLS_TOLD = 1024;
  private static final int CALLS_PER_PROBE = 32;
  private static final int SAFE_DEPTH = 500;

  /** About what a JVM's stack holds. Only a method with a copy from DeepRecursion gets this far. */
  private static final int MOST_CALLS = 20_000;

  private static final int LINES_PER_REPORT = 1 << 16;

  /** Above these bits, {@link #at} is told which of a line's calls is meant. */
  public static final int LINE_BITS = 16;

  private static String[] methods;
  private static int[] lines;
  private static int depth;
  private static int steps;

  private CallStack() {}

  /** A method begins, named as "class method file". The answer is for leave and resume. */
  public static int enter(String method) {
    if (isDeep() && depth % CALLS_PER_PROBE == 0 && (depth >= MOST_CALLS || !hasRoom())) {
      if (depth < MOST_CALLS) {
        ScriptHost.get().overLimit("BROWSERS_STACK", "");
      }
      throw new StackOverflowError();
    }
    if (methods == null || depth + 1 == methods.length) {
      methods =
          Arrays.copyOf(methods == null ? new String[0] : methods, 2 * depth + CALLS_PER_PROBE);
      lines = Arrays.copyOf(lines == null ? new int[0] : lines, methods.length);
    }
    methods[++depth] = method;
    return depth;
  }

  /** For {@link #resume}, in a method that is not on this stack itself. */
  public static int depth() {
    return depth;
  }

  public static boolean isDeep() {
    return depth > SAFE_DEPTH;
  }

  public static void at(int line) {
    lines[depth] = line;
    step();
  }

  /** A lambda runs, which may be all that an endless stream has of the game's own code. */
  public static void step() {
    if (++steps >= LINES_PER_REPORT) {
      steps = 0;
      report();
    }
  }

  /** The method has caught an exception, so the calls that it made are over. */
  public static void resume(int call) {
    depth = call;
  }

  public static void leave(int call) {
    depth = call - 1;
  }

  /** The innermost first. */
  public static StackTraceElement[] stack() {
    StackTraceElement[] calls = new StackTraceElement[Math.min(depth, MOST_CALLS_TOLD)];
    for (int i = 0; i < calls.length; i++) {
      String name = methods[depth - i];
      int first = name.indexOf(' ');
      int second = name.indexOf(' ', first + 1);
      calls[i] =
          new StackTraceElement(
              name.substring(0, first),
              name.substring(first + 1, second),
              name.substring(second + 1),
              lineAt(depth - i));
    }
    return calls;
  }

  /** The same chain of calls gets the same name. */
  static String chain() {
    StringBuilder chain = new StringBuilder();
    for (int i = depth; i > 0; i--) {
      chain.append(methods[i]).append('@').append(lines[i]).append(' ');
    }
    return chain.toString();
  }

  private static int lineAt(int call) {
    return lines[call] & (1 << LINE_BITS) - 1;
  }

  /** A frame that never ends, in a way that no loop's guard sees, can at least be named. */
  static void report() {
    if (depth > 0) {
      String method = methods[depth];
      ScriptHost.get().busy(method.substring(method.lastIndexOf(' ') + 1) + ":" + lineAt(depth));
    }
  }

  /**
   * TeaVM leaves out the names of the exceptions that its own checks throw, unless it sees this.
   */
  public static void keepNames() {
    Throwable[] thrown = {
      new NullPointerException(),
      new ArrayIndexOutOfBoundsException(),
      new ClassCastException(),
      new RuntimeException()
    };
    for (Throwable problem : thrown) {
      problem.getClass().getName();
    }
  }

  /**
   * A browser's own overflow would reach Java as another exception, so it is met here first.
   * Arguments take the same room on the stack however well the script has been optimised.
   */
  @JSBody(
      script =
          "try { return isNaN(Math.max.apply(null, new Array(12000))); }"
              + " catch (e) { return false; }")
  private static native boolean hasRoom();
}
