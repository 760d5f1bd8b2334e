package arcade.web.translator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import arcade.track.compile.Compilation;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cache's key changes with all that can change the output, and with little else. */
class ReachedCodeTest {
  private static final String SOURCE =
      """
      class Root { static void main() { Used.called(); } }
      class Used {
        static int field = 1;
        static void called() { Runnable lambda = () -> new Made(2); }
        static void uncalled() { new Unused(3); }
      }
      class Made extends Parent { Made(int number) {} int virtual() { return 4; } }
      class Parent { int inherited() { return 5; } }
      class Unused { Unused(int number) { number = 6; } }
      """;

  @ParameterizedTest
  @CsvSource({"1, 9", "2, 9", "4, 9", "5, 9"})
  void codeThatCanRunCounts(String before, String after) throws IOException {
    assertNotEquals(keyOf(SOURCE), keyOf(SOURCE.replace(before, after)));
  }

  @ParameterizedTest
  @CsvSource({"3, 9", "6, 9", "lambda, renamed", "class, '// A comment.\nclass'"})
  void nothingElseDoes(String before, String after) throws IOException {
    assertEquals(keyOf(SOURCE), keyOf(SOURCE.replace(before, after)));
  }

  private static String keyOf(String source) throws IOException {
    Map<String, String> sources = Map.of("Root.java", source);
    Map<String, byte[]> classes = Compilation.of(sources, sources.keySet()).classes();
    return ReachedCode.fingerprint(List.of("Root"), name -> classes.get(name + ".class"));
  }
}
