package arcade.runner.fault;

import arcade.help.ProblemReport;
import arcade.help.ProblemReport.Role;
import arcade.help.crashes.CrashCause;
import arcade.help.crashes.CrashExplainer;
import arcade.runner.GameContext;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Why a game cannot go on. The message is ready to show to its author, in every host. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_CALLS = 12;
  private static final int MOST_CAUSES = 5;
  private static final String[] LIBRARY_PACKAGES = {
    "arcade.", "processing.", "java.", "javax.", "jdk.", "sun.", "com.sun."
  };

  /** The classes that call a game's code. */
  private static final List<String> RUNNERS =
      List.of("arcade.runner.LocalGame", "arcade.runner.ConsoleProgram");

  /** What went wrong. */
  public enum Kind {
    CRASH,
    STUCK,
    /** It is confined, and was about to do what it may not. */
    FORBIDDEN,
    /** A picture, a sound or another file is missing or faulty, and the game has said so. */
    BAD_FILE
  }

  private final Kind kind;
  private final int frame;
  private final ProblemReport report;

  /** For a fault that has come from another script. */
  public Fault(Kind kind, int frame, ProblemReport report, Throwable cause) {
    super(report.text(), cause);
    this.report = report;
    this.kind = kind;
    this.frame = frame;
  }

  public static Fault crash(Throwable thrown, GameContext context) {
    Throwable problem = unwrap(thrown);
    if (CrashExplainer.isAboutAFile(problem) && !context.isConsole) {
      ProblemReport report =
          ProblemReport.of(problem.getMessage())
              .withHelp(help(problem, context))
              .with(callsOfAssetHelper(problem));
      return new Fault(Kind.BAD_FILE, context.frame, report, problem);
    }
    ProblemReport report = ProblemReport.NONE;
    Throwable cause = problem;
    for (int count = 0; cause != null && count < MOST_CAUSES; count++) {
      String opening =
          count == 0 ? subject(context) + " crashed" + when(context) + ": " : "Caused by: ";
      report = report.with(Role.TEXT, opening + withoutAside(cause, cause.toString()));
      report = report.withHelp(help(cause, context)).with(callsOf(cause));
      cause = cause.getCause();
    }
    return new Fault(Kind.CRASH, context.frame, report, problem);
  }

  static Fault stuck(String loop, GameContext context) {
    String message =
        subject(context) + " got stuck at " + loop + when(context) + ": a loop does not end.";
    return stuck(message, context.isConsole ? CrashCause.STUCK_PROGRAM : CrashCause.STUCK, context);
  }

  /** For a console program that prints or reads without end. */
  public static Fault overLimit(String why, CrashCause help, GameContext context) {
    return stuck("The program was stopped" + placeInGame() + ": " + why + ".", help, context);
  }

  private static Fault stuck(String message, CrashCause help, GameContext context) {
    return new Fault(
        Kind.STUCK,
        context.frame,
        ProblemReport.of(message).withHelp(help.say()).with(callsOf(new Throwable())),
        null);
  }

  /** The innermost line of the game's own that is running, as in " at Game.java:12", or "". */
  public static String placeInGame() {
    for (StackTraceElement call : new Throwable().getStackTrace()) {
      if (isInGameCode(call)) {
        return " at " + call.getFileName() + ":" + call.getLineNumber();
      }
    }
    return "";
  }

  public static Fault forbidden(String action, GameContext context) {
    String rule = context.isConsole ? ": it may not " : ": handed-in work may not ";
    String message = subject(context) + " was stopped" + placeInGame() + rule + action + ".";
    return new Fault(
        Kind.FORBIDDEN, context.frame, ProblemReport.of(withoutControls(message, "")), null);
  }

  /**
   * Puts a ? for each control character but these. A regular expression would have to be linked
   * into a page's games and tests.
   */
  public static String withoutControls(String text, String kept) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      boolean isHidden = Character.isISOControl(letters[i]) && kept.indexOf(letters[i]) < 0;
      letters[i] = isHidden ? '?' : letters[i];
    }
    return new String(letters);
  }

  /** Is this call in a game's own code? */
  private static boolean isInGameCode(StackTraceElement call) {
    for (String start : LIBRARY_PACKAGES) {
      if (call.getClassName().startsWith(start)) {
        return false;
      }
    }
    return call.getLineNumber() > 0;
  }

  /** The same with a sentence about its values, which may be empty, under its first words. */
  public Fault withValues(String sentence) {
    if (sentence.isEmpty()) {
      return this;
    }
    List<ProblemReport.Part> parts = new ArrayList<>(report.parts());
    parts.add(1, new ProblemReport.Part(Role.TEXT, sentence));
    return new Fault(kind, frame, new ProblemReport(parts), getCause());
  }

  public Kind kind() {
    return kind;
  }

  /** The message, in its parts. */
  public ProblemReport report() {
    return report;
  }

  /** 2 for a bad file, and otherwise 1. */
  public int exitCode() {
    return kind == Kind.BAD_FILE ? 2 : 1;
  }

  /** The frame in which it happened, which is 0 before the first draw(). */
  public int frame() {
    return frame;
  }

  /** After a failed cast's two classes, a JVM goes on about their modules and loaders. */
  public static String withoutAside(Throwable problem, String message) {
    int aside =
        problem instanceof ClassCastException && message != null ? message.indexOf(" (") : -1;
    return aside < 0 ? message : message.substring(0, aside);
  }

  private static String help(Throwable problem, GameContext context) {
    return CrashExplainer.help(problem, context.fileLog, context.host::nearbyFiles);
  }

  private static String subject(GameContext context) {
    return context.isConsole ? "The program" : "The game";
  }

  private static String when(GameContext context) {
    if (context.isConsole) {
      return "";
    }
    return context.frame == 0 ? " while starting" : " in frame " + context.frame;
  }

  /** Looks past the wrappers that a failing constructor or static field comes in. */
  private static Throwable unwrap(Throwable thrown) {
    boolean wrapper =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    return wrapper && thrown.getCause() != null ? unwrap(thrown.getCause()) : thrown;
  }

  /** The lines that asked for a picture or a sound. A fault in a maze is no line's, so has none. */
  private static ProblemReport callsOfAssetHelper(Throwable problem) {
    StackTraceElement[] calls = problem.getStackTrace();
    for (int i = calls.length - 1; i >= 0; i--) {
      if (CrashExplainer.isInAssetHelper(calls[i])) {
        return callsOf(Arrays.copyOfRange(calls, i + 1, calls.length));
      }
    }
    return ProblemReport.NONE;
  }

  private static ProblemReport callsOf(Throwable problem) {
    return callsOf(problem.getStackTrace());
  }

  private static ProblemReport callsOf(StackTraceElement[] stack) {
    ProblemReport calls = ProblemReport.NONE;
    int count = 0;
    for (StackTraceElement call : stack) {
      if (RUNNERS.contains(call.getClassName())) {
        break; // The rest is whatever called the runner.
      } else if (isInGameCode(call) && ++count <= MOST_CALLS) {
        calls = calls.with(Role.CALL, "    at " + call);
      }
    }
    return calls;
  }
}
