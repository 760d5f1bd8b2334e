package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import arcade.runner.fault.GameAbort;
import java.util.HashMap;
import java.util.Map;

/**
 * Follows the open calls and their variables, and decides where the steps are. No hook runs when an
 * exception leaves a method. It is found out at the next hook, which is of a call further out.
 */
final class CallTracker {
  /** From this depth on the stack is probed, so that it overflows outside the recorder's code. */
  private static final int DEEP = 600;

  private static final int SPARE_CALLS = 300;

  /** Null if no call is open. */
  OpenCall top;

  /** Null if only a crash's values are wanted. */
  final StepLogger logger;

  private final ObjectLayouts layouts;
  private final Map<String, DispatchExplainer> sites = new HashMap<>();

  /** What a throw statement is throwing, until it is caught. */
  private Throwable underWay;

  /** The last exception, and the sentence about the line at which it began. */
  private Throwable described;

  private String crashValues = "";

  CallTracker(ObjectLayouts layouts, StepLogger logger) {
    this.layouts = layouts;
    this.logger = logger;
  }

  int enter(ReportedMethod method, Object self) {
    if (top != null && top.depth > DEEP && top.depth % 4 == 0) {
      useStack(SPARE_CALLS);
    }
    OpenCall call = new OpenCall(method, top, self);
    if (top != null && top.nextSite != null) {
      if (logger != null && siteOf(top.nextSite).leadsTo(call, layouts)) {
        call.site = top.nextSite;
        call.selfClass = self == null ? null : layouts.of(self).name;
      }
      top.nextSite = null;
    }
    top = call;
    return call.depth;
  }

  private static int useStack(int calls) {
    return calls == 0 ? 0 : useStack(calls - 1) + 1;
  }

  DispatchExplainer siteOf(String site) {
    DispatchExplainer words = sites.get(site);
    if (words == null) {
      words = new DispatchExplainer(site);
      sites.put(site, words);
    }
    return words;
  }

  /** The call at a depth, which is running. Any deeper ones were ended by an exception. */
  OpenCall running(int depth) {
    if (top == null || top.depth < depth) {
      return null;
    } else if (top.depth > depth) {
      unwindTo(depth, underWay);
    }
    return top;
  }

  /** Returns whether a pass of a line has begun. */
  boolean at(OpenCall call, int number) {
    ReportedMethod.Point point = call.method.points.get(number);
    boolean isFirst = call.line == 0;
    for (int i = 0; i < call.values.length; i++) {
      if (call.values[i] != NO_VALUE && !point.scope()[i]) {
        set(call, i, NO_VALUE);
      }
    }
    call.nextSite = null;
    boolean isNewStep = point.line() != call.line || point.isLoopHead() && call.loopHead == number;
    call.loopHead = point.isLoopHead() ? number : isNewStep ? -1 : call.loopHead;
    call.line = point.line();
    if (isNewStep && logger != null) {
      if (isFirst) {
        logger.start(call);
      }
      logger.step(point.isContinuation() ? LineReport.GOES_ON : LineReport.LINE, call);
    }
    return isNewStep && !point.isContinuation();
  }

  void set(OpenCall call, int variable, Object value) {
    if (logger != null && call.line != 0) {
      logger.set(call, variable, value);
    }
    call.values[variable] = value;
  }

  /** Gives the object to a constructor and to those that wait for it. Returns the outermost. */
  OpenCall made(OpenCall call, Object self) {
    call.self = self;
    if (logger != null) {
      logger.noteSelf(call);
    }
    return call.isChained() ? made(call.caller, self) : call;
  }

  void leave(OpenCall call, Object result) {
    if (logger != null) {
      logger.returned(call, call.method.asResult(result));
      logger.step(call.caller == null ? LineReport.END : LineReport.GOES_ON, stepAfter(call));
    }
    call.values = null;
    top = call.caller;
  }

  private static OpenCall stepAfter(OpenCall call) {
    return call.caller == null ? call : call.caller;
  }

  void throwing(Throwable thrown) {
    underWay = thrown;
  }

  /** Ends the calls that are deeper than a depth. The exception may be null. */
  void unwindTo(int depth, Throwable thrown) {
    while (top != null && top.line == 0) {
      top = top.caller; // The stack overflowed before its first line.
    }
    if (top == null || thrown instanceof GameAbort) {
      return;
    }
    if (thrown != null && unwrapped(thrown) != described) {
      described = unwrapped(thrown);
      crashValues = new CrashValues(top, layouts).describe(described);
    }
    if (logger != null) {
      logger.threw(top, thrown);
      logger.step(LineReport.THROWN, top);
    }
    while (top != null && top.depth > depth) {
      top = top.caller;
    }
    underWay = null;
  }

  /** The exception of a failed static initialiser reaches the class's user in a wrapper. */
  private static Throwable unwrapped(Throwable thrown) {
    boolean isWrapper = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
    return isWrapper ? thrown.getCause() : thrown;
  }

  /** The sentence about where this exception began, or nothing. */
  String crashValuesOf(Throwable thrown) {
    return thrown != null && unwrapped(thrown) == described ? crashValues : "";
  }
}
