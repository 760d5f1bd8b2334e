package arcade.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One of a game's methods, from the description that the weaver has put into it. */
final class ReportedMethod {
  /**
   * A place in its code where a line may begin.
   *
   * @param isContinuation whether its statement has been at this line already
   * @param scope for each variable, whether it has a value there
   */
  record Point(int line, boolean isLoopHead, boolean isContinuation, boolean[] scope) {}

  final String file;
  final String owner;

  /** As in the class file, so a constructor's is {@code <init>}. */
  final String rawName;

  /** Such as Board.hit or new Board. */
  final String name;

  final boolean isVoid;
  final int parameters;
  final List<String> variableNames = new ArrayList<>();
  final List<String> variableTypes = new ArrayList<>();

  /** The start of the sentence for each variable's change, and of that for the result. */
  final List<String> assignmentWords = new ArrayList<>();

  final String resultWords;
  final List<Point> points = new ArrayList<>();

  /** Its index in the report that is being written. */
  int index = -1;

  private final char resultType;
  private final List<String> reads = new ArrayList<>();

  /**
   * The description has lines, whose parts are between tabs. The first has the file, the class, the
   * name, a letter for the result, how many parameters there are, and each variable. Each other is
   * a point or a read, as the weaver's LinePoints wrote it.
   */
  ReportedMethod(String description) {
    List<String> lines = ValueFormat.split(description, '\n');
    List<String> head = ValueFormat.split(lines.get(0), '\t');
    file = head.get(0);
    owner = head.get(1);
    rawName = head.get(2);
    resultType = head.get(3).charAt(0);
    isVoid = resultType == 'V';
    parameters = Integer.parseInt(head.get(4));
    name = nameOf(owner, rawName);
    resultWords = name + (rawName.equals("<init>") ? " made " : " returned ");
    for (int i = 5; i < head.size(); i++) {
      int space = head.get(i).indexOf(' ');
      variableNames.add(head.get(i).substring(0, space));
      assignmentWords.add(head.get(i).substring(0, space) + " = ");
      variableTypes.add(head.get(i).substring(space + 1));
    }
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i);
      char kind = line.charAt(0);
      if (kind == 'P' || kind == 'L' || kind == 'C') {
        addPoint(kind, ValueFormat.split(line.substring(1), '\t'));
      } else {
        reads.add(line);
      }
    }
  }

  /**
   * After its line come the variables that are in scope here or at the last point, but not both.
   */
  private void addPoint(char kind, List<String> numbers) {
    boolean[] scope =
        points.isEmpty()
            ? new boolean[variableNames.size()]
            : points.get(points.size() - 1).scope.clone();
    for (int i = 1; i < numbers.size(); i++) {
      scope[Integer.parseInt(numbers.get(i))] ^= true;
    }
    points.add(new Point(Integer.parseInt(numbers.get(0)), kind == 'L', kind == 'C', scope));
  }

  private static String nameOf(String owner, String rawName) {
    if (rawName.startsWith("lambda$")) {
      String outer = ValueFormat.split(rawName, '$').get(1);
      boolean isInNoMethod = outer.equals("new") || outer.equals("static");
      return "lambda in " + owner + (isInNoMethod ? "" : "." + outer);
    } else if (rawName.equals("<clinit>")) {
      return "static fields of " + owner;
    }
    return rawName.equals("<init>") ? "new " + owner : owner + "." + rawName;
  }

  /** Those that have code, in order. */
  int[] lines() {
    int[] lines = new int[points.size()];
    for (int i = 0; i < lines.length; i++) {
      lines[i] = points.get(i).line;
    }
    Arrays.sort(lines);
    int count = 0;
    for (int line : lines) {
      if (count == 0 || line != lines[count - 1]) {
        lines[count++] = line;
      }
    }
    return Arrays.copyOf(lines, count);
  }

  /**
   * The expressions that a line uses in one way: = if it reads them, * if it follows them as
   * references, [ if they are items of arrays, and / if it divides by them.
   */
  List<SourceExpression> usedAt(int line, char use) {
    List<SourceExpression> found = new ArrayList<>();
    String start = use + (line + "\t");
    for (String read : reads) {
      if (read.startsWith(start)) {
        found.add(SourceExpression.parse(read.substring(start.length())));
      }
    }
    return found;
  }

  /** The JVM passes a boolean or a char as an int. */
  Object asVariable(int variable, Object value) {
    String type = variableTypes.get(variable);
    return as(type.equals("boolean") ? 'Z' : type.equals("char") ? 'C' : ' ', value);
  }

  Object asResult(Object value) {
    return as(resultType, value);
  }

  private static Object as(char type, Object value) {
    if (type == 'Z') {
      return (Integer) value != 0;
    }
    return type == 'C' ? Character.valueOf((char) (int) (Integer) value) : value;
  }
}
