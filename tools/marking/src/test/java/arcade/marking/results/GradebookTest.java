package arcade.marking.results;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.MarkedHandIn;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

public class GradebookTest {
  private static final String CANVAS =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Essay (4),Lesson 3 (5),Current Score
      Points Possible,,,,,20.00,5.00,(read only)
      Li Zoë,71,007,zli,CS,17.50,,87.5
      Ng Bo,72,008,bng,CS,,1.00,
      Ng Bo,73,009,bng2,CS,,EX,
      """;
  private static final String MOODLE =
      """
      Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
      Participant 55,=Ana Li,,100.00,Yes,-,
      Participant 56,Bo Ng,,100.00,No,-,
      Participant 57,Cy Fox,,100.00,Yes,-,- my own words
      """;
  private static final String GROUPS =
      """
      Identifier,Full name,Group,Grade,Maximum Grade
      Participant 3,Ana Li,Group B,,10
      Participant 4,Bo Ng,Group A,,10
      Participant 5,Cy Fox,Group A,,10
      Participant 6,Di Poe,R&D_1,,10
      Participant 7,Ed Yu,Default group,,10
      """;
  private static final MarkedHandIn ZOE = Marks.of("lizoë", "71", "", "no");

  @TempDir Path folder;
  private Optional<String> column = Optional.empty();
  private Optional<Integer> passMark = Optional.empty();
  private Optional<String> warning;
  private boolean replace;
  private List<String> notes;

  @Test
  void canvasGetsTheMarkInItsOwnPointsAndNothingElseChanges() throws IOException {
    assertEquals(CANVAS.replace("17.50,,", "17.50,2.5,"), fill(CANVAS, UTF_8, ZOE));
    assertEquals(List.of("Ng Bo (72) has no hand-in.", "Ng Bo (73) has no hand-in."), notes);
  }

  @Test
  void sheetThatWasSavedAgainGivesTheSameOrNamesTheCause() throws IOException {
    String filled = fill(CANVAS, UTF_8, ZOE);
    assertEquals(filled, fill("sep=;\r\n" + CANVAS.replace(',', ';') + ";;;\n", UTF_8, ZOE));
    assertEquals(filled, fill(CANVAS.replace(',', '\t'), UTF_16, ZOE));
    assertTrue(fill(CANVAS.replace(',', ';').replace('.', ','), UTF_8, ZOE).contains("\",2.5,"));
    assertTrue(fill(CANVAS.replace("71", "71.0"), UTF_8, ZOE).contains("17.50,2.5,"));
    assertEquals(filled, fill("\uFEFF" + CANVAS, UTF_8, ZOE));
    assertEquals(filled, fill("\uFEFF" + CANVAS, UTF_16LE, ZOE));
    refused("CSV UTF-8", () -> fill(CANVAS, Charset.forName("windows-1252"), ZOE));
    refused(
        "CSV UTF-8",
        () -> fill(CANVAS.replace("Zoë", "Łucja"), Charset.forName("windows-1250"), ZOE));
    assertTrue(fill(CANVAS.replace("Essay", "\uFFFD"), UTF_8, ZOE).contains("Li Zoë"));
    String russian = CANVAS.replace("Li Zoë", "Иванова");
    refused("CSV UTF-8", () -> fill(russian, Charset.forName("windows-1251"), ZOE));
    refused("Identifier and Grade", () -> fill("Name,Mark\nAna,\n", UTF_8, ZOE));
    refused("Points Possible", () -> fill(CANVAS.replace("5.00", ""), UTF_8, ZOE));
  }

  @Test
  void thousandsAreReadOrRefusedButNeverTakenForDecimals() throws IOException {
    for (String points : List.of("1000", "\"1,000.00\"", "\"1.000,00\"", "1 000")) {
      assertTrue(fill(CANVAS.replace("5.00", points), UTF_8, ZOE).contains("17.50,500,"), points);
    }
    refused("\"1,000\"", () -> fill(CANVAS.replace("5.00", "\"1,000\""), UTF_8, ZOE));
    String unclear = MOODLE.replace("100.00", "\"1,000\"");
    assertEquals(
        unclear, fill(unclear, UTF_8, Marks.of("Cy Fox", "57", "", "")).replace("'=", "="));
    assertTrue(notes.get(0).contains("\"1,000\" for Maximum grade"), notes::toString);
  }

  @Test
  void assignmentIsNamedOrAddedButNeverGuessed() throws IOException {
    String unclear = CANVAS.replace("Lesson 3", "Lesson 30");
    List<String> lines = fill(unclear, UTF_8, ZOE).lines().toList();
    assertTrue(lines.get(0).endsWith("Current Score,Java Arcade lesson03-inheritance"));
    assertTrue(lines.get(1).endsWith("(read only),2"));
    assertTrue(lines.get(2).endsWith("17.50,,87.5,1"));
    column = Optional.of("lesson 30");
    assertTrue(fill(unclear, UTF_8, ZOE).contains("17.50,2.5,"));
    refused("Essay (4), Lesson 3 (5)", () -> fill(CANVAS, UTF_8, ZOE));
  }

  @Test
  void studentWithNoIdIsMatchedOnlyByAWholeNameOrALogin() throws IOException {
    for (String name : List.of("Zoe Li", "li-zoë", "ZoeLi", "lizoe", "Zoe Li (1)", "ZLI", "007")) {
      assertTrue(fill(CANVAS, UTF_8, Marks.of(name, "", "", "")).contains("17.50,5,"), name);
    }
    for (MarkedHandIn doubtful :
        List.of(
            Marks.of("Zoë", "", "", ""),
            Marks.of("Lizoe", "", "", ""),
            Marks.of("Liz Oe", "", "", ""),
            Marks.of("Zoë Ng", "71", "", ""),
            Marks.of("ngbo", "71", "", ""),
            Marks.of("Bo Ng", "", "", ""),
            Marks.of("Team Red", "71", "", ""),
            Marks.withNote(ZOE, MarkedHandIn.NOT_MARKED))) {
      assertEquals(CANVAS, fill(CANVAS, UTF_8, doubtful));
      assertTrue(notes.get(0).endsWith("left out."), notes::toString);
    }
    assertEquals(CANVAS, fill(CANVAS, UTF_8, ZOE, Marks.of("zli", "", "", "")));
    assertEquals(
        CANVAS,
        fill(CANVAS, UTF_8, Marks.of("Zoe Li", "", "", ""), Marks.of("Zoe Li (1)", "", "", "no")));
  }

  @Test
  void moodleGroupGoesByItsNameAndNeverByItsNumber() throws IOException {
    String blind = GROUPS.replaceAll("(?m)^([^,]+),[^,]+", "$1");
    for (String sheet : List.of(GROUPS, blind)) {
      String filled =
          fill(
              sheet,
              UTF_8,
              Marks.of("Group A", "3", "", ""),
              Marks.of("Group B", "4", "", "no"),
              Marks.of("Ramp;D 1", "9", "no", "no"),
              Marks.of("Li", "7", "", ""));
      assertEquals(List.of("5", "10", "10", "0", ""), gradesIn(filled));
      assertEquals("Li (7) fits no line, and was left out.", notes.get(0));
    }
    assertEquals(
        List.of("", "10", "", "", "5"),
        gradesIn(
            fill(
                blind,
                UTF_8,
                Marks.of("Group A-Participant", "4", "", ""),
                Marks.of("Default group", "", "", "no"))));
    assertEquals(
        List.of("10", "", "", "", ""),
        gradesIn(fill(GROUPS, UTF_8, Marks.of("Group B-Ana Li", "3", "", ""))));
  }

  @Test
  void groupsNumberIsNoStudentsEvenInASheetWithNoGroups() throws IOException {
    String named = GROUPS.replace("Group,", "Remark,");
    for (String sheet : List.of(named, named.replaceAll("(?m)^([^,]+),[^,]+", "$1"))) {
      assertEquals(sheet, fill(sheet, UTF_8, Marks.of("Group A", "3", "", "")));
      assertEquals("10", gradesIn(fill(sheet, UTF_8, Marks.of("Participant", "3", "", ""))).get(0));
    }
  }

  @Test
  void canvasGroupGoesToTheMemberWithItsIdAndAnonymousWorkToNobody() throws IOException {
    assertEquals(
        CANVAS.replace("17.50,,", "17.50,5,"),
        fill(
            CANVAS,
            UTF_8,
            Marks.of("pair1", "71", "", ""),
            Marks.of("anon_a1B2c", "anon_a1B2c", "", "")));
    assertTrue(
        notes.get(0).startsWith("anon_a1B2c was left out, as Canvas hides"), notes::toString);
    assertTrue(
        notes.get(1).startsWith("pair1 (71), for Li Zoë (71), was taken for a group"),
        notes::toString);
  }

  @Test
  void completeOrIncompleteGetsNoPartMarks() throws IOException {
    fill(CANVAS, UTF_8, ZOE);
    assertTrue(warning.orElseThrow().contains("--pass"));
    assertTrue(fill(CANVAS.replace("1.00", "complete"), UTF_8, ZOE).contains("17.50,0,"));
    passMark = Optional.of(1);
    assertTrue(fill(CANVAS, UTF_8, ZOE).contains("17.50,5,"));
    assertEquals(Optional.empty(), warning);
  }

  @Test
  void resubmissionReplacesOurFeedbackButNotTheTeachersAndIsDatedNow() throws IOException {
    String first = fill(MOODLE, UTF_8, Marks.of("=Ana Li", "55", "", "No <meteor>."));
    Path marks = folder.resolve("marks.csv");
    Marks.sheet(Marks.of("=Ana Li", "55", "", "No <meteor>.")).write(marks);
    MarkSheet again = MarkSheet.read(marks, Marks.AB);
    again.put(Marks.of("=Ana Li", "55", "", ""));
    Path file =
        Files.writeString(folder.resolve("grades.csv"), first.replace("&gt;.", "&gt;. See me."));
    Gradebook gradebook = Marks.gradebook(file, column, Marks.AB);
    Instant before = Instant.now().minusSeconds(1);
    gradebook.fill(again, true);
    gradebook.write(file);
    List<String> cells = List.of(Files.readAllLines(file).get(1).split(","));
    assertEquals("100", cells.get(2));
    assertTrue(Instant.parse(cells.get(5)).isAfter(before));
    assertEquals("2 of 2 done.<br>A: done<br>B: done See me.", cells.get(6));
  }

  @Test
  void gradeThatIsThereIsReplacedOnlyOnPurpose() throws IOException {
    MarkedHandIn[] both = {Marks.of("ngbo", "72", "", ""), Marks.of("ngbo", "73", "", "")};
    assertEquals(CANVAS, fill(CANVAS, UTF_8, both));
    assertEquals("ngbo (72) has 1.00 already, which was kept. The mark would be 5.", notes.get(0));
    replace = true;
    assertEquals(CANVAS.replace(",1.00,", ",5,"), fill(CANVAS, UTF_8, both));
  }

  @Test
  void moodleGetsFeedbackThatStaysText() throws IOException {
    String filled =
        fill(
            MOODLE,
            UTF_8,
            Marks.of("=Ana Li", "55", "", "<b>"),
            Marks.of("Bo Ng", "56", "", ""),
            Marks.of("Cy Fox", "57", "", ""));
    assertEquals(
        List.of(
            "Participant 55,'=Ana Li,50,100.00,Yes,-,1 of 2 done.<br>A: done<br>B: not done: &lt;b&gt;",
            "Participant 56,Bo Ng,,100.00,No,-,",
            "Participant 57,Cy Fox,100,100.00,Yes,-,- my own words"),
        filled.lines().skip(1).toList());
    assertEquals(List.of("Bo Ng (56) has a grade that cannot be changed."), notes);
  }

  /** The marking worker's test fills each of these gradebooks in a page too. */
  protected void beforeFilling(
      Path file, MarkSheet marks, Optional<String> column, Optional<Integer> passMark)
      throws IOException {}

  private String fill(String sheet, Charset encoding, MarkedHandIn... rows) throws IOException {
    Path file = Files.writeString(folder.resolve("grades.csv"), sheet, encoding);
    beforeFilling(file, Marks.sheet(rows), column, passMark);
    Gradebook gradebook = Marks.gradebook(file, column, Marks.AB);
    passMark.ifPresent(gradebook::passAt);
    notes = gradebook.fill(Marks.sheet(rows), replace);
    warning = gradebook.warning();
    gradebook.write(file);
    return Files.readString(file).substring(1).replace("\r", "");
  }

  private static List<String> gradesIn(String sheet) {
    return sheet.lines().skip(1).map(line -> line.replaceFirst(".*,(.*),10$", "$1")).toList();
  }

  private static void refused(String phrase, Executable work) {
    String message = assertThrows(TrackException.class, work).getMessage();
    assertTrue(message.contains(phrase), message);
  }
}
