package arcade.web.jdk.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.teavm.classlib.java.util.TScanner;

/** A page's Scanner answers as the JDK's does, and waits for no line that the JDK's does not. */
class ScannerTest {
  private static final String[] WORDS =
      ("7|-12|+3|0|007|200|40000|2147483647|2147483648|-2147483648|99999999999999999999|1,234"
              + "|12,34|0,123|1,234,567.5|1234,567|2.5|-.5|5.|.|1e3|1E-2|1e|2.5f|3d|NaN|-Infinity"
              + "|1_000|ff|-|true|FALSE|yes|zwölf|a,b|,|;")
          .split("\\|");
  private static final String[] GAPS = {" ", " ", "\n", "\n", "\n\n", "\r\n", " \n", "\t", ",", ""};
  private static final String[] KINDS = {
    "",
    "",
    "Line",
    "Line",
    "Int",
    "Int",
    "Double",
    "Long",
    "Float",
    "Boolean",
    "Short",
    "Byte",
    "BigInteger"
  };
  private static final String[] WITH_PATTERNS = {
    "useDelimiter ,",
    "useDelimiter \n",
    "useDelimiter \\s*,\\s*",
    "useDelimiter [,\\n]",
    "useDelimiter ",
    "useDelimiter ,|\\R",
    "useDelimiter \\s+",
    "next [a-z]+",
    "hasNext \\d+",
    "findInLine \\d+",
    "findInLine .",
    "skip \\R?",
    "skip \\s*"
  };

  @Test
  void overAText() throws ReflectiveOperationException {
    for (int seed = 0; seed < 2000; seed++) {
      Random random = new Random(seed);
      String text = textOf(random);
      Scanner jdk = new Scanner(text).useLocale(Locale.US);
      TScanner page = new TScanner(text);
      List<String> calls = callsOf(random, seed % 2 == 0);
      for (String call : calls) {
        assertEquals(answer(jdk, call), answer(page, call), call + " of " + calls + " on " + text);
      }
    }
  }

  @Test
  void overTypedLines() throws ReflectiveOperationException {
    for (int seed = 0; seed < 2000; seed++) {
      Random random = new Random(seed);
      String text = textOf(random);
      TypedLines forJdk = new TypedLines(text);
      TypedLines forPage = new TypedLines(text);
      Scanner jdk = new Scanner(forJdk, StandardCharsets.UTF_8).useLocale(Locale.US);
      TScanner page = new TScanner(forPage, StandardCharsets.UTF_8);
      List<String> calls = callsOf(random, seed % 2 == 0);
      for (String call : calls) {
        String where = call + " of " + calls + " on " + text;
        assertEquals(answer(jdk, call), answer(page, call), where);
        assertTrue(forPage.waits <= forJdk.waits, "Waits too soon in " + where);
      }
    }
  }

  @Test
  void aLongTextIsReadWhole() {
    TScanner page = new TScanner(new TypedLines("12345 , ".repeat(5000) + "\n"));
    assertEquals(5000, page.useDelimiter("\\s*,\\s*").tokens().filter("12345"::equals).count());
  }

  @Test
  void anErrorOfTheSourcePassesThrough() {
    InputStream stopped =
        new InputStream() {
          @Override
          public int read() {
            throw new LinkageError();
          }
        };
    assertThrows(LinkageError.class, new TScanner(stopped)::hasNextInt);
  }

  private static String textOf(Random random) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(12); count > 0; count--) {
      text.append(any(WORDS, random)).append(any(GAPS, random));
    }
    return text.toString();
  }

  private static List<String> callsOf(Random random, boolean withPatterns) {
    List<String> calls = new ArrayList<>();
    for (int count = 0; count < 20; count++) {
      if (withPatterns && (count == 0 || random.nextInt(8) == 0)) {
        // The JDK's keeps the answer of a hasNext across a change of delimiter, or a close.
        calls.add("next");
        calls.add(any(WITH_PATTERNS, random));
      }
      calls.add((random.nextInt(3) == 0 ? "hasNext" : "next") + any(KINDS, random));
    }
    calls.addAll(List.of("next", "close", "close", "next" + any(KINDS, random), "hasNextLine"));
    return calls;
  }

  private static String any(String[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }

  /** A call is a method's name, and perhaps a space and a pattern. */
  private static String answer(Object scanner, String call) throws ReflectiveOperationException {
    String[] parts = call.split(" ", 2);
    try {
      Object answer =
          parts.length == 1
              ? scanner.getClass().getMethod(call).invoke(scanner)
              : scanner.getClass().getMethod(parts[0], String.class).invoke(scanner, parts[1]);
      return answer == scanner ? "itself" : String.valueOf(answer);
    } catch (InvocationTargetException e) {
      return e.getCause().toString();
    }
  }

  /** Gives a line at a time, as a terminal does. */
  private static final class TypedLines extends InputStream {
    private final byte[] bytes;
    private int next;
    int waits;

    TypedLines(String text) {
      bytes = text.getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public int read() {
      return next < bytes.length ? bytes[next++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int most) {
      waits++;
      int count = 0;
      while (count < most && next < bytes.length && (count == 0 || bytes[next - 1] != '\n')) {
        into[offset + count++] = bytes[next++];
      }
      return count == 0 ? -1 : count;
    }
  }
}
