package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Command;
import arcade.acceptance.support.Replays;
import arcade.acceptance.support.Result;
import arcade.acceptance.support.Scratch;
import arcade.exercises.AnswerDiff;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.headless.Key;
import arcade.runner.Recording;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Copies, as Maven and the ready-built tool see them. */
class ExerciseCommandsTest {
  private static final Program SHOOTER = Track.locate().resolve("3");

  private static final String OWN_TEST =
      """
      package game;
      import static org.junit.jupiter.api.Assertions.*;
      import org.junit.jupiter.api.*;
      class BoxTest {
        Box box;
        @BeforeEach void make() { box = new Box(100, 100, 40, 20); }
        @Test void inside() { assertTrue(box.contains(119, 100)); }
        @Test void edge() { assertTrue(box.contains(120, 100)); }
        @Test void crash() { box.touches(null); }
        @Test void plays() { assertTrue(new arcade.check.Play(1).step().has("cannon")); }
        @Test @Disabled void later() { fail(); }
        @Test private void passedOver() { fail(); }
      }
      """;

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void freshCopyOfEveryLessonAndStepPlaysLikeIt() throws IOException {
    Recording keys = Replays.randomKeys(7, 300, Key.LEFT, Key.RIGHT, Key.SPACE, Key.ENTER);
    for (Lesson lesson : Track.locate().lessons()) {
      for (Program program : lesson.programs()) {
        String word =
            lesson.number().getAsInt() + program.step().map(it -> "." + it.number()).orElse("");
        Path copy = folder.resolve("copy" + word);
        Cli.run("new", word, copy).succeeded();
        assertEquals(Replays.trace(word, keys), Replays.trace(copy, keys), word);
      }
    }
  }

  @Test
  @Tag("slow")
  void mavenAloneChecksACopyAndPackagesItUnfinished() throws IOException {
    Path copy = solved("my shooter", 3);
    Result test = Command.mavenOf(copy, "-B", "test").run();
    assertEquals(1, test.exit());
    says(test, "Expected a coin", "Failures: 3, Errors: 0, Skipped: 0");
    Command.mavenOf(copy, "-B", "test", "-Dtest=MeteorCheck").run().succeeded();
    Command.mavenOf(copy, "-B", "package").run().succeeded();

    Scratch.write(copy.resolve("src/test/java/game/BoxTest.java"), OWN_TEST);
    Result maven = Command.mavenOf(copy, "-B", "test", "-Dtest=BoxTest").run();
    says(maven, "BoxTest.edge:8", "BoxTest.crash:9", "run: 5, Failures: 1, Errors: 1, Skipped: 1");
    Result own = Cli.run("test", copy);
    says(own, "failed   edge()", "failed   crash()", "2 passed, 2 failed. 2 did not run.");
    assertEquals(List.of(1, 1), List.of(maven.exit(), own.exit()));
  }

  @Test
  @Tag("slow")
  void mavenAloneGivesAConsoleProgramItsInput() throws IOException {
    Path copy = folder.resolve("program");
    Cli.run("new", "console", copy).succeeded();
    Command run =
        Command.mavenOf(copy, "-q").reading(Scratch.write(folder.resolve("in.txt"), "Ana\n"));
    says(run.run().succeeded(), "What is your name? Hello, Ana!");
  }

  @Test
  @Tag("slow")
  void builtToolAloneMakesChecksAndMarks() throws IOException {
    Path track = Scratch.prebuiltTrack(folder.resolve("track"));
    Path submissions = folder.resolve("class");
    Path fresh = submissions.resolve("=1+1");
    Command.arcadeOf(track, "new", 3, fresh).run().succeeded();
    Scratch.write(fresh.resolve("src/test/java/checks/MeteorCheck.java"), "class MeteorCheck {}");
    Path finished = solved("class/Ana Li/work", 4);
    says(Command.arcadeOf(track, "check", finished).run().succeeded(), "4 of 4", "challenge");

    List<String> before = filesIn(submissions);
    Path csv = folder.resolve("marks.csv");
    says(Command.arcadeOf(track, "mark", 3, submissions, "--csv", csv).run().succeeded(), "[2/2]");
    List<String> rows = Files.readAllLines(csv);
    assertTrue(rows.get(1).startsWith("'=1+1,0,\"not done: Expected 3 bombs"), rows.get(1));
    assertTrue(rows.get(2).startsWith("Ana Li,4,done,done,done,done,4,,,,4,"), rows.get(2));
    assertEquals(before, filesIn(submissions));
  }

  /** A copy of lesson 03 with its first few exercises done. */
  private Path solved(String name, int count) throws IOException {
    List<AnswerDiff> solutions =
        new Exercises(SHOOTER.lesson())
            .all().stream().limit(count).map(Exercise::solution).toList();
    Copy.write(SHOOTER, folder.resolve(name), solutions);
    return folder.resolve(name);
  }

  private static List<String> filesIn(Path place) throws IOException {
    try (Stream<Path> files = Files.walk(place)) {
      return files.map(it -> it + " " + it.toFile().lastModified()).sorted().toList();
    }
  }

  private static void says(Result result, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(result.out().contains(phrase), phrase + " is not in:\n" + result.out());
    }
  }
}
