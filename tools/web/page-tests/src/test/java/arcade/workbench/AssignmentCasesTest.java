package arcade.workbench;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.assignment.Assignment;
import arcade.marking.HandInFixtures;
import arcade.marking.handin.AssignmentOpener;
import arcade.marking.handin.DiskNode;
import arcade.track.Track;
import arcade.track.TrackException;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java reads an assignment as the workbench does. assignment-cases.test.js has the same cases. */
class AssignmentCasesTest {
  private static final Path TOOLS = Track.locate().root().resolve("tools");
  private static AllCases all;

  @TempDir Path scratch;

  private record AllCases(
      Map<String, String> files,
      Map<String, String> gives,
      List<ChangedFiles> cases,
      Map<String, Map<String, String>> samples) {}

  /** How one differs from the usual files and their summary. All but its name may be null. */
  private record ChangedFiles(
      String name,
      String folder,
      String start,
      String lineEnd,
      Map<String, String> files,
      Map<String, String> gives,
      String refusal) {}

  @BeforeAll
  static void read() throws IOException {
    Path file = TOOLS.resolve("web/workbench/src/test/web/assignment-cases.json");
    all = new Gson().fromJson(Files.readString(file), AllCases.class);
  }

  @Test
  void releasedSamples() throws IOException {
    for (String name : all.samples().keySet()) {
      Path zip = TOOLS.resolve("cli/src/test/resources/assignments/" + name);
      assertEquals(all.samples().get(name), summaryOf(zip), name);
    }
  }

  @Test
  void untidyAndDamagedFiles() throws IOException {
    for (ChangedFiles it : all.cases()) {
      Path zip = zipOf(it);
      if (it.refusal() == null) {
        assertEquals(changed(all.gives(), it.gives()), summaryOf(zip), it.name());
      } else {
        String why =
            assertThrows(TrackException.class, () -> summaryOf(zip), it.name()).getMessage();
        assertTrue(why.contains(it.refusal()), why);
      }
    }
  }

  private Path zipOf(ChangedFiles it) throws IOException {
    Path top = Files.createTempDirectory(scratch, "files");
    for (Map.Entry<String, String> file : changed(all.files(), it.files()).entrySet()) {
      String text = file.getValue().replace("\n", Objects.toString(it.lineEnd(), "\n"));
      HandInFixtures.file(
          top.resolve(Objects.toString(it.folder(), "") + file.getKey()),
          Objects.toString(it.start(), "") + text);
    }
    return HandInFixtures.zipOf(top, scratch.resolve(top.getFileName() + ".zip"));
  }

  private static Map<String, String> changed(
      Map<String, String> usual, Map<String, String> changes) {
    Map<String, String> result = new HashMap<>(usual);
    result.putAll(changes == null ? Map.of() : changes);
    result.values().removeIf(Objects::isNull);
    return result;
  }

  private static Map<String, String> summaryOf(Path zip) throws IOException {
    Assignment it = AssignmentOpener.open(new DiskNode(zip));
    String points = it.points().isPresent() ? "" + it.points().getAsInt() : "";
    Stream<String> checks = it.checks().stream().map(Assignment.CheckSource::file);
    return Map.of(
        "header",
            String.join("|", it.id(), it.title(), it.lesson(), points, "" + it.missingChecks()),
        "words", Stream.concat(Stream.of(it.task()), it.hints().stream()).collect(joining("|")),
        "rubric",
            it.rubric().stream()
                .map(line -> line.points() + " " + line.words())
                .collect(joining("\n")),
        "checks",
            Stream.concat(checks, it.helpers().keySet().stream()).sorted().collect(joining("|")),
        "starter", sizeOf(it.starter().sources()) + ", " + it.starter().assets().size() + " assets",
        "answer", sizeOf(it.answer().map(Assignment.Code::sources).orElse(Map.of())));
  }

  private static String sizeOf(Map<String, String> sources) {
    return sources.size() + " sources, " + String.join("", sources.values()).length() + " letters";
  }
}
