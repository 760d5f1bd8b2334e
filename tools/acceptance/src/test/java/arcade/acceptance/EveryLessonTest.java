package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Replays;
import arcade.headless.Drawing;
import arcade.headless.Key;
import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every lesson in the track, whichever there are. */
class EveryLessonTest {
  @ParameterizedTest
  @ValueSource(strings = {"Window", "Pictures", "Keys", "Sounds"})
  void aHelperIsTheSameInEveryLessonThatCarriesIt(String helper) {
    List<Path> copies =
        Track.locate().games().stream()
            .map(lesson -> lesson.sourceFolder().resolve("game/" + helper + ".java"))
            .filter(Files::exists)
            .toList();
    for (Path copy : copies) {
      assertEquals(Sources.read(copies.get(0)), Sources.read(copy), copy + " and " + copies.get(0));
    }
  }

  static Stream<Arguments> programs() {
    return Track.locate().games().stream()
        .flatMap(lesson -> lesson.programs().stream())
        .map(program -> Arguments.of(program.label(), program));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("programs")
  void everyGameAndStepDrawsTheSameFramesTwice(String label, Program program) throws IOException {
    Recording recording =
        Replays.randomKeys(7, 600, Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE, Key.ENTER);
    List<List<Drawing>> first = new ArrayList<>();
    List<List<Drawing>> second = new ArrayList<>();
    Replay.run(
        ProgramLoader.load(program), List.of(), recording, (game, drawings) -> first.add(drawings));
    Replay.run(
        ProgramLoader.load(program),
        List.of(),
        recording,
        (game, drawings) -> second.add(drawings));
    assertFalse(first.get(599).isEmpty(), label + " draws nothing");
    assertIterableEquals(first, second);
  }

  @Test
  void listShowsEveryLessonAndStep() {
    String list = Cli.run("list").succeeded().out();
    for (Lesson lesson : Track.locate().games()) {
      assertTrue(list.contains(lesson.title()) && list.contains(lesson.idea()), lesson.name());
    }
    assertTrue(list.contains("1.1  A UFO, a cannon and one beam."), list);
  }
}
