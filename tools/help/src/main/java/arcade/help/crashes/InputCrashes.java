package arcade.help.crashes;

import arcade.help.Spelling;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.InputMismatchException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Supplier;

/** Explains the crashes that come from reading typed lines and files. */
final class InputCrashes {
  private InputCrashes() {}

  /** The help, or "" for a crash of another kind. */
  static String help(Throwable problem, Supplier<List<String>> files) {
    String words = String.valueOf(problem.getMessage());
    String call = scannerCall(problem);
    if (problem instanceof InputMismatchException && call.startsWith("next")) {
      return CrashCause.MISMATCH.say(call, "hasN" + call.substring(1));
    } else if (problem instanceof NoSuchElementException && !call.isEmpty()) {
      return CrashCause.NO_MORE_INPUT.say(call.equals("nextLine") ? "hasNextLine" : "hasNext");
    } else if (words.equals("Scanner closed") || words.equals("Stream closed")) {
      return CrashCause.CLOSED.say();
    } else if (problem instanceof NumberFormatException
        && (words.endsWith(": \"\"") || words.equals("empty String"))) {
      return CrashCause.EMPTY_TEXT.say();
    } else if (problem instanceof StringIndexOutOfBoundsException
        && (words.endsWith("out of range: 0") || words.endsWith("for length 0"))) {
      return CrashCause.EMPTY_TEXT.say();
    } else if (problem instanceof FileNotFoundException && words.endsWith(")")) {
      // What the brackets say depends on the system and its language.
      return ofMissingFile(words.substring(0, Math.max(0, words.lastIndexOf(" ("))), files.get());
    }
    // The class itself would be linked into every game, with those that it extends.
    boolean isMissing = problem.getClass().getName().equals("java.nio.file.NoSuchFileException");
    return isMissing ? ofMissingFile(words, files.get()) : "";
  }

  /** The method of Scanner that the student called, or "". */
  private static String scannerCall(Throwable problem) {
    String method = "";
    for (StackTraceElement call : problem.getStackTrace()) {
      if (!call.getClassName().equals("java.util.Scanner")) {
        break;
      }
      method = call.getMethodName();
    }
    return method;
  }

  private static String ofMissingFile(String wanted, List<String> files) {
    List<String> names = new ArrayList<>();
    for (String file : files) {
      String name = MissingFile.shown(file);
      if (name.endsWith("/" + wanted) || name.startsWith(wanted + ".")) {
        return CrashCause.OTHER_NAME.say(name, name);
      }
      names.add(name);
    }
    String near = Spelling.nearest(wanted, names).orElse(null);
    return near == null
        ? CrashCause.FILE_NOT_FOUND.say(wanted)
        : CrashCause.OTHER_NAME.say(near, near);
  }
}
