package arcade.cli;

import static arcade.cli.Ran.arcade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** OwnTestsTest has the kinds of result. */
class TestCommandTest {
  @TempDir Path copy;

  @Test
  void startersOwnTestsPass() {
    arcade("new", "starter-pophop", copy).succeeded();
    arcade("test", copy).succeeded().says("passed   frogLandsOnABalloonAtAnySpeed()", " 0 failed.");
  }

  @Test
  void exercisesChecksAreNoTestsOfTheStudents() {
    arcade("new", 2, copy).succeeded();
    arcade("test", copy).succeeded().says("There are no tests yet");
    arcade("test", copy.resolve("missing")).failed(2, "is not a folder");
  }

  @Test
  void programWithNoSketchIsTestedToo() throws IOException {
    arcade("new", "console", copy).succeeded();
    Path test = copy.resolve("src/test/java/MainTest.java");
    String text =
        """
        import static org.junit.jupiter.api.Assertions.*;
        import org.junit.jupiter.api.*;
        class MainTest {
          @Test void greets() { arcade.check.ConsolePlay.run("Ana").expectToSay("Ana"); }
          @Test void adds() { assertEquals(5, 2 + 2); }
          @Test void exits() { System.exit(0); }
        }
        """;
    Files.writeString(test, text);
    arcade("test", copy)
        .failed(1)
        .says(
            "failed   adds()",
            "Expected: 5",
            "Got:      4",
            test + ":5",
            test + ":6",
            "1 passed, 2 failed.");
    Files.writeString(test, text.replace("2 + 2", "2 +"));
    arcade("test", copy).failed(1, test + ":5", "The tests did not compile");
  }
}
