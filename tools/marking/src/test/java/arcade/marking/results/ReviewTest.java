package arcade.marking.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Criterion;
import arcade.marking.MarkedHandIn;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher's own marks, comments and scores, and where they go. */
public class ReviewTest {
  private static final MarkScheme RUBRIC =
      new MarkScheme("own", List.of(), Criterion.listIn("2 Fun: It is.\n\n3 Tidy `code`"), 0);
  private static final String COMMENT = "=1+1, \"so\" <b>”</b>\n@home";
  private static final String MOODLE =
      "Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 7,Ana,%s,10,%s\n";

  @TempDir protected Path folder;
  private final MarkedHandIn ana = Marks.of("Ana", "7", "", "no");

  @Test
  void markAndCommentSurviveTheSameWorkWithNoRemark() throws IOException {
    MarkRow row = markedAgain(reviewed(ana, "1,5", COMMENT), ana).rows().get(0);
    assertEquals(new Review("1,5", COMMENT, List.of()), row.review());
    assertEquals(List.of("1,5", "1", ""), List.of(row.done(), row.calculated(), row.lookAt()));
    assertTrue(Files.readString(file()).contains("\"'=1+1, \"\"so\"\" <b>”</b>\n'@home\""));
  }

  @Test
  void resubmissionKeepsTheMarkAndSaysSoUntilTheTeacherHasLooked() throws IOException {
    MarkedHandIn better = withCode(Marks.of("Ana", "7", "", ""), "int b;");
    MarkSheet sheet = markedAgain(markedAgain(reviewed(ana, "2", ""), better), better);
    assertEquals(
        "The work has changed since you looked at it. Your mark of 2 was kept. Without it, it would now be 2.",
        sheet.rowOf(better).lookAt());
    MarkedHandIn worse = withCode(Marks.of("Ana", "7", "no", "no"), "int c;");
    assertEquals("2", sheet.replace(better, worse).done());
    assertEquals("", sheet.review(worse, new Review("1", "", List.of())).lookAt());
    assertEquals("0", sheet.review(worse, new Review("", "", List.of())).done());
  }

  @Test
  void markThatIsTheCalculatedOneFollowsAResubmission() throws IOException {
    MarkedHandIn better = Marks.of("Ana", "7", "", "");
    assertEquals("2", markedAgain(reviewed(ana, "1.0", "Go on"), better).rowOf(better).done());
  }

  @Test
  void markTypedIntoAFileOfAnyVersionSurvives() throws IOException {
    for (String header : List.of("", ",Out of,ID,Look at")) {
      Files.writeString(file(), "Student,Done,A,B" + header + "\nAna,2,not done: x,not done: x\n");
      MarkSheet sheet = MarkSheet.read(file(), Marks.AB);
      sheet.keepOnlyTeachersRows();
      assertEquals(
          "Your mark of 2 was kept. Without it, it would now be 1.", sheet.put(ana).lookAt());
      assertEquals("2", sheet.rowOf(ana).done());
    }
  }

  @Test
  void marksOfVersion3OpenWhole() throws IOException {
    Path sample = Marks.released("marks-v3.csv");
    MarkSheet sheet =
        MarkSheet.read(sample, new MarkScheme("own", List.of("A"), RUBRIC.rubric(), 0));
    assertEquals(
        List.of(
            new Review("", "- Good,\nZoë", List.of("2", "1.5")),
            new Review("5", "", List.of("1", "1")),
            new Review("", "", List.of("", ""))),
        sheet.rows().stream().map(MarkRow::review).toList());
    sheet.write(file());
    assertEquals(Files.readString(sample), Files.readString(file()));
  }

  @Test
  void unmarkedWorkCountsOnceItHasAMarkEvenOfNothing() throws IOException {
    MarkedHandIn none = Marks.withNote(Marks.of("Ana", "7", "x", "x"), "Not marked. No game.");
    MarkSheet sheet = markedAgain(reviewed(none, "0", ""), none);
    assertEquals("No game.", sheet.rowOf(none).lookAt());
    assertTrue(moodle(sheet, "", "").startsWith("0,10,"));
    sheet.review(none, new Review("", "Send it again", List.of()));
    assertEquals(",10,Comment: “Send it again”", moodle(markedAgain(sheet, none), "", ""));
    Files.writeString(file(), Files.readString(file()).replace("Ana,0", "Ana,1"));
    assertTrue(MarkSheet.read(file(), Marks.AB).rows().get(0).isMarked());
  }

  @Test
  void gameThatAPageCannotJudgeHasNoNumberUntilTheTeacherGivesOne() throws IOException {
    MarkedHandIn unmarked = Marks.withNote(ana, "Not marked. A thread.");
    MarkedHandIn beyond = unmarked.withBeyondPage(true);
    MarkSheet sheet = markedAgain(Marks.sheet(beyond), beyond);
    MarkRow row = sheet.rowOf(beyond);
    assertEquals(List.of("", "", false), List.of(row.done(), row.calculated(), row.isMarked()));
    assertEquals("0", sheet.review(beyond, new Review("0", "", List.of())).done());
    assertEquals("", sheet.review(beyond, new Review("", "", List.of())).done());
    assertEquals("1", markedAgain(sheet, unmarked).rowOf(unmarked).done());
    assertEquals("", markedAgain(sheet, ana).rowOf(ana).lookAt());
    Files.writeString(file(), sheet.text().replace("Ana,,", "Ana,1,"));
    assertTrue(MarkSheet.read(file(), Marks.AB).rows().get(0).isMarked());
  }

  @Test
  void absentStudentKeepsARowOnlyForWhatTheTeacherWrote() throws IOException {
    MarkSheet sheet = reviewed(ana, "", "Good");
    sheet.put(Marks.of("Bo", "8", "", ""));
    assertEquals(
        List.of("Ana (7) Good", "Cy "), comments(markedAgain(sheet, Marks.of("Cy", "", "", ""))));
  }

  @Test
  void commentNeverGoesToANamesake() throws IOException {
    MarkedHandIn mailed = Marks.of("Ana", "", "", "");
    MarkedHandIn other = Marks.of("Ana", "8", "", "");
    assertEquals(
        List.of("Ana ", "Ana (7) Good"),
        comments(markedAgain(reviewed(ana, "", "Good"), mailed, ana)));
    assertEquals(
        List.of("Ana (7) Good", "Ana (8) "),
        comments(markedAgain(reviewed(ana, "", "Good"), other)));
    assertEquals(
        List.of("Ana Good", "Ana (7) ", "Ana (8) "),
        comments(markedAgain(reviewed(mailed, "", "Good"), ana, other)));
  }

  @Test
  void marksOfOtherWorkWithTheSameColumnsAreNotTaken() throws IOException {
    reviewed(ana, "2", "").write(file());
    for (MarkScheme other :
        List.of(
            new MarkScheme("abc", Marks.AB.checks(), List.of(), 0),
            new MarkScheme("ab", List.of("A"), List.of(), 0),
            RUBRIC)) {
      assertEquals(Optional.empty(), MarkSheet.readIfSameWork(file(), other));
    }
  }

  @Test
  void impossibleMarkIsRefusedAndChangesNothing() {
    MarkSheet sheet = reviewed(ana, "2", "Good");
    for (String mark : List.of("3", "-1", "A", "=1")) {
      assertThrows(TrackException.class, () -> sheet.review(ana, new Review(mark, "", List.of())));
    }
    assertEquals(new Review("2", "Good", List.of()), sheet.rowOf(ana).review());
  }

  @Test
  void moodleGetsTheCommentOnceAndACorrectionOfWhatWasUploaded() throws IOException {
    MarkSheet sheet = reviewed(ana, "2", "<b>”\nok");
    String filled =
        "10,10,2 of 2 done.<br>A: done<br>B: not done: no<br>Comment: “&lt;b&gt;&rdquo;<br>ok”";
    assertEquals(filled, moodle(sheet, "", ""));
    assertEquals(
        filled, moodle(sheet, "5", "1 of 2 done.<br>A: done<br>B: not done: no<br>Comment: “Old”"));
    assertEquals("7,10,Mine<br>Comment: “&lt;b&gt;&rdquo;<br>ok”", moodle(sheet, "7", "Mine"));
  }

  @Test
  void studentsPageHasTheCommentAsTextAndFollowsAChange() throws IOException {
    MarkSheet sheet = reviewed(ana, "2", "</section><b>$1");
    String page = StudentPage.of("L", "Ana", Marks.AB, ana, sheet.rowOf(ana));
    assertTrue(page.contains(">&lt;/section&gt;&lt;b&gt;$1<") && page.contains("checks gave 1."));
    MarkRow changed = sheet.review(ana, new Review("", "$2", List.of()));
    assertEquals(
        StudentPage.of("L", "Ana", Marks.AB, ana, changed),
        StudentPage.withReview(page, Marks.AB, changed));
  }

  @Test
  void rubricGivesNoMarkUntilEveryCriterionHasAScore() throws IOException {
    MarkedHandIn game = Marks.of("Ana", "7");
    MarkSheet sheet = MarkSheet.empty(RUBRIC);
    assertFalse(sheet.put(game).isMarked());
    assertEquals("", sheet.review(game, new Review("", "", List.of("2", ""))).done());
    assertEquals(",10,", moodle(sheet, "", ""));
    sheet.review(game, new Review("", "", List.of("2", "0.5")));
    String feedback = "2.5 of 5 points.<br>Fun: 2 of 2<br>Tidy `code`: 0.5 of 3";
    assertEquals(
        "5,10," + feedback, moodle(markedAgain(sheet, game), "", feedback.replace("0.5", "1")));
    String saved = Files.readString(file());
    Files.writeString(file(), saved.replace(",0.5,", ",3,"));
    assertEquals("5", MarkSheet.read(file(), RUBRIC).rows().get(0).done());
    Files.writeString(file(), saved.replace("Ana,2.5", "Ana,1"));
    assertEquals("1", MarkSheet.read(file(), RUBRIC).rows().get(0).done());
    Files.writeString(file(), saved.replace(",0.5,", ",4,"));
    assertThrows(TrackException.class, () -> MarkSheet.read(file(), RUBRIC));
  }

  @Test
  void workWithOnlyPointsTakesTheTeachersMark() throws IOException {
    MarkedHandIn game = Marks.of("Ana", "7");
    MarkSheet sheet = MarkSheet.empty(new MarkScheme("own", List.of(), List.of(), 50));
    assertFalse(sheet.put(game).isMarked());
    sheet.review(game, new Review("40", "", List.of()));
    assertEquals("8,10,40 of 50 points.", moodle(markedAgain(sheet, game), "", ""));
  }

  private static MarkSheet reviewed(MarkedHandIn marked, String mark, String comment) {
    MarkSheet sheet = Marks.sheet(marked);
    sheet.review(marked, new Review(mark, comment, List.of()));
    return sheet;
  }

  private MarkSheet markedAgain(MarkSheet earlier, MarkedHandIn... wholeClass) throws IOException {
    earlier.write(file());
    MarkSheet sheet = MarkSheet.read(file(), earlier.scheme());
    sheet.keepOnlyTeachersRows();
    sheet.expect(Stream.of(wholeClass).map(MarkedHandIn::student).toList());
    Stream.of(wholeClass).forEach(sheet::put);
    return sheet;
  }

  private static MarkedHandIn withCode(MarkedHandIn marked, String line) {
    List<FileDiff> changes = List.of(FileDiff.between("A.java", List.of(), List.of(line)));
    return new MarkedHandIn(marked.student(), marked.verdicts(), List.of(), true, "", "", changes);
  }

  private static List<String> comments(MarkSheet sheet) {
    return sheet.rows().stream().map(row -> row.student() + " " + row.review().comment()).toList();
  }

  /** Ana's line from the grade on, once a worksheet with this grade and feedback is filled. */
  private String moodle(MarkSheet sheet, String grade, String feedback) throws IOException {
    Path file = Files.writeString(folder.resolve("moodle.csv"), MOODLE.formatted(grade, feedback));
    Gradebook gradebook = Marks.gradebook(file, Optional.empty(), sheet.scheme());
    gradebook.fill(sheet, false);
    gradebook.write(file);
    return Files.readAllLines(file).get(1).replace("Participant 7,Ana,", "");
  }

  private Path file() {
    return folder.resolve("marks.csv");
  }
}
