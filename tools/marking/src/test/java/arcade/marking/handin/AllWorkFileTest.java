package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Edition;
import arcade.marking.HandInFixtures;
import arcade.marking.handin.StudentsAnswers.AnswersFile;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files of all a student's work, in the class's progress and in place of a project's zip. */
class AllWorkFileTest {
  private static final Track TRACK = Track.locate();
  private static final HandInOpener MARKING = new HandInOpener(TRACK, TRACK.resolve("3").lesson());

  @TempDir Path inbox;
  @TempDir Path scratch;

  @Test
  void drivesDownloadIsNamedAsTypedAndFilesOfOneNameStayTogether() throws IOException {
    Path folder = scratch.resolve("download/Week 3");
    allWork(folder.resolve("all-my-work - Ana Li.zip"), "Ana Li", "1", "2", "3");
    allWork(folder.resolve("all-my-work - Ana Li(1).zip"), "Ana Li");
    allWork(folder.resolve("all-my-work - Bo - Bo Chen.zip"), "Bo");
    allWork(folder.resolve("all-my-work.zip"), "Zo\\u00eb Day");
    HandInFixtures.zipOf(folder.getParent(), inbox.resolve("Week 3-20270101T1200Z-001.zip"));
    assertEquals(List.of("Ana Li: 2", "Bo Chen: 1", "Zoë Day: 1"), rowsOf(inbox));
  }

  @Test
  void schoolsNamesCountAndAnotherTypedNameIsSaid() throws IOException {
    allWork(inbox.resolve("liana_71_9004_all-my-work - Ana Li.zip"), "Ana Li");
    allWork(inbox.resolve("Bo Chen_55_assignsubmission_file/all-my-work - Ana Li.zip"), "Ana Li");
    allWork(inbox.resolve("Submitted files/Cy Ray/Week 3/Version 1/mine.zip"), "Cy");
    allWork(inbox.resolve("Submitted files/Cy Ray/Week 3/Version 2/mine.zip"), "Cy");
    assertEquals(
        List.of(
            "Bo Chen (55): 1 The name that was typed into the work is \"Ana Li\".",
            "Cy Ray: 2",
            "liana (71): 1"),
        rowsOf(inbox));
  }

  @Test
  void laterDropJoinsItsStudentAndAnUnpackedFileIsNoClass() throws IOException {
    Path zip = allWork(inbox.resolve("all-my-work - Ana Li.zip"), "Ana Li", "1", "2", "3");
    Path later = Files.createDirectory(scratch.resolve("later"));
    Files.move(scratch.resolve("unpacked/" + zip.hashCode()), later.resolve("all-my-work"));
    assertEquals(List.of("Ana Li: 2"), rowsOf(inbox, later));
  }

  @Test
  void onlyAnIdOrAFolderShowsThatFilesAreOneStudents() throws IOException {
    allWork(inbox.resolve("all-my-work - Sam.zip"), "Sam");
    allWork(inbox.resolve("all-my-work - Sam(1).zip"), "Sam");
    allWork(inbox.resolve("Cy Ray/first.zip"), "Cy");
    allWork(inbox.resolve("Cy Ray/second.zip"), "Cy");
    allWork(inbox.resolve("liana_71_9004_first.zip"), "Ana Li");
    Path later = allWork(scratch.resolve("later/liana_71_9005_second.zip"), "Ana Li").getParent();
    assertEquals(
        List.of("Cy Ray: 1 of 2", "liana (71): 1 of 2", "Sam: 2 of 2"),
        StudentsAnswers.ofClass(List.of(new DiskNode(inbox), new DiskNode(later))).stream()
            .map(
                it ->
                    "%s: %s of %s"
                        .formatted(
                            it.student(),
                            it.files().stream().map(AnswersFile::owner).distinct().count(),
                            it.files().size()))
            .toList());
  }

  @Test
  void eachUnusableFileHasARowWithItsCause() throws IOException {
    HandInFixtures.file(inbox.resolve("Ana.zip"), "PK");
    assertTrue(rowsOf(inbox).get(0).contains("it is damaged"), rowsOf(inbox).toString());
    HandInFixtures.zip(inbox.resolve("Bo.zip"), UTF_8, "game/Sketch.java");
    HandInFixtures.file(inbox.resolve("Cy/" + AllWorkFile.INDEX), " ".repeat(20_000_001));
    HandInFixtures.file(inbox.resolve("essay.pdf"), "");
    List<String> rows = rowsOf(inbox);
    List<String> causes =
        List.of(
            "Ana: .*damaged.*", "Bo: .*not a file of.*", "Cy: .*20 MB.*", "essay.pdf: .*not a.*");
    assertEquals(causes.size(), rows.size(), rows.toString());
    for (int i = 0; i < rows.size(); i++) {
      assertTrue(rows.get(i).matches(causes.get(i)), rows.get(i));
    }
  }

  @Test
  void markingTakesTheLessonsProjectAndNotAnAssignmentsOnIt() throws IOException {
    Path zip = allWork(inbox.resolve("all-my-work - Ana Li.zip"), "Ana Li", "3+", "2", "3", "4");
    try (Roster roster = Roster.read(inbox, it -> false);
        OpenGame game = MARKING.open(roster.handIns().get(0))) {
      assertEquals("Ana Li", roster.handIns().get(0).student().name());
      Path sketch = game.program().lesson().folder().resolve("src/main/java/game/Sketch.java");
      assertTrue(Files.readString(sketch).endsWith("// Mine: 3\n"), zip.toString());
    }
  }

  @Test
  void markingSaysSoIfNoProjectIsOfTheLesson() throws IOException {
    for (String[] projects : List.of(new String[] {}, new String[] {"2", "3+"})) {
      HandIn handIn = HandIn.at(allWork(inbox.resolve(projects.length + ".zip"), "Ana", projects));
      String why =
          assertThrows(UnusableHandInException.class, () -> MARKING.open(handIn)).getMessage();
      assertTrue(why.contains("no project that began as lesson03-inheritance."), why);
    }
  }

  /** Each row's name, how many of its files were read, and its problems and doubts. */
  private static List<String> rowsOf(Path... drops) throws IOException {
    List<FileNode> nodes = new ArrayList<>();
    for (Path drop : drops) {
      nodes.add(new DiskNode(drop));
    }
    List<String> rows = new ArrayList<>();
    for (StudentsAnswers it : StudentsAnswers.ofClass(nodes)) {
      List<String> words = new ArrayList<>(List.of(it.student() + ":"));
      words.add("" + it.files().stream().filter(file -> file.index().length > 0).count());
      it.files().stream().map(AnswersFile::problem).forEach(words::add);
      words.addAll(it.doubts());
      rows.add(String.join(" ", words).replaceAll(" +", " ").strip());
    }
    return rows;
  }

  /** Each project is a changed copy of a lesson, or with a plus of an assignment on it. */
  private Path allWork(Path zip, String student, String... projects) throws IOException {
    Path folder = scratch.resolve("unpacked/" + zip.hashCode());
    for (String project : projects) {
      String word = project.replace("+", "");
      Path copy = Files.createTempDirectory(scratch, "copy").resolve("game");
      for (Map.Entry<String, String> it : Edition.today(TRACK.resolve(word)).sources().entrySet()) {
        Path source = copy.resolve("src/main/java/" + it.getKey());
        HandInFixtures.file(source, it.getValue() + "// Mine: " + project + "\n");
      }
      HandInFixtures.file(copy.resolve("pom.xml"), "<arcade.origin>" + word + "</arcade.origin>");
      if (!word.equals(project)) {
        HandInFixtures.file(copy.resolve(Edition.FILE), "Assignment 7c1e9a40b2d6\n");
      }
      String name = List.of("Zap", "Sea", "Maze", "Bow").get(List.of(projects).indexOf(project));
      HandInFixtures.zipOf(copy.getParent(), folder.resolve("projects/1-" + name + ".zip"));
    }
    String index = "{\"format\": 1, \"student\": \"%s\", \"projects\": [], \"items\": {}}";
    HandInFixtures.file(folder.resolve(AllWorkFile.INDEX), index.formatted(student));
    return HandInFixtures.zipOf(folder, zip);
  }
}
