package arcade.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnTestsTest {
  @TempDir Path folder;

  @Test
  void eachTestHasItsOwnResultWhateverAnotherDoes() throws IOException {
    List<TestResult> results = run(SampleTests.TESTS, false);
    assertEquals(SampleTests.RESULTS, linesOf(results));
    assertEquals(
        List.of(List.of("é")),
        results.stream()
            .filter(it -> it.name().equals("unequal()"))
            .map(TestResult::printed)
            .toList());
  }

  @Test
  void whatAPageLacksRunsHere() throws IOException {
    String members =
        """
        class MoreTest {
          @org.junit.jupiter.params.ParameterizedTest
          @org.junit.jupiter.params.provider.ValueSource(ints = {8, 9})
          void area(int n) { assertEquals(n, new Box().area()); }
          @Nested class Inner { @Test void runs() {} }
        }
        """;
    assertEquals(
        """
        MoreTest$Inner.runs | PASSED
        MoreTest.area(int) | FAILED | 9 | 8 | MoreTest.java:4
        MoreTest.area(int) | PASSED
        """,
        linesOf(run(Map.of("game/MoreTest.java", SampleTests.HEAD + members), false)));
  }

  @Test
  void somebodyElsesTestsAreConfined(@TempDir Path elsewhere) throws IOException {
    String file = Files.writeString(elsewhere.resolve("a.txt"), "").toString().replace('\\', '/');
    String members =
        """
        class MoreTest {
          @Test void deletes() { new java.io.File("%1$s").delete(); }
          @Test void names() { new Play(1, "%1$s"); }
          @Test void plays() { assertThrows(AssertionError.class, () -> new Play(1).until(2, "", it -> false)); }
        }
        """
            .formatted(file);
    String lines = linesOf(run(Map.of("game/MoreTest.java", SampleTests.HEAD + members), true));
    assertTrue(lines.matches("(.*FAILED.* may not .*\n){2}MoreTest.plays . PASSED\n"), lines);
    assertTrue(Files.exists(Path.of(file)));
  }

  private List<TestResult> run(Map<String, String> tests, boolean confined) throws IOException {
    write("", Map.of("pom.xml", "<project/>"));
    write("src/main/java", SampleTests.SOURCES);
    write(OwnTests.FOLDER, tests);
    return new OwnTests(Lesson.copyAt(folder).game(), folder).run(confined, warnings -> {});
  }

  private void write(String place, Map<String, String> files) throws IOException {
    for (String name : files.keySet()) {
      Path file = folder.resolve(place).resolve(name);
      Files.createDirectories(file.getParent());
      Files.writeString(file, files.get(name));
    }
  }

  private static String linesOf(List<TestResult> results) {
    return results.stream().map(OwnTestsTest::lineOf).sorted().collect(Collectors.joining());
  }

  private static String lineOf(TestResult result) {
    TestFailure it = result.failure();
    boolean hasCall = !it.calls().isEmpty();
    return SampleTests.lineOf(
        result.test(),
        result.outcome(),
        it.message(),
        it.expected(),
        it.actual(),
        hasCall ? it.calls().get(0) : "");
  }
}
