package arcade.web.jdk.mends;

import arcade.web.jdk.support.StringFormat;
import java.util.Locale;

/** What TeaVM's java.io and java.nio lack, or do in another way. */
final class IoMends {
  private IoMends() {}

  @Mends("java/io/PrintWriter")
  abstract static class PrintWriterMend {
    boolean autoflush;

    public abstract void print(String text);

    public abstract void flush();

    public PrintWriterMend format(String pattern, Object... values) {
      print(StringFormat.of(pattern, values));
      if (autoflush) {
        flush();
      }
      return this;
    }

    public PrintWriterMend format(Locale locale, String pattern, Object... values) {
      return format(pattern, values);
    }
  }

  @Mends("java/io/PrintStream")
  abstract static class PrintStreamMend {
    public abstract void print(String text);

    @Adds
    public void print(float value) {
      print(String.valueOf(value));
    }

    @Adds
    public void print(boolean value) {
      print(String.valueOf(value));
    }

    @Adds
    public void println(char[] letters) {
      print(new String(letters) + "\n");
    }

    public PrintStreamMend format(Locale locale, String pattern, Object... values) {
      return format(pattern, values);
    }

    public PrintStreamMend format(String pattern, Object... values) {
      print(StringFormat.of(pattern, values));
      return this;
    }
  }

  /** TeaVM's refuses a replacement that is shorter than the longest character, such as a ?. */
  @Mends("java/nio/charset/CharsetEncoder")
  abstract static class CharsetEncoderMend {
    void checkReplacement(byte[] bytes) {
      if (bytes == null || bytes.length == 0) {
        throw new IllegalArgumentException("Illegal replacement");
      }
    }
  }
}
