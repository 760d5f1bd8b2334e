package arcade.help;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Words a compile error inside the check of a practice task or an assignment. The check is right,
 * so the error means that the student's code lacks something that the task asks for, and the usual
 * help would send them to mend the wrong side.
 */
public final class CaseMisfit {
  /** The class that the build writes for each task. */
  public static final String CHECK = "PracticeCheck";

  /** The page's run-checks.js puts this before the path of an assignment's check. */
  static final String ASSIGNMENT_FOLDER = "assignment-checks/";

  private static final String HEADING = "// case: ";
  private static final String SPELLING = " Spelling and capitals count.";

  private static final String MISSING_CLASS =
      "Your code has no `$1` yet. Write it with just that name." + SPELLING;

  /** A pattern for javac's message, and the advice, with $1 for its first group. The first wins. */
  private static final String[][] RULES = {
    {"symbol: +(?:class|variable) (\\w+)\\s+location: class \\S*Check\\b", MISSING_CLASS},
    {"package (\\w+)\\S* does not exist", MISSING_CLASS},
    {
      "symbol: +method (\\w+).*location: .*?(\\w+)(<.*>)?$",
      "`$2` has no method called `$1` yet." + SPELLING
    },
    {
      "symbol: +\\w+ (\\w+).*location: .*?(\\w+)(<.*>)?$",
      "`$2` has nothing called `$1` yet." + SPELLING
    },
    {
      "constructor (\\w+) in .*required: +no arguments\\s+found: +(\\S+)",
      "`$1` has no constructor that takes ($2) yet. A constructor has the name of its class,"
          + " with no `void` before it."
    },
    {
      "(method|constructor) (\\w+) in .*required: +(.*?)\\s+found: +(no arguments|\\S+)",
      "That gives the $1 `$2` ($4), and yours takes ($3). Compare its parameters with the task."
    },
    {
      "no suitable (method|constructor) found for (\\S+( arguments\\))?)",
      "Your code has no $1 that fits `$2`. Compare its parameters with the task."
    },
    {"(\\S+) has private access", "`$1` is private, and the task needs to use it from outside."},
    {"non-static \\w+ (\\w+)", "That uses `$1` with no object, so it has to be `static`."},
    {
      "'void' type not allowed|void cannot be",
      "That needs a value, and your method is `void`. Give it a type, and `return` the value."
    },
    {
      "(\\w+) is abstract; cannot be instantiated",
      "That uses `new $1`, so `$1` has to be a class that is not abstract."
    },
    {
      "types: (?!String)([A-Z]\\w*) cannot be converted to (?!String)([A-Z]\\w*)",
      "In your code, `$1` is not a kind of `$2`. Does it need `extends` or `implements`?"
    },
    {
      "^(?:incompatible types: )?([^\\n]*)",
      "That does not fit your code. Java says: $1. Compare your types with the task's."
    }
  };

  private CaseMisfit() {}

  /** A line for the check's source, which adds this sentence to that help. */
  public static String comment(String help, String sentence) {
    return keyOf(help) + sentence;
  }

  /**
   * @param message javac's own
   * @param check the check's whole source
   * @param position the place in it that the error is about
   * @param classAround gives, for a class's name, that of the class that it is inside
   */
  static String help(
      String message, String check, int position, Function<String, Optional<String>> classAround) {
    String help =
        "Tried:    " + triedAt(check, position) + "\nBut:      " + advice(message, classAround);
    int start = check.indexOf(keyOf(help));
    return start < 0
        ? help
        : help + "\n\n" + check.substring(start + keyOf(help).length(), check.indexOf('\n', start));
  }

  /** A line for the start of a case, whose errors then show this sentence in place of its code. */
  public static String heading(String sentence) {
    return HEADING + sentence;
  }

  private static String triedAt(String check, int position) {
    int heading = check.lastIndexOf(HEADING, position) + HEADING.length();
    int start = check.charAt(heading) == '\n' ? check.lastIndexOf('\n', position) + 1 : heading;
    return check.substring(start, check.indexOf('\n', start)).strip();
  }

  private static String keyOf(String help) {
    return "// misfit " + help.hashCode() + ": ";
  }

  private static String moveOutOf(String outer) {
    return "`$1` is inside `" + outer + "`. Move it below the last `}` of `" + outer + "`.";
  }

  /** What the code lacks, by javac's message. It quotes no line of the check. */
  public static String advice(String message) {
    return advice(message, name -> Optional.empty());
  }

  private static String advice(String javac, Function<String, Optional<String>> classAround) {
    String message = javac.replace("java.lang.", "").replace("java.util.", "");
    for (String[] rule : RULES) {
      Matcher found = Pattern.compile(rule[0], Pattern.DOTALL).matcher(message);
      if (found.find()) {
        String advice = rule[1];
        if (advice.equals(MISSING_CLASS)) {
          advice = classAround.apply(found.group(1)).map(CaseMisfit::moveOutOf).orElse(advice);
        }
        for (int group = 1; group <= found.groupCount(); group++) {
          advice = advice.replace("$" + group, String.valueOf(found.group(group)));
        }
        return advice;
      }
    }
    throw new IllegalStateException("The last rule fits every message.");
  }
}
