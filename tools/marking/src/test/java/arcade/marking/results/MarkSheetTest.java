package arcade.marking.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class MarkSheetTest {
  private static final String NEW_COLUMNS = ",Comment to student,Calculated,Version marked";

  @TempDir protected Path folder;

  @Test
  void sheetHasAByteOrderMarkAndKeepsAccentsCommasAndQuotes() throws IOException {
    assertEquals(
        "\uFEFFStudent,Done,A,B,Out of,ID,Look at"
            + NEW_COLUMNS
            + "\r\n"
            + "\"Núñez, Zoë\",1,done,\"not done: Said \"\"no\"\" Help: Say yes.\",2,71,,,1,ab #\r\n",
        text(Marks.sheet(Marks.of("Núñez, Zoë", "71", "", "Said\t\"no\"\nHelp: Say yes."))));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"=1+1,'=1+1", "+1,'+1", "-1,'-1", "@A1,'@A1", "a;=1,a;'=1", "Jo-Ann,Jo-Ann"})
  void nameLikeAFormulaStaysTextAndIsFoundAgain(String name, String cell) throws IOException {
    MarkSheet again = earlier(text(Marks.sheet(Marks.of(name, "", "no", "no"))));
    again.put(Marks.of(name, "", "", ""));
    assertEquals(List.of(cell + ",2,done,done,2,,,,2,ab #"), text(again).lines().skip(1).toList());
  }

  @Test
  void lateHandInKeepsAllThatTheTeacherAdded() throws IOException {
    MarkSheet sheet =
        earlier(
            """
            Student;Done;A;B;Out of;ID;Look at;Remark
            Ana;1,5;done;not done: no;2;7;;nearly
            Cy;0;not done: no;not done: no;2;9;Not marked.;was ill
            ;;;;;;;see me
            """);
    sheet.put(Marks.of("cy", "", "", ""));
    assertEquals(
        List.of(
            "Ana,\"1,5\",done,not done: no,2,7,,nearly,,1,",
            "Cy,2,done,done,2,9,,was ill,,2,ab #",
            "\"\",,,,,,,see me,,,"),
        text(sheet).lines().skip(1).toList());
    assertEquals(List.of(false, true), sheet.rows().stream().map(MarkRow::isNew).toList());
  }

  @Test
  void marksOfTheFirstReleaseOpenWhole() throws IOException {
    Path file = Marks.released("marks-v1.csv");
    List<String> before = Files.readAllLines(file);
    List<String> titles = List.of(before.get(0).split(",")).subList(2, 6);
    MarkSheet sheet = MarkSheet.read(file, new MarkScheme("ab", titles, List.of(), 0));
    sheet.put(Marks.of("Bo Ng", "56", "", "", "", ""));
    assertEquals(
        List.of(
            before.get(0) + ",Out of,ID,Look at" + NEW_COLUMNS,
            before.get(1) + ",4,,,,0,",
            "Bo Ng,4,done,done,done,done,4,56,,,4,ab #",
            before.get(4) + ",4,,,,0,"),
        text(sheet).lines().toList());
  }

  @Test
  void spaceAfterEachCommaHidesNoRowAndNoFlag() throws IOException {
    MarkRow row =
        earlier("Student, Done, A, B, Look at\nAna, 2, done, done, Not marked.\n").rows().get(0);
    assertEquals("Ana", row.student().name());
    assertFalse(row.isMarked());
  }

  @Test
  void marksOfOtherChecksAreNotMixedIn() {
    assertThrows(TrackException.class, () -> earlier("Student,Done,C\nAna,1,done\n"));
  }

  @Test
  void gradebookIsNoMarksFile() throws IOException {
    Path file = folder.resolve("a.csv");
    assertFalse(MarkSheet.KIND.recognises().test(Files.writeString(file, "Student,ID,Section\n")));
    assertTrue(
        MarkSheet.KIND.recognises().test(Files.writeString(file, "Year 10\nStudent;Done;A\n")));
  }

  private MarkSheet earlier(String text) throws IOException {
    return MarkSheet.read(Files.writeString(folder.resolve("earlier.csv"), text), Marks.AB);
  }

  private String text(MarkSheet sheet) throws IOException {
    sheet.write(folder.resolve("marks.csv"));
    return Files.readString(folder.resolve("marks.csv")).replaceAll(",ab \\w{6}", ",ab #");
  }
}
