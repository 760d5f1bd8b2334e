package arcade.lines;

import java.util.ArrayList;
import java.util.List;

/** The lines of a frame, a console program or a test. messages.js explains each part. */
public final class LineReport {
  /** The kinds of step. */
  public static final int LINE = 0;

  public static final int GOES_ON = 1;
  public static final int THROWN = 2;
  public static final int END = 3;

  /** The kinds of change. */
  public static final int VARIABLE = 0;

  public static final int FIELD = 1;
  public static final int ITEM = 2;
  public static final int INSERT = 3;
  public static final int REMOVE = 4;
  public static final int COUNT = 5;
  public static final int RETURN = 6;
  public static final int THROW = 7;

  /** The kinds of output. */
  public static final int OUT = 0;

  public static final int ERR = 1;
  public static final int TYPED = 2;

  /** A ReportMethod. */
  public record MethodRow(
      String file,
      String name,
      String owner,
      int[] lines,
      int parameters,
      List<String> variableNames,
      List<String> variableTypes) {}

  /** A ReportClass. Each layer is its name, and then its fields as "name type". */
  public record ClassRow(String name, String shape, List<List<String>> layers) {}

  /** A ReportObject. */
  public record ObjectRow(
      String name,
      int number,
      int type,
      int from,
      int[] fields,
      int[] items,
      int count,
      boolean unread) {}

  /** A ReportCall. */
  public record CallRow(int method, int caller, int callerLine, int self, int[] values, int why) {}

  public int frame;
  public long lines;

  /** The step before which lines were left out, or -1. */
  public int gapBefore = -1;

  public String gapWords = "";
  public String ending = "";
  public String crashValues = "";
  public final List<Integer> found = new ArrayList<>();
  public final List<String> texts = new ArrayList<>();

  /** For each text, all the digits of its number, or null if it has them. */
  public final List<String> exact = new ArrayList<>();

  public final List<MethodRow> methods = new ArrayList<>();
  public final List<ClassRow> classes = new ArrayList<>();
  public final List<ObjectRow> objects = new ArrayList<>();
  public final List<CallRow> calls = new ArrayList<>();
  public final IntTable steps = new IntTable("kind", "call", "line");
  public final IntTable changes =
      new IntTable("step", "kind", "target", "slot", "value", "was", "words");
  public final IntTable drawings = new IntTable("step", "number", "left", "top", "right", "bottom");
  public final IntTable output = new IntTable("step", "kind", "end");
  public final List<String> outputTexts = new ArrayList<>();

  LineReport() {}

  /** A value's text, or its object's name. */
  public String textOf(int value) {
    return value >= 0 ? texts.get(value) : objects.get(~value).name;
  }
}
