package arcade.help.crashes;

import java.io.UncheckedIOException;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Supplier;

/**
 * Explains a crash. It is part of every game's script in a page, so it and all that it uses do
 * without regular expressions, streams and formatting.
 */
public final class CrashExplainer {
  /** What stands before the name of a file that is in a game's project, but is not an asset. */
  public static final String NOT_AN_ASSET = "./";

  /** Each game has its own copy of this class, among its helpers. */
  private static final String BAD_FILE = "game.Window$BadFileException";

  private CrashExplainer() {}

  /** Has the game said that it cannot use a file? Then its message is all that a player needs. */
  public static boolean isAboutAFile(Throwable problem) {
    return problem instanceof UncheckedIOException || problem.getClass().getName().equals(BAD_FILE);
  }

  /** Is this a call inside one of the helpers that load a file by the name that they are given? */
  public static boolean isInAssetHelper(StackTraceElement call) {
    return call.getClassName().equals("game.Pictures") || call.getClassName().equals("game.Sounds");
  }

  /**
   * The help for what a game threw, or nothing.
   *
   * @param files those that are in and around its folder, with forward slashes: see {@link #STRAY}
   */
  public static String help(Throwable problem, FileLog log, Supplier<List<String>> files) {
    String words = String.valueOf(problem.getMessage());
    for (int i = log.missing.size() - 1; i >= 0; i--) {
      String file = log.missing.get(i);
      if (isAboutAFile(problem) && words.contains(file)) {
        boolean asset = MissingFile.isPicture(file) || file.endsWith(".wav");
        return asset ? MissingFile.help(file, files.get(), true) : "";
      }
      if (problem instanceof NullPointerException && mayBeFor(file, problem)) {
        return CrashCause.NULL_FILE.say(file) + " " + MissingFile.help(file, files.get(), false);
      }
    }
    if (isAboutAFile(problem) && !log.lastRead.isEmpty() && words.contains(log.lastRead)) {
      return log.damage.isEmpty()
          ? CrashCause.OTHER_INSIDE.say(log.lastRead, MissingFile.editorOf(log.lastRead))
          : log.damage;
    }
    String ofInput = InputCrashes.help(problem, files);
    if (!ofInput.isEmpty()) {
      return ofInput;
    }
    if (problem instanceof NullPointerException) {
      return ofNull(between(words, "because ", " is null"), problem);
    }
    if (problem instanceof IndexOutOfBoundsException) {
      return ofIndex(between(words, "ndex ", " out"), between(words + ".", "for length ", "."));
    }
    if (problem instanceof StackOverflowError) {
      return ofRecursion(problem.getStackTrace());
    }
    CrashCause crash = byClass(problem);
    crash = crash != null ? crash : byProcessingsWords(words);
    return crash == null ? "" : crash.say();
  }

  private static CrashCause byClass(Throwable problem) {
    if (problem instanceof ConcurrentModificationException) {
      return CrashCause.CHANGED_LIST;
    } else if (problem instanceof NoSuchElementException) {
      return CrashCause.EMPTY;
    } else if (problem instanceof UnsupportedOperationException && problem.getMessage() == null) {
      return CrashCause.FIXED_LIST;
    } else if (problem instanceof ArithmeticException && problem.toString().contains("zero")) {
      return CrashCause.BY_ZERO;
    } else if (problem instanceof NumberFormatException) {
      return CrashCause.NUMBER;
    } else if (problem instanceof ClassCastException) {
      // In a page, only a cast inside a library has no words, and that is the one for sorting.
      String words = problem.getMessage();
      return words == null || words.contains("java.lang.Comparable")
          ? CrashCause.NO_ORDER
          : CrashCause.CAST;
    } else if (problem instanceof IllegalArgumentException && isOfFormat(problem.toString())) {
      return CrashCause.FORMAT;
    } else if (problem instanceof NegativeArraySizeException) {
      return CrashCause.NEGATIVE_SIZE;
    }
    return problem instanceof OutOfMemoryError ? CrashCause.MEMORY : null;
  }

  private static boolean isOfFormat(String words) {
    return words.startsWith("java.util.") && words.contains("Format");
  }

  /** Processing has no exception classes of its own, so only the message tells them apart. */
  private static CrashCause byProcessingsWords(String words) {
    if (words.contains("cannot be used here") || words.contains("inside settings()")) {
      return CrashCause.SETTINGS;
    } else if (words.contains("inside setup()")) {
      return CrashCause.TOO_EARLY;
    } else if (words.contains("cannot use push more")) {
      return CrashCause.PUSH;
    } else if (words.contains("background image must be")) {
      return CrashCause.BACKGROUND;
    }
    return words.contains("missing a push") || words.contains("Too many pop")
        ? CrashCause.POP
        : null;
  }

  /** Could the null be what Processing gave for this file? Java's words may rule that out. */
  private static boolean mayBeFor(String file, Throwable problem) {
    String words = problem.getMessage();
    if (MissingFile.isPicture(file)) {
      return words == null
          || words.contains("PImage")
          || words.contains("Cannot read field") && isPixelField(words);
    }
    return words != null && words.contains(" array");
  }

  private static boolean isPixelField(String words) {
    return words.contains("idth\"") || words.contains("eight\"") || words.contains("\"pixels\"");
  }

  /** If so, Java names a variable that is nowhere in the student's code. */
  private static boolean isInLibrary(Throwable problem) {
    StackTraceElement[] calls = problem.getStackTrace();
    return calls.length > 0 && isLibrary(calls[0].getClassName());
  }

  private static boolean isLibrary(String type) {
    return type.startsWith("processing.")
        || type.startsWith("java.")
        || type.startsWith("arcade.runner.")
        || type.startsWith("arcade.desktop.");
  }

  private static String ofNull(String what, Throwable problem) {
    boolean inLibrary = isInLibrary(problem);
    String name = what.contains("\"") ? between(what, "\"", "\"") : "";
    if (name.equals("this.g") || name.equals("this.surface")) {
      return CrashCause.TOO_EARLY.say();
    } else if (name.equals("this.g2") || name.equals("this.image") && inLibrary) {
      return CrashCause.NOT_BEGUN.say();
    } else if (name.endsWith(".pixels") && !inLibrary) {
      return CrashCause.NULL_PIXELS.say();
    } else if (name.equals("img") || name.equals("image")) {
      return CrashCause.NULL_PICTURE.say();
    } else if (name.endsWith("]") && !inLibrary) {
      return CrashCause.NULL_SLOT.say();
    } else if (name.isEmpty() || name.contains("<") || inLibrary) {
      return CrashCause.NULL_UNNAMED.say();
    }
    int call = name.indexOf('(');
    if (name.endsWith("Map.get(Object)")) {
      return CrashCause.NULL_KEY.say();
    } else if (name.endsWith(")")) {
      return CrashCause.NULL_ANSWER.say(
          name.substring(name.lastIndexOf('.', call) + 1, call) + "(...)");
    }
    int start =
        call >= 0 ? name.lastIndexOf('.') + 1 : name.startsWith("this.") ? "this.".length() : 0;
    StackTraceElement[] calls = problem.getStackTrace();
    boolean making = calls.length > 0 && calls[0].getMethodName().equals("<init>");
    return (making ? CrashCause.NULL_WHILE_MADE : CrashCause.NULL).say(name.substring(start));
  }

  private static String ofIndex(String index, String length) {
    if (length.equals("0")) {
      return CrashCause.EMPTY.say();
    }
    try {
      int slots = Integer.parseInt(length);
      if (index.startsWith("-")) {
        return CrashCause.INDEX_NEGATIVE.say(Integer.parseInt(index));
      }
      return slots == 1
          ? CrashCause.INDEX_UNNAMED.say()
          : CrashCause.INDEX.say(slots, slots - 1, Integer.parseInt(index));
    } catch (NumberFormatException otherWords) {
      return CrashCause.INDEX_UNNAMED.say();
    }
  }

  /** The top of the stack is whatever ran last. Its middle has only the calls that repeat. */
  private static String ofRecursion(StackTraceElement[] calls) {
    for (int i = calls.length / 2; i < calls.length; i++) {
      String type = calls[i].getClassName();
      if (!isLibrary(type)) {
        return calls[i].getMethodName().equals("<init>")
            ? CrashCause.MAKES_ITSELF.say(
                type.substring(Math.max(type.lastIndexOf('.'), type.lastIndexOf('$')) + 1))
            : CrashCause.RECURSION.say(calls[i].getMethodName());
      }
    }
    return CrashCause.RECURSION.say("A method");
  }

  private static String between(String text, String before, String after) {
    int start = text.indexOf(before);
    int end = start < 0 ? -1 : text.indexOf(after, start + before.length());
    return end < 0 ? "" : text.substring(start + before.length(), end);
  }
}
