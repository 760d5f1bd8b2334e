package arcade.checks;

import java.util.Map;

/** A student's classes and tests, and what every platform has to make of them. */
public final class SampleTests {
  public static final Map<String, String> SOURCES =
      Map.of(
          "game/Sketch.java",
          """
          package game;
          public class Sketch extends processing.core.PApplet {
            public void settings() { size(80, 60); }
            public void draw() { background(0); text("frame " + frameCount, 9, 9); }
            float gap(int x) { return dist(0, 0, x, 4) + random(0); }
          }
          """,
          "game/Box.java",
          """
          package game;
          class Box {
            int[] sides = {4, 2};
            int area() { return sides[0] * sides[1]; }
            int side(int n) { return sides[n]; }
            void shout() { while (area() > 0) System.out.println("x".repeat(50_000)); }
            void spin() { while (area() > 0) { } }
            int deep() { return deep() + 1; }
          }
          """);

  /** So that a test's members begin on line 2. */
  public static final String HEAD =
      "package game; import static org.junit.jupiter.api.Assertions.*;"
          + " import org.junit.jupiter.api.*; import arcade.check.*; import java.util.*; ";

  public static final Map<String, String> TESTS =
      Map.of(
          "game/BoxTest.java",
          HEAD
              + """
              class BoxTest {
                private Box box;
                @BeforeEach void make() { box = new Box(); }
                @Test @DisplayName("Area is \\"w × h\\"") void area() { assertEquals(8, box.area()); }
                @Test void unequal() { System.out.println("é"); assertEquals(9, box.area(), "area"); }
                @Test void text() { assertEquals("a ", ""); }
                @Test void untrue() { assertTrue(box.area() < 0); }
                @Test void array() { assertArrayEquals(new int[] {4, 3}, box.sides); }
                @Test void near() { assertEquals(0.3, 0.1 + 0.2, 1e-9); assertNotNull(box); }
                @Test void lists() { assertIterableEquals(List.of(1), Set.of(1)); assertInstanceOf(Box.class, box); }
                @Test void refuses() { assertThrows(IndexOutOfBoundsException.class, () -> box.side(2)); }
                @Test void throwsNothing() { assertThrows(IllegalStateException.class, () -> box.side(1)); }
                @Test void throwsOther() { assertThrows(IllegalStateException.class, () -> box.side(2)); }
                @Test void all() { assertAll(() -> assertEquals(1, 2), () -> {},
                    () -> assertNull(box.area(), "none")); }
                @Test void crash() { box.side(2); }
                @Test void overflow() { box.deep(); }
                @Test void flood() { box.shout(); }
                @Test void exit() { System.exit(0); }
                @Test void plainFail() { fail(); }
                @Test void assumes() { Assumptions.assumeTrue(false, "no"); }
                @Test @Disabled("later") void off() {}
                @Test private void hidden() {}
                @Test void asks(int n) {}
              }
              """,
          "game/OrderTest.java",
          HEAD
              + """
              abstract class Base {
                static String log = "";
                @BeforeEach void outer() { log += "("; }
                @AfterEach void outerEnd() { log += ")"; }
                @Test void inherited() { log += "i"; }
              }
              class OrderTest extends Base {
                @BeforeAll static void first() { log += "["; }
                @BeforeEach private void inner() { log += "<"; }
                @AfterEach void innerEnd() { log += ">"; }
                @Test void zebra() { log += "z"; }
                @Test void aardvark() { log += "a"; fail("still ends"); }
                @Test void mole() { log += "m"; }
                @AfterAll static void last() { fail(log); }
              }
              class TestOrder { @Test void misnamed() {} }
              """,
          "game/PlayTest.java",
          HEAD
              + """
              class PlayTest {
                @Test void plays() { assertEquals(3, playThree().frame()); }
                @Test void waits() { playThree().until(2, "a UFO", it -> it.has("ufo")); }
                @Test void direct() { assertEquals(5, new Sketch().gap(3)); }
                @Test void design() { assertTrue(Design.of("Box").declares("spin")); }
                private Play playThree() { Play game = new Play(1); game.step(3); return game; }
              }
              """);

  /** For each test: its id, its outcome, its message, its two values, and its innermost call. */
  public static final String RESULTS =
      """
      BoxTest.all | FAILED | 2 assertions failed: / - expected 1, but got 2 / - none: expected null, but got 8 | BoxTest.java:14
      BoxTest.area | PASSED
      BoxTest.array | FAILED | array contents differ at index [1] | 3 | 2 | BoxTest.java:8
      BoxTest.asks(int) | FAILED | The method asks must have no parameters, as JUnit has no values for them. | BoxTest.java:24
      BoxTest.assumes | SKIPPED | Assumption failed: no
      BoxTest.crash | FAILED | The test crashed: java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2 / Help | Box.java:5
      BoxTest.exit | FAILED | The program ended in the middle of the test. Does it call System.exit? | BoxTest.java:19
      BoxTest.flood | FAILED | The test printed too much at Box.java:6: over 20 MB. Does a loop never end? | Box.java:6
      BoxTest.hidden | UNSUPPORTED | This test never runs: a test must not be private or static. | BoxTest.java:23
      BoxTest.lists | PASSED
      BoxTest.near | PASSED
      BoxTest.off | SKIPPED | later | BoxTest.java:22
      BoxTest.overflow | FAILED | The test crashed: java.lang.StackOverflowError / Help | Box.java:8
      BoxTest.plainFail | FAILED | An assertion failed. | BoxTest.java:20
      BoxTest.refuses | PASSED
      BoxTest.text | FAILED | "a " | "" | BoxTest.java:6
      BoxTest.throwsNothing | FAILED | Expected java.lang.IllegalStateException to be thrown, but nothing was thrown. | BoxTest.java:12
      BoxTest.throwsOther | FAILED | Unexpected exception type thrown, expected: <java.lang.IllegalStateException> but was: <java.lang.ArrayIndexOutOfBoundsException> | BoxTest.java:13
      BoxTest.unequal | FAILED | area | 9 | 8 | BoxTest.java:5
      BoxTest.untrue | FAILED | true | false | BoxTest.java:7
      OrderTest | FAILED | [(<i>)(<m>)(<z>)(<a>) | OrderTest.java:14
      OrderTest.aardvark | FAILED | still ends | OrderTest.java:12
      OrderTest.inherited | PASSED
      OrderTest.mole | PASSED
      OrderTest.zebra | PASSED
      PlayTest.design | PASSED
      PlayTest.direct | PASSED
      PlayTest.plays | PASSED
      PlayTest.waits | FAILED | Expected a UFO within 2 frames, but that did not happen. | PlayTest.java:3
      TestOrder.misnamed | UNSUPPORTED | This test never runs: the name of its class must end in Test. | OrderTest.java:16
      """;

  private SampleTests() {}

  /** A line of {@link #RESULTS}. */
  public static String lineOf(Object... facts) {
    StringBuilder line = new StringBuilder();
    for (Object fact : facts) {
      String text = fact.toString().replace("\n", " / ").replaceFirst(" / Help: .*", " / Help");
      line.append(text.isEmpty() ? "" : (line.isEmpty() ? "" : " | ") + text);
    }
    return line.toString().replace("game.", "").replace("game/", "") + "\n";
  }
}
