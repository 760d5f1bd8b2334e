package arcade.benchmark.endurance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Lesson;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The short endurance run, and a faulty sketch for each thing that it looks for. */
class EnduranceTest {
  /** A game of 100 frames that ENTER starts again. The blanks are for a field and a statement. */
  private static final String SKETCH =
      """
      package game;

      import java.util.*;

      public class Sketch extends processing.core.PApplet {
        %s
        int age;

        @Override
        public void draw() {
          background(0);
          %s
          if (++age > 100) {
            text("GAME OVER", 10, 10);
          }
        }

        @Override
        public void keyPressed() {
          if (key == ENTER && age > 100) {
            age = 0;
          }
        }
      }
      """;

  @TempDir Path folder;

  static Stream<String> lessons() {
    return Track.locate().lessons().stream().map(Lesson::name);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("lessons")
  void everyGameEndures(String lesson) throws IOException {
    EnduranceResult run =
        EnduranceResult.of(Track.locate().resolve(lesson), 1, EnduranceResult.SHORTEST_RUN);
    assertEquals(List.of(), run.faults(), run.figures().toString());
  }

  @Test
  void aListThatFillsAndEmptiesIsNoLeak() throws IOException {
    assertEquals(
        List.of(),
        faultsOf(
            "List<Object> all = new ArrayList<>();",
            "if (age == 0) all.clear(); if (age < 100) all.add(age);"));
  }

  @Test
  void oneListenerLeftBehindByEachGameIsFound() throws IOException {
    assertEquals(
        List.of("The game holds on to more and more."),
        faultsOf(
            "static Map<String, List<Runnable>> bus = Map.of(\"hit\", new ArrayList<>());",
            "if (age == 0) bus.get(\"hit\").add(() -> redraw());"));
  }

  @Test
  void aLeakInsideSomebodyElsesObjectIsFound() throws IOException {
    assertEquals(
        List.of("The heap grows."),
        faultsOf("BitSet seen = new BitSet();", "seen.set(frameCount * 1000);"));
  }

  @Test
  void aFullHeapIsReported() throws IOException {
    String fault =
        faultsOf("List<Object> all = new ArrayList<>();", "all.add(new byte[20_000_000]);").get(0);
    assertTrue(fault.contains("OutOfMemoryError"), fault);
  }

  @Test
  void aCrashOnARareKeyIsFound() throws IOException {
    String fault = faultsOf("", "if (key == 'q') age /= 0;").get(0);
    assertTrue(fault.matches("(?s)The game crashed in frame \\d+: .*Sketch.java:12.*"), fault);
  }

  @Test
  void randomnessThatTheSeedDoesNotGovernIsFound() throws IOException {
    assertEquals(
        List.of("The same play drew something else the second time."),
        faultsOf("", "if (frameCount == 9000) text(\"\" + new Object(), 0, 0);"));
  }

  @Test
  void aGameThatIsNeverReallyPlayedDoesNotPass() throws IOException {
    assertEquals(List.of("Too few games ended and began again."), faultsOf("", "age = 0;"));
  }

  private List<String> faultsOf(String field, String statement) throws IOException {
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Path sources = Files.createDirectories(folder.resolve("src/main/java/game"));
    Files.writeString(sources.resolve("Sketch.java"), SKETCH.formatted(field, statement));
    return EnduranceResult.of(Lesson.copyAt(folder).game(), 1, EnduranceResult.SHORTEST_RUN)
        .faults();
  }
}
