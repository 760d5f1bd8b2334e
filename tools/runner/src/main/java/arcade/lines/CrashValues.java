package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import java.util.ArrayList;
import java.util.List;

/**
 * Says what the values were on the line that an exception is leaving. A line may have several
 * suspects, so one is blamed only if Java's own message fits it.
 */
final class CrashValues {
  private static final int MOST_VALUES = 6;
  private static final int MOST_CALLS = 4;

  private final OpenCall call;
  private final ObjectLayouts layouts;
  private final List<String> values = new ArrayList<>();

  CrashValues(OpenCall call, ObjectLayouts layouts) {
    this.call = call;
    this.layouts = layouts;
  }

  /** Empty if the line has nothing to show. */
  String describe(Throwable thrown) {
    if (thrown instanceof VirtualMachineError) {
      return thrown instanceof StackOverflowError ? describeRecursion() : "";
    }
    String message = thrown instanceof ReadableObject ? null : thrown.getMessage();
    String blame = null;
    if (message != null && thrown instanceof NullPointerException) {
      blame = blameNull(message);
    } else if (message != null && thrown instanceof ArrayIndexOutOfBoundsException) {
      blame = blameIndex(message);
    } else if (thrown instanceof ArithmeticException && "/ by zero".equals(message)) {
      blame = blameDivisor();
    }
    if (blame != null) {
      return blame;
    }
    List<SourceExpression> followed = used('*');
    for (SourceExpression read : used('=')) {
      Object value = valueOf(read);
      boolean isOnlyAWay = value != NO_VALUE && !ValueFormat.isPlain(value) && has(followed, read);
      if (!isOnlyAWay || layouts.of(value).hasItems) {
        addValue(read);
      }
    }
    String place = call.method.file.substring(call.method.file.lastIndexOf('/') + 1);
    return values.isEmpty()
        ? ""
        : "At " + place + ":" + call.line + ", " + ValueFormat.list(values) + ".";
  }

  /**
   * The parameters in the first calls of the method that repeats. The last calls would differ from
   * run to run, with the room on the stack.
   */
  private String describeRecursion() {
    OpenCall middle = call;
    while (middle.caller != null && middle.depth > call.depth / 2) {
      middle = middle.caller;
    }
    ReportedMethod method = middle.method;
    List<OpenCall> repeats = new ArrayList<>();
    for (OpenCall open = middle; open != null; open = open.caller) {
      if (open.method == method) {
        repeats.add(open);
      }
    }
    if (method.parameters == 0 || repeats.size() < MOST_CALLS) {
      return "";
    }
    StringBuilder words = new StringBuilder("In the first calls of " + method.name + ", ");
    for (int i = 1; i <= MOST_CALLS; i++) {
      words.append(i == 1 ? "" : ", then ").append(parametersOf(repeats.get(repeats.size() - i)));
    }
    return words + ".";
  }

  private String parametersOf(OpenCall open) {
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < Math.min(open.method.parameters, MOST_VALUES); i++) {
      if (open.values[i] != NO_VALUE) {
        parameters.add(open.method.variableNames.get(i) + " = " + layouts.describe(open.values[i]));
      }
    }
    return ValueFormat.list(parameters);
  }

  private String blameNull(String message) {
    int end = message.lastIndexOf("\" is null");
    if (end < 0) {
      return null;
    }
    String named = message.substring(message.lastIndexOf('"', end - 1) + 1, end);
    List<SourceExpression> unsure = new ArrayList<>();
    for (SourceExpression suspect : used('*')) {
      boolean fits = lastNameIn(named).equals(lastNameIn(suspect.text()));
      if (valueOf(suspect) == null && (fits || named.startsWith("<local"))) {
        return suspect.text() + " is null" + with(suspect) + ".";
      } else if (fits && valueOf(suspect) == NO_VALUE) {
        unsure.add(suspect);
      }
    }
    return unsure.size() == 1
        ? unsure.get(0).text() + " is null" + with(unsure.get(0)) + "."
        : null;
  }

  /** For this.tiles[r][...] it is tiles[][], and for java.util.Map.get(Object) it is get(). */
  private static String lastNameIn(String expression) {
    StringBuilder name = new StringBuilder();
    int depth = 0;
    for (char letter : expression.toCharArray()) {
      depth -= letter == ']' || letter == ')' ? 1 : 0;
      if (depth == 0 && letter == '.') {
        name.setLength(0);
      } else if (depth == 0) {
        name.append(letter);
      }
      depth += letter == '[' || letter == '(' ? 1 : 0;
    }
    return name.toString();
  }

  private String blameIndex(String message) {
    for (SourceExpression item : used('[')) {
      Object array = valueOf(item.parts.get(0));
      if (array != null && array != NO_VALUE && valueOf(item.parts.get(1)) instanceof Integer at) {
        int count = layouts.of(array).countOf(array);
        if (message.equals("Index " + at + " out of bounds for length " + count)) {
          String range =
              count == 0
                  ? " is empty."
                  : " goes from [0] to [" + (count - 1) + "], and has no [" + at + "].";
          return item.text()
              + " is not there"
              + with(item)
              + ": "
              + item.parts.get(0).text()
              + range;
        }
      }
    }
    return null;
  }

  private String blameDivisor() {
    for (SourceExpression divisor : used('/')) {
      Object value = valueOf(divisor);
      if (value instanceof Integer it && it == 0 || value instanceof Long wide && wide == 0) {
        return divisor.text() + " is 0" + with(divisor) + ".";
      }
    }
    return null;
  }

  private String with(SourceExpression blamed) {
    addInputs(blamed);
    return values.isEmpty() ? "" : ", with " + ValueFormat.list(values);
  }

  /** The indexes, arguments and operands that chose what is blamed. */
  private void addInputs(SourceExpression expression) {
    for (int i = 0; i < expression.parts.size(); i++) {
      SourceExpression part = expression.parts.get(i);
      boolean isHolder = i == 0 && ".[lm".indexOf(expression.kind) >= 0;
      if (!isHolder && (part.isVariableOrField() || part.kind == '[' || part.kind == 'l')) {
        addValue(part);
      }
      addInputs(part);
    }
  }

  private void addValue(SourceExpression expression) {
    Object value = valueOf(expression);
    if (value == NO_VALUE || values.size() == MOST_VALUES) {
      return;
    }
    String words = expression.text() + " = " + layouts.describe(value);
    ObjectLayout layout = ValueFormat.isPlain(value) ? null : layouts.of(value);
    if (layout != null && layout.hasItems && !layout.shape.equals("array")) {
      words += " of " + layout.countOf(value);
    }
    if (!values.contains(words)) {
      values.add(words);
    }
  }

  private static boolean has(List<SourceExpression> expressions, SourceExpression wanted) {
    for (SourceExpression it : expressions) {
      if (it.text().equals(wanted.text())) {
        return true;
      }
    }
    return false;
  }

  private List<SourceExpression> used(char use) {
    return call.method.usedAt(call.line, use);
  }

  private Object valueOf(SourceExpression expression) {
    return expression.valueIn(call, layouts);
  }
}
