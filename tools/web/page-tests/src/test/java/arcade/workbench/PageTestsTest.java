package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.checks.SampleTests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A student's own tests, from their text to their results, in a page. */
@Tag("browser")
class PageTestsTest {
  private static final String RUN =
      """
      const files = { sources: arguments[0], tests: arguments[1], assets: new Map() };
      return runTests(compiler, files, new AbortController().signal).then((run) => ({
        report: textOf(run.report),
        facts: run.results.map(({ test, outcome, message, expected, actual, calls: [call] }) =>
          [test, outcome, message, expected, actual, call ? `${call.file}:${call.line}` : ""]),
      }));
      """;

  private static Chromium browser;

  @BeforeAll
  static void open() throws IOException {
    String parts =
        TestScripts.exposing(
            "#workbench/page/compiler/compiler.js", "#workbench/page/tests/run-tests.js");
    Path site = TestSite.folder();
    Files.writeString(
        site.resolve("workbench/tests-alone.js"), parts + "window.compiler = new Compiler();");
    String page = "<meta charset=utf-8><script src=workbench/tests-alone.js></script>";
    browser = new Chromium();
    browser.open(Files.writeString(site.resolve("tests-alone.html"), page));
  }

  @AfterAll
  static void close() {
    browser.close();
  }

  @Test
  void resultsAreTheDesktops() {
    assertEquals(SampleTests.RESULTS, run(SampleTests.TESTS));
  }

  @Test
  void endlessLoopIsStoppedAndWhatAPageLacksIsNamed() {
    String members =
        """
        class MoreTest {
          @org.junit.jupiter.params.ParameterizedTest
          @org.junit.jupiter.params.provider.ValueSource(ints = {8, 9})
          void area(int n) {}
          @Nested class Inner { @Test void runs() {} }
          @Test void spins() { assertThrows(Throwable.class, () -> new Box().spin()); }
          @Test void writes(@org.junit.jupiter.api.io.TempDir java.nio.file.Path folder) throws Exception {
            java.nio.file.Files.write(folder.resolve("a.txt"), new byte[] {7});
            assertEquals(7, java.nio.file.Files.readAllBytes(folder.resolve("a.txt"))[0]);
          }
        }
        """;
    assertEquals(
        """
        MoreTest$Inner.runs | UNSUPPORTED | @Nested does not run in a web page. | MoreTest.java:5
        MoreTest.area(int) | UNSUPPORTED | @ParameterizedTest does not run in a web page. | MoreTest.java:4
        MoreTest.spins | FAILED | The test got stuck at Box.java:7. Does a loop never end? | Box.java:7
        MoreTest.writes(Path) | PASSED
        """,
        run(Map.of("game/MoreTest.java", SampleTests.HEAD + members)));
  }

  @Test
  void plainTestIsLinkedWithoutTheRunnerOrProcessing() {
    String test = "class OneTest { @Test void one() { assertEquals(8, new Box().area()); } }";
    Map<?, ?> linked =
        (Map<?, ?>)
            browser.run(
                "return compiler.linkTests(...arguments).then(({ linked: { script, game } }) =>"
                    + " ({ script, hasGame: Boolean(game) }))",
                SampleTests.SOURCES,
                Map.of("game/OneTest.java", SampleTests.HEAD + test));
    assertEquals(false, linked.get("hasGame"));
    String script = linked.get("script").toString();
    assertFalse(script.contains("processing/core/PApplet.java"));
    assertFalse(script.contains(".sendRecorded("));
  }

  @Test
  void testThatDoesNotCompileIsToldSo() {
    String test = "class OneTest { @Test void one() { new Box().aera(); } }";
    String report = run(Map.of("game/OneTest.java", SampleTests.HEAD + test));
    assertTrue(report.matches("(?s)game/OneTest.java:1: .*Help: .*area.*tests did not.*"), report);
  }

  /** The results' lines, or else why there are none. */
  private static String run(Map<String, String> tests) {
    Map<?, ?> run = (Map<?, ?>) browser.run(RUN, SampleTests.SOURCES, tests);
    List<?> facts = (List<?>) run.get("facts");
    return facts.isEmpty()
        ? run.get("report").toString()
        : facts.stream()
            .map(it -> SampleTests.lineOf(((List<?>) it).toArray()))
            .sorted()
            .collect(Collectors.joining());
  }
}
