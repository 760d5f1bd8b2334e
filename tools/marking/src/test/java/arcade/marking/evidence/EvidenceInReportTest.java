package arcade.marking.evidence;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.checks.Verdict;
import arcade.marking.Coursework;
import arcade.marking.HandInFixtures;
import arcade.marking.MarkedHandIn;
import arcade.marking.RowMaker;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.marking.handin.Roster;
import arcade.marking.results.ClassReport;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.MarkSheet;
import arcade.track.Lesson;
import arcade.track.files.Folders;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an anonymous download to the report, with no checks run. */
class EvidenceInReportTest {
  private static final Answers SHOOTER = Answers.to("3");
  private static final Lesson LESSON = SHOOTER.exercises.lesson();
  private static final List<String> TITLES = List.of("A");

  @TempDir private Path folder;

  @Test
  void onlyTheClassPageHasItAndALateHandInIsComparedWithTheRest() throws IOException {
    Path first = handIn("early", 1, SHOOTER.with("3/solution", "4/other"));
    HandInFixtures.file(first.resolve("src/main/solutions.log"), LESSON.name() + "/meteor\n");
    String page = mark("early");
    assertTrue(
        page.contains(
            "new class <code>Meteor</code> extends <code>Enemy</code>, and overrides <code>move</code>"));
    assertTrue(page.contains("was put in for “3 Meteors”."));

    handIn("late", 2, SHOOTER.with("4/other"));
    page = mark("late");
    for (String phrase :
        List.of("was put in", "work of Participant (1)", "work of Participant (2)")) {
      assertTrue(page.contains(phrase), phrase);
    }
    assertFalse(page.contains("Ana Li"));
    for (Path file : Folders.files(folder.resolve("out")).values()) {
      boolean hasEvidence =
          Files.readString(file).matches("(?s).*(was put in|the same as|new class).*");
      assertTrue(hasEvidence == file.endsWith("index.html"), file.toString());
    }

    handIn("again", 2, SHOOTER.with("3/other"));
    page = mark("again");
    assertTrue(page.contains("was put in") && !page.contains("work of"));
  }

  private Path handIn(String download, int id, Map<String, String> sources) throws IOException {
    Path project =
        folder.resolve(download + "/Participant_" + id + "_assignsubmission_file/my-game");
    for (String name : sources.keySet()) {
      HandInFixtures.file(project.resolve("src/main/java/" + name), sources.get(name));
    }
    HandInFixtures.file(project.resolve(".arcade/student.txt"), "Ana Li\n");
    return project;
  }

  /** Keeps the earlier rows, as --only does, and returns the class's page. */
  private String mark(String download) throws IOException {
    Path csv = Files.createDirectories(folder.resolve("out")).resolve("marks.csv");
    MarkSheet marks = MarkSheet.read(csv, new MarkScheme("a", TITLES, List.of(), 0));
    RowMaker rows = new RowMaker(Coursework.of(LESSON, TITLES, List.of()), true);
    try (Roster roster = Roster.read(folder.resolve(download), it -> false);
        Outputs outputs = new Outputs()) {
      ClassReport report =
          new ClassReport(
              folder.resolve("out/report"), LESSON.title(), marks, SHOOTER.known, outputs);
      for (HandIn handIn : roster.handIns()) {
        try (OpenGame game = new HandInOpener(Answers.TRACK, LESSON).open(handIn)) {
          MarkedHandIn marked =
              rows.checked(handIn, game.assembled().orElseThrow(), List.of(Verdict.DONE), "");
          report.add(marks.put(marked), marked, Optional.empty());
        }
      }
      marks.write(csv);
      report.finish();
      report.commit();
      return Files.readString(report.frontPage());
    }
  }
}
