package arcade.web.jdk.mends;

import arcade.web.jdk.support.StringFormat;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** What TeaVM's java.io and java.nio lack, or do in another way. */
final class IoMends {
  private static final String CLOSED = "Stream closed";
  private static final int JVMS_BUFFER = 8192;

  private IoMends() {}

  @Mends("java/io/PrintWriter")
  abstract static class PrintWriterMend {
    boolean autoflush;

    PrintWriterMend(Writer out, boolean autoflush) {}

    /** The buffers decide how much of its text a writer loses if it is never closed. */
    public PrintWriterMend(OutputStream out, boolean autoflush) {
      this(new BufferedWriter(new OutputStreamWriter(out)), autoflush);
    }

    public PrintWriterMend(OutputStream out) {
      this(out, false);
    }

    @Adds
    public PrintWriterMend(OutputStream out, boolean autoflush, Charset charset) {
      this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoflush);
    }

    @Adds
    public PrintWriterMend(String name) throws FileNotFoundException {
      this(new FileOutputStream(name));
    }

    @Adds
    public PrintWriterMend(String name, Charset charset) throws IOException {
      this(new FileOutputStream(name), false, charset);
    }

    @Adds
    public PrintWriterMend(String name, String charset) throws IOException {
      this(name, Charset.forName(charset));
    }

    @Adds
    public PrintWriterMend(File file) throws FileNotFoundException {
      this(new FileOutputStream(file));
    }

    @Adds
    public PrintWriterMend(File file, Charset charset) throws IOException {
      this(new FileOutputStream(file), false, charset);
    }

    @Adds
    public PrintWriterMend(File file, String charset) throws IOException {
      this(file, Charset.forName(charset));
    }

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
    OutputStream out;
    boolean autoFlush;

    PrintStreamMend(OutputStream out, boolean autoFlush, Charset charset) {}

    @Adds
    public PrintStreamMend(String name) throws IOException {
      this(name, StandardCharsets.UTF_8);
    }

    @Adds
    public PrintStreamMend(String name, Charset charset) throws IOException {
      this(new FileOutputStream(name), false, charset);
    }

    @Adds
    public PrintStreamMend(String name, String charset) throws IOException {
      this(name, Charset.forName(charset));
    }

    @Adds
    public PrintStreamMend(File file) throws IOException {
      this(file, StandardCharsets.UTF_8);
    }

    @Adds
    public PrintStreamMend(File file, Charset charset) throws IOException {
      this(new FileOutputStream(file), false, charset);
    }

    @Adds
    public PrintStreamMend(File file, String charset) throws IOException {
      this(file, Charset.forName(charset));
    }

    public abstract void flush();

    protected abstract void setError();

    @Wraps
    public void write(byte[] bytes, int offset, int count) {
      write(bytes, offset, count);
      if (autoFlush) {
        flush();
      }
    }

    /** TeaVM's closes only a stream that has failed. */
    public void close() {
      try {
        if (out != null) {
          flush();
          out.close();
        }
      } catch (IOException e) {
        setError();
      }
      out = null;
    }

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

  /** System.out. TeaVM's repeats the first 32 bytes that it is given, and throws when flushed. */
  @Mends("org/teavm/classlib/impl/console/JsConsolePrintStream")
  abstract static class ConsoleOutputMend {
    public abstract void print(String text);

    public void write(byte[] bytes, int offset, int count) {
      print(new String(bytes, offset, count, StandardCharsets.UTF_8));
    }

    public void write(int letter) {
      print(String.valueOf((char) (letter & 0xff)));
    }

    public void flush() {}
  }

  /** System.in, until something sets another. It is at its end, where TeaVM's throws. */
  @Mends("java/lang/ConsoleInputStream")
  abstract static class ConsoleInputMend {
    public int read() {
      return -1;
    }

    public int read(byte[] into) {
      return -1;
    }
  }

  @Mends("java/io/OutputStreamWriter")
  abstract static class OutputStreamWriterMend {
    byte[] bufferData;
    ByteBuffer buffer;
    boolean closed;

    /** The first half of a letter such as an emoji, or 0. */
    @Adds char half;

    /** TeaVM's has a small buffer, and never returns if it is given half a letter. */
    @Wraps
    public void write(char[] letters, int offset, int count) throws IOException {
      if (bufferData.length < JVMS_BUFFER) {
        bufferData = new byte[JVMS_BUFFER];
        buffer = ByteBuffer.wrap(bufferData);
      }
      char[] whole =
          ((half == 0 ? "" : "" + half) + new String(letters, offset, count)).toCharArray();
      int end = whole.length;
      half = end > 0 && Character.isHighSurrogate(whole[end - 1]) ? whole[--end] : 0;
      write(whole, 0, end);
    }

    void checkStatus() throws IOException {
      if (closed) {
        throw new IOException(CLOSED);
      }
    }
  }

  @Mends("java/io/BufferedWriter")
  abstract static class BufferedWriterMend {
    Writer out;

    @Wraps
    public void write(String text, int offset, int count) throws IOException {
      if (out == null) {
        throw new IOException(CLOSED);
      }
      write(text, offset, count);
    }
  }

  @Mends("java/io/BufferedReader")
  abstract static class BufferedReaderMend {
    Reader innerReader;
    int index;
    int count;

    /** TeaVM's cannot be closed twice. */
    @Wraps
    public void close() throws IOException {
      if (innerReader != null) {
        close();
      }
    }

    public boolean ready() throws IOException {
      requireOpened();
      return index < count || innerReader.ready();
    }

    /** TeaVM's gives 0 when it first meets the end. */
    @Wraps
    public int read(char[] into, int offset, int most) throws IOException {
      int read = read(into, offset, most);
      return read == 0 && most > 0 ? -1 : read;
    }

    void requireOpened() throws IOException {
      if (innerReader == null) {
        throw new IOException(CLOSED);
      }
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
