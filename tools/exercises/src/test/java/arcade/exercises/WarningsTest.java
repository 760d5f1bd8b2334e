package arcade.exercises;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WarningsTest {
  static List<Lesson> lessons() {
    return Track.locate().games();
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void noneFiresOnAGameAStepOrASolution(Lesson lesson) throws IOException {
    Exercises exercises = new Exercises(lesson);
    Map<String, String> withSteps = exercises.freshSources();
    for (Program program : lesson.programs()) {
      Path file = program.sketchFile();
      withSteps.put(program.nameOf(file), Sources.read(file));
    }
    assertClean(withSteps, List.of());
    assertClean(
        exercises.freshSources(), exercises.all().stream().map(Exercise::solution).toList());
  }

  private static void assertClean(Map<String, String> sources, List<AnswerDiff> answers)
      throws IOException {
    AnswerDiff.merge(sources, answers).forEach(file -> sources.put(file.name(), file.newText()));
    Compilation result = Compilation.of(sources, sources.keySet());
    assertEquals(List.of(), result.errors());
    assertEquals(List.of(), result.warnings());
  }
}
