package arcade.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.checks.CheckSuite.Check;
import arcade.exercises.Copy;
import arcade.exercises.Exercises;
import arcade.headless.Drawing;
import arcade.replay.ProgramLoader;
import arcade.runner.Runner;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureLogsTest {
  @TempDir Path folder;

  @Test
  void sketchThatIsNoPAppletIsAnErrorAndNoCrash() throws IOException {
    Program lesson = Track.locate().resolve("2");
    Copy.write(lesson, folder.resolve("copy"), List.of());
    Program copy = Lesson.copyAt(folder.resolve("copy")).game();
    copy.sources().forEach(file -> file.toFile().delete());
    Files.writeString(copy.sketchFile(), "package game; public class Sketch {}");
    CheckSuite checks = CheckSuite.of(new Exercises(lesson.lesson()));
    CompileException error =
        assertThrows(
            CompileException.class, () -> new CheckRunner(checks, false).run(copy, checks.all()));
    assertTrue(error.getMessage().contains("that extends PApplet"), error.getMessage());
  }

  /** One check has loaded the dice, and the other has written a maze that it then deleted. */
  @ParameterizedTest
  @CsvSource({"2, 1, explosion_1", "5, 0, brush_caught"})
  void failedPlayCanBePlayedAgainToItsLastFrame(String number, int index, String picture)
      throws IOException {
    Program lesson = Track.locate().resolve(number);
    Copy.write(lesson, folder.resolve("copy"), List.of());
    Program copy = Lesson.copyAt(folder.resolve("copy")).asHandedIn().game();
    CheckSuite checks = CheckSuite.of(new Exercises(lesson.lesson()));
    Check check = checks.all().get(index);
    FailureLogs logs = new FailureLogs(folder.resolve("logs").toString(), true);
    new CheckRunner(checks, false).run(copy, List.of(check), logs);

    FailureLogs.FailedPlay play = logs.playOf(check).orElseThrow();
    Runner again =
        new Runner(ProgramLoader.load(copy), play.recording(), play.words()).withDrawings().start();
    again.seek(play.recording().frames(), frame -> true);
    List<String> pictures =
        again.game().drawings().stream()
            .filter(Drawing.Image.class::isInstance)
            .map(it -> ((Drawing.Image) it).name())
            .toList();
    assertTrue(pictures.contains(picture), pictures::toString);
    assertEquals(List.of(), logs.printedIn(check));
  }
}
