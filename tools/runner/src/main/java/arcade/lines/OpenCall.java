package arcade.lines;

import java.util.Arrays;

/** One call of one of a game's methods. */
final class OpenCall {
  /** Stands for the value of a variable that is out of scope, or for one that is not known. */
  static final Object NO_VALUE = new Object();

  final ReportedMethod method;

  /** Null for the outermost. */
  final OpenCall caller;

  final int callerLine;

  /** From 1. The call's own code passes this to each hook. */
  final int depth;

  /** Those of its variables, as the game has them. Null once it is over. */
  Object[] values;

  /** Null in a static method, and in a constructor until the topmost one has begun. */
  Object self;

  /** 0 until its first line. */
  int line;

  /** The head of a loop that it has passed since its last step, or -1. */
  int loopHead = -1;

  /** How it is about to call a method, and how it was called itself: see DispatchExplainer. */
  String nextSite;

  String site;

  /** The class of its object, if it has a site. */
  String selfClass;

  /** The last step that it made, in the log that is being filled. */
  int lastStep;

  /** In the log that is being filled. Later, in the report that is being written. */
  LineLog.CallStart start;

  /** Its index in that report. */
  int index = -1;

  OpenCall(ReportedMethod method, OpenCall caller, Object self) {
    this.method = method;
    this.caller = caller;
    this.self = self;
    callerLine = caller == null ? 0 : caller.line;
    depth = caller == null ? 1 : caller.depth + 1;
    values = new Object[method.variableNames.size()];
    Arrays.fill(values, NO_VALUE);
  }

  /** Is it a constructor that another has called by super or this? */
  boolean isChained() {
    return site != null && site.startsWith("constructor");
  }
}
