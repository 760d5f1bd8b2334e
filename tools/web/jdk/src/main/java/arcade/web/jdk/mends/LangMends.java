package arcade.web.jdk.mends;

import arcade.runner.hooks.ExitHooks;
import arcade.web.runtime.CallStack;
import java.io.InputStream;
import java.util.Objects;

/** What TeaVM's java.lang lacks, or does in another way. */
final class LangMends {
  private LangMends() {}

  @Mends("java/lang/Object")
  abstract static class ObjectMend {
    @Override
    public String toString() {
      return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }
  }

  @Mends("java/lang/Throwable")
  abstract static class ThrowableMend {
    StackTraceElement[] stackTrace;

    public Throwable fillInStackTrace() {
      stackTrace = CallStack.stack();
      return (Throwable) (Object) this;
    }
  }

  @Mends("java/lang/System")
  abstract static class SystemMend {
    static InputStream inCache;

    @Adds
    public static void setIn(InputStream in) {
      inCache = in;
    }

    @Adds
    public static void exit(int status) {
      ExitHooks.exit(status);
    }
  }

  /** A JVM passes over an assert, unless it is started with -ea. */
  @Mends("java/lang/Class")
  abstract static class ClassMend {
    public boolean desiredAssertionStatus() {
      return false;
    }
  }

  @Mends("java/lang/Enum")
  abstract static class EnumMend {
    int ordinal;

    @Wraps
    public static EnumMend valueOf(Class<?> type, String name) {
      try {
        return valueOf(type, Objects.requireNonNull(name, "Name is null"));
      } catch (IllegalArgumentException otherWords) {
        throw new IllegalArgumentException(
            "No enum constant " + type.getName().replace('$', '.') + "." + name);
      }
    }

    /** TeaVM gives only the sign. */
    @Wraps
    public int compareTo(EnumMend other) {
      return compareTo(other) * Math.abs(ordinal - other.ordinal);
    }
  }
}
