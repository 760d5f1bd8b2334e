package arcade.exercises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Lesson;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyTest {
  private static final Track TRACK = Track.locate();
  private static final Pattern VERSION =
      Pattern.compile("<artifactId>([^<]+)</artifactId>\\s*<version>([^<]+)</version>");

  @TempDir Path folder;

  @Test
  void copyHasTheTasksAndChecksButNoTagsStepsOrSolutions() throws IOException {
    Path copy = copy("3", "mine");
    Set<String> names = Folders.files(copy).keySet();
    assertTrue(
        names.containsAll(
            List.of(
                "mvnw",
                "mvnw.cmd",
                ".mvn/wrapper/maven-wrapper.properties",
                "src/main/java/game/Guard.java",
                "src/main/resources/meteor.png",
                "src/test/java/checks/MeteorCheck.java",
                ".arcade/kit.jar")),
        names.toString());
    assertFalse(names.toString().matches(".*(\\.diff|/Meteor\\.java|/steps/).*"), names.toString());
    String readme = Files.readString(copy.resolve("README.md"));
    for (Exercise exercise : new Exercises(TRACK.resolve("3").lesson()).all()) {
      assertTrue(readme.contains(exercise.task().text()), exercise.label());
    }
    assertFalse(Pattern.compile("@[a-z]+@").matcher(readme).find(), readme);
  }

  @Test
  void stepBecomesTheSketch() throws IOException {
    Lesson copy = Lesson.copyAt(copy("1.2", "mine"));
    String sketch = Sources.read(copy.game().sketchFile());
    assertEquals(Optional.of("1.2"), copy.origin());
    assertTrue(sketch.startsWith("package game;") && sketch.contains("new Sketch()"), sketch);
    assertFalse(Files.exists(copy.sourceFolder().resolve("game/Game.java")));
    assertTrue(Files.readString(copy.folder().resolve("README.md")).contains("began as step 2"));
  }

  @Test
  void projectIsNamedInLettersThatMavenAllows() throws IOException {
    assertEquals("Zoe-s-game", Lesson.copyAt(copy("3", "Zoe's & game!")).name());
    assertEquals("my-game", Lesson.copyAt(copy("3", "+")).name());
  }

  @Test
  void existingWorkIsNeverTouched() throws IOException {
    Path notes = Files.writeString(folder.resolve(".notes"), "mine");
    assertThrows(TrackException.class, () -> copy("3", "."));
    assertThrows(TrackException.class, () -> copy("3", ".notes"));
    assertEquals("mine", Files.readString(notes));
    assertEquals(Map.of(), Folders.files(folder));
  }

  @Test
  void templateHasTheVersionsOfTheRootPom() throws IOException {
    Map<String, String> root = versionsIn(TRACK.root());
    root.put("junit-jupiter", root.get("junit-bom"));
    Map<String, String> copy = versionsIn(copy("3", "mine"));
    copy.keySet().removeAll(Set.of("mine", "kit", "build-helper-maven-plugin"));
    assertTrue(copy.containsKey("core"));
    copy.forEach((artifact, version) -> assertEquals(root.get(artifact), version, artifact));
  }

  private static Map<String, String> versionsIn(Path project) throws IOException {
    String pom = Files.readString(project.resolve("pom.xml"));
    String processing = pom.replaceFirst("(?s).*<processing.version>([^<]+).*", "$1");
    return VERSION
        .matcher(pom.replace("${processing.version}", processing))
        .results()
        .collect(Collectors.toMap(it -> it.group(1), it -> it.group(2), (first, later) -> first));
  }

  private Path copy(String lesson, String name) throws IOException {
    Copy.write(TRACK.resolve(lesson), folder.resolve(name), List.of());
    return folder.resolve(name);
  }
}
