package org.teavm.classlib.java.util;

import arcade.web.jdk.support.ScannedNumbers;
import arcade.web.jdk.support.ScannedText;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The Scanner that TeaVM lacks, for numbers in English. The JDK's own is under the GPL, and would
 * bring regular expressions and locales into every edit. ScannerTest compares the two.
 */
public final class TScanner implements Iterator<String>, Closeable {
  private final ScannedText text;
  private Pattern delimiter;
  private int radix = 10;
  private boolean closed;

  public TScanner(String source) {
    text = new ScannedText(source);
  }

  public TScanner(Readable source) {
    text = new ScannedText(Objects.requireNonNull(source, "source"));
  }

  public TScanner(InputStream source) {
    this(new InputStreamReader(Objects.requireNonNull(source, "source")));
  }

  public TScanner(InputStream source, Charset charset) {
    this(new InputStreamReader(source, charset));
  }

  public TScanner(InputStream source, String charset) {
    this(source, Charset.forName(charset));
  }

  public TScanner(File source) throws FileNotFoundException {
    this(new FileInputStream(source));
  }

  public TScanner(File source, Charset charset) throws IOException {
    this(new FileInputStream(source), charset);
  }

  public TScanner(File source, String charset) throws FileNotFoundException {
    this(new FileInputStream(source), charset);
  }

  public TScanner(Path source) throws IOException {
    this(Files.newInputStream(source));
  }

  public TScanner(Path source, Charset charset) throws IOException {
    this(Files.newInputStream(source), charset);
  }

  public TScanner(Path source, String charset) throws IOException {
    this(Files.newInputStream(source), charset);
  }

  public boolean hasNextLine() {
    return open().peekLine() != null;
  }

  public String nextLine() {
    String line = open().takeLine();
    if (line == null) {
      throw from("nextLine", new NoSuchElementException("No line found"));
    }
    return line;
  }

  @Override
  public boolean hasNext() {
    return open().hasToken();
  }

  @Override
  public String next() {
    return take("next", token -> token);
  }

  public boolean hasNext(String pattern) {
    return hasNext(Pattern.compile(pattern));
  }

  public String next(String pattern) {
    return next(Pattern.compile(pattern));
  }

  public boolean hasNext(Pattern pattern) {
    return has(matching(pattern));
  }

  public String next(Pattern pattern) {
    return take("next", matching(pattern));
  }

  public boolean hasNextBoolean() {
    return has(TScanner::toBoolean);
  }

  public boolean nextBoolean() {
    return take("nextBoolean", TScanner::toBoolean);
  }

  public boolean hasNextByte() {
    return has(whole(radix, Byte::valueOf));
  }

  public byte nextByte() {
    return take("nextByte", whole(radix, Byte::valueOf));
  }

  public boolean hasNextShort() {
    return has(whole(radix, Short::valueOf));
  }

  public short nextShort() {
    return take("nextShort", whole(radix, Short::valueOf));
  }

  public boolean hasNextInt() {
    return hasNextInt(radix);
  }

  public int nextInt() {
    return nextInt(radix);
  }

  public boolean hasNextInt(int base) {
    return has(whole(base, Integer::valueOf));
  }

  public int nextInt(int base) {
    return take("nextInt", whole(base, Integer::valueOf));
  }

  public boolean hasNextLong() {
    return hasNextLong(radix);
  }

  public long nextLong() {
    return nextLong(radix);
  }

  public boolean hasNextLong(int base) {
    return has(whole(base, Long::valueOf));
  }

  public long nextLong(int base) {
    return take("nextLong", whole(base, Long::valueOf));
  }

  public boolean hasNextBigInteger() {
    return has(whole(radix, BigInteger::new));
  }

  public BigInteger nextBigInteger() {
    return take("nextBigInteger", whole(radix, BigInteger::new));
  }

  public boolean hasNextFloat() {
    return has(decimal(Float::valueOf));
  }

  public float nextFloat() {
    return take("nextFloat", decimal(Float::valueOf));
  }

  public boolean hasNextDouble() {
    return has(decimal(Double::valueOf));
  }

  public double nextDouble() {
    return take("nextDouble", decimal(Double::valueOf));
  }

  public boolean hasNextBigDecimal() {
    return has(decimal(BigDecimal::new));
  }

  public BigDecimal nextBigDecimal() {
    return take("nextBigDecimal", decimal(BigDecimal::new));
  }

  public Stream<String> tokens() {
    return Stream.generate(() -> hasNext() ? next() : null).takeWhile(Objects::nonNull);
  }

  public String findInLine(String pattern) {
    return findInLine(Pattern.compile(pattern));
  }

  public String findInLine(Pattern pattern) {
    String line = open().peekLine();
    return line == null || line.isEmpty() ? null : findWithinHorizon(pattern, line.length());
  }

  public String findWithinHorizon(String pattern, int horizon) {
    return findWithinHorizon(Pattern.compile(pattern), horizon);
  }

  public String findWithinHorizon(Pattern pattern, int horizon) {
    return open().takeMatch(pattern, horizon == 0 ? Integer.MAX_VALUE : horizon, false);
  }

  public TScanner skip(String pattern) {
    return skip(Pattern.compile(pattern));
  }

  public TScanner skip(Pattern pattern) {
    if (open().takeMatch(pattern, Integer.MAX_VALUE, true) == null) {
      throw from("skip", new NoSuchElementException());
    }
    return this;
  }

  public Pattern delimiter() {
    return delimiter == null ? Pattern.compile("\\p{javaWhitespace}+") : delimiter;
  }

  public TScanner useDelimiter(String pattern) {
    return useDelimiter(Pattern.compile(pattern));
  }

  public TScanner useDelimiter(Pattern pattern) {
    delimiter = pattern;
    text.useDelimiter(pattern);
    return this;
  }

  public TScanner useLocale(Locale ignored) {
    return this;
  }

  public int radix() {
    return radix;
  }

  public TScanner useRadix(int base) {
    radix = base;
    return this;
  }

  public TScanner reset() {
    delimiter = null;
    text.useWhiteSpace();
    return useRadix(10);
  }

  public IOException ioException() {
    return text.failure;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      text.close();
    }
  }

  private ScannedText open() {
    if (closed) {
      throw from("ensureOpen", new IllegalStateException("Scanner closed"));
    }
    return text;
  }

  /** The parser gives null for a token of another kind, and throws for a number out of range. */
  private boolean has(Function<String, ?> parser) {
    int start = open().position;
    try {
      String token = text.peekToken();
      return token != null && parser.apply(token) != null;
    } catch (NumberFormatException outOfRange) {
      return false;
    } finally {
      text.position = start;
    }
  }

  /** A token of another kind stays, but the delimiter before it has gone. */
  private <T> T take(String method, Function<String, T> parser) {
    String token = open().peekToken();
    if (token == null) {
      throw from(method, new NoSuchElementException());
    }
    T value;
    try {
      value = parser.apply(token);
    } catch (NumberFormatException outOfRange) {
      throw from(method, new InputMismatchException(outOfRange.getMessage()));
    }
    if (value == null) {
      throw from(method, new InputMismatchException());
    }
    text.position += token.length();
    return value;
  }

  private static Function<String, String> matching(Pattern pattern) {
    return token -> pattern.matcher(token).matches() ? token : null;
  }

  private static Boolean toBoolean(String token) {
    boolean isTrue = token.equalsIgnoreCase("true");
    return isTrue || token.equalsIgnoreCase("false") ? Boolean.valueOf(isTrue) : null;
  }

  private static <T> Function<String, T> whole(int base, BiFunction<String, Integer, T> parser) {
    return token -> {
      String digits = ScannedNumbers.whole(token, base);
      return digits == null ? null : parser.apply(digits, base);
    };
  }

  private static <T> Function<String, T> decimal(Function<String, T> parser) {
    return token -> {
      String digits = ScannedNumbers.decimal(token);
      return digits == null ? null : parser.apply(digits);
    };
  }

  /** A page's stack has only the student's calls, and the help for a crash looks for Scanner's. */
  private static RuntimeException from(String method, RuntimeException problem) {
    StackTraceElement[] callers = problem.getStackTrace();
    StackTraceElement[] calls = new StackTraceElement[callers.length + 1];
    calls[0] = new StackTraceElement("java.util.Scanner", method, "Scanner.java", -1);
    System.arraycopy(callers, 0, calls, 1, callers.length);
    problem.setStackTrace(calls);
    return problem;
  }
}
