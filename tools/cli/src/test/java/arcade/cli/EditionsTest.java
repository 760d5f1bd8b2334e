package arcade.cli;

import static arcade.cli.Ran.arcade;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Edition;
import arcade.exercises.Exercises;
import arcade.marking.SampleClasses;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies that an earlier release made, of lessons that have changed since. */
class EditionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"1.2", "3", "5", "6"})
  void freshCopyOfAnyEditionHasNoDifferences(String lesson) throws IOException {
    List<Edition> editions = Edition.allOf(Track.locate().resolve(lesson));
    assertTrue(editions.size() > 1);
    for (Edition edition : editions) {
      Path copy = write("copy" + editions.indexOf(edition), edition.sources());
      arcade("diff", copy).succeeded().says("No differences.");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "src", "src/main"})
  void copyIsComparedWithTheEditionThatItNamesWhateverItsLinesAreNearest(String part)
      throws IOException {
    Path copy = folder.resolve("copy");
    arcade("new", 6, copy).succeeded();
    arcade("diff", copy.resolve(part)).succeeded().says("No differences.");
    Files.writeString(copy.resolve(Edition.FILE), first("6").fileText());
    arcade("diff", copy.resolve(part), "--file", "Colours").says("-  static final int PLUM");
  }

  @Test
  void copyOfAnEditionThatWasNeverReleasedIsComparedWithTheNearest() throws IOException {
    Path copy = folder.resolve("copy");
    arcade("new", 6, copy).succeeded();
    Files.writeString(copy.resolve(Edition.FILE), "Edition 0123456789ab\n");
    arcade("diff", copy).succeeded().says("No differences.");
  }

  /** Copies hold such digests, so the way in which they are made cannot change. */
  @Test
  void releasedEditionKeepsItsId() {
    assertEquals("591666bb267e", first("6").id());
  }

  @Test
  void changedFilesAreLaidOverTheirOwnEdition() throws IOException {
    String score = first("6").sources().get("game/Score.java");
    Path loose = write("loose", Map.of("Score.java", score.replace("= 100", "= 200")));
    arcade("diff", loose).succeeded().says("Lines: 1 added, 1 removed.");
  }

  @Test
  void compilerChoosesWhenTheChangedFilesAreInBothEditions() throws IOException {
    String sketch = first("6").sources().get("game/Sketch.java");
    String withOldColour = sketch.replaceFirst("class Sketch .*", "$0\nint c = Colours.PLUM;");
    Path loose = write("loose", Map.of("Sketch.java", withOldColour));
    arcade("diff", loose).succeeded().says("Lines: 1 added, 0 removed.");
    arcade("diff", 6, loose, "--file", "Colours").succeeded().says("+  static final int PLUM");
  }

  @Test
  void solutionIsForTheCodeThatTheCopyHas() throws IOException {
    Path copy = write("copy", first("6").sources());
    Files.writeString(copy.resolve("Broken.java"), "package game; class Broken {");
    arcade("check", copy, "ouch", "--solution").failed(1).says("new Popup(game, ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5", "6"})
  @Tag("slow")
  void earlierCopyIsMarkedAndReportedLikeANewOne(String lesson) throws IOException {
    Edition first = first(lesson);
    List<FileDiff> solution = first.solutionOf(new Exercises(first.program().lesson()).named("1"));
    SampleClasses.ofFirstEdition(folder.resolve("class"), first.program());
    Path report = folder.resolve("report");
    Path marks = folder.resolve("marks.csv");
    Ran ran = arcade("mark", lesson, folder.resolve("class"), "--csv", marks, "--report", report);
    ran.succeeded().says("Ana: 1 of", "Bo: 1 of");
    assertFalse(ran.out().contains("Look at"), ran::out);
    for (String page : List.of("Ana.html", "Bo.html")) {
      String html = Files.readString(report.resolve(page));
      assertEquals(solution.size(), html.split("class=\"diff\"").length - 1);
    }
  }

  private static Edition first(String lesson) {
    Program program = Track.locate().resolve(lesson);
    List<Edition> all = Edition.allOf(program);
    return all.get(all.size() - 1);
  }

  private Path write(String name, Map<String, String> sources) throws IOException {
    Path home = Files.createDirectories(folder.resolve(name));
    for (Map.Entry<String, String> file : sources.entrySet()) {
      Files.writeString(home.resolve(file.getKey().replace("game/", "")), file.getValue());
    }
    return home;
  }
}
