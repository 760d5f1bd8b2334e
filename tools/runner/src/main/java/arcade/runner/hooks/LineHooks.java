package arcade.runner.hooks;

import arcade.lines.LineRecorder;
import java.util.function.IntFunction;

/**
 * What code that is woven to report its lines calls. While the recorder is off, each of these only
 * tests one value. A {@code call} is what {@link #enter} gave, and is 0 if it is not followed.
 */
public final class LineHooks {
  private static LineRecorder recorder;

  private LineHooks() {}

  /** Makes the recorder for these hooks. Call this before any woven code runs. */
  public static LineRecorder install() {
    use(new LineRecorder());
    return recorder;
  }

  /** The same, with one that was made before these hooks were loaded. */
  public static void use(LineRecorder made) {
    recorder = made;
    made.setContextSupplier(() -> CurrentGame.context);
  }

  public static void statics(String owner, String layout, IntFunction<Object> fields) {
    recorder.addStatics(owner, layout, fields);
  }

  public static int enter(String method, Object self) {
    return recorder.wantsCalls ? recorder.enter(method, self) : 0;
  }

  public static void at(int point, int call) {
    if (call != 0) {
      recorder.at(point, call);
    }
  }

  /** The next instruction calls a method that a subclass may have its own of, or a constructor. */
  public static void calling(String site, int call) {
    if (call > 0) {
      recorder.calling(site, call);
    }
  }

  /** A constructor has called super or this. */
  public static void made(Object self, int call) {
    if (recorder.wantsChanges) {
      recorder.made(self, call);
    }
  }

  public static void set(Object value, int variable, int call) {
    if (call > 0) {
      recorder.set(value, variable, call);
    }
  }

  public static void set(int value, int variable, int call) {
    if (call > 0) {
      recorder.set(value, variable, call);
    }
  }

  public static void set(long value, int variable, int call) {
    if (call > 0) {
      recorder.set(value, variable, call);
    }
  }

  public static void set(float value, int variable, int call) {
    if (call > 0) {
      recorder.set(value, variable, call);
    }
  }

  public static void set(double value, int variable, int call) {
    if (call > 0) {
      recorder.set(value, variable, call);
    }
  }

  public static void leave(int call) {
    if (call > 0) {
      recorder.leave(null, call);
    }
  }

  public static void leave(Object result, int call) {
    if (call > 0) {
      recorder.leave(result, call);
    }
  }

  public static void leave(int result, int call) {
    if (call > 0) {
      recorder.leave(result, call);
    }
  }

  public static void leave(long result, int call) {
    if (call > 0) {
      recorder.leave(result, call);
    }
  }

  public static void leave(float result, int call) {
    if (call > 0) {
      recorder.leave(result, call);
    }
  }

  public static void leave(double result, int call) {
    if (call > 0) {
      recorder.leave(result, call);
    }
  }

  public static void throwing(Object thrown, int call) {
    if (call > 0) {
      recorder.throwing((Throwable) thrown);
    }
  }

  public static void caught(Object thrown, int call) {
    if (call > 0) {
      recorder.caught((Throwable) thrown, call);
    }
  }

  /** For a static field the target is its class's name. The index of a library's field is -1. */
  public static void wrote(Object target, int field, String place) {
    if (recorder.wantsChanges) {
      recorder.wrote(target, field, place);
    }
  }

  public static void stored(Object array, int index, String place) {
    if (recorder.wantsChanges) {
      recorder.stored(array, index, place);
    }
  }

  /** The library may have changed this object. */
  public static void touched(Object object, String place) {
    if (recorder.wantsChanges && object != null) {
      recorder.touched(object, place);
    }
  }

  public static void touchedAny() {
    if (recorder.wantsChanges) {
      recorder.touched(null, null);
    }
  }
}
