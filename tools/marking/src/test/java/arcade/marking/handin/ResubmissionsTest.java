package arcade.marking.handin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.HandInFixtures;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What else a folder of Google Drive holds: earlier zips, and the file that was posted. */
class ResubmissionsTest {
  @TempDir Path inbox;
  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({"1, 3, 2, Ana Li(1).zip", "3, 1, 2, Ana Li.zip", "2, 2, 3, Ana Li(2).zip"})
  void newestVersionOfOneProjectIsMarked(int first, int second, int third, String newest)
      throws IOException {
    download("my-sea - Ana Li.zip", "p", "'a':" + first, "" + first);
    download("my-sea - Ana Li(1).zip", "p", "'a':" + second, "" + second);
    download("my-sea - Ana Li(2).zip", "p", "'a':" + third, "" + third);
    List<HandIn> handIns = handIns();
    assertEquals(List.of("Ana Li"), namesOf(handIns));
    assertEquals("my-sea - " + newest, handIns.get(0).fileIfNamedAsTyped().orElseThrow());
    assertTrue(handIns.get(0).doubts().get(0).contains("marked: my-sea - " + newest + ", and not"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "p | 'a':2,'b':1,'c':1 | new | 1",
        "p | 'a':2,'b':1       | old | 1",
        "p | 'a':2,'b':1       | new | 2",
        "p | 'a':2,'c':5       | new | 2",
        "q | 'a':3,'b':1       | new | 2"
      })
  void namesakesStayApartUnlessOneHasEveryEditOfTheOther(
      String identity, String history, String code, int rows) throws IOException {
    download("my-sea.zip", "p", "'a':2,'b':1", "old");
    download("my-sea(1).zip", identity, history, code);
    assertEquals(rows, handIns().size());
  }

  @Test
  void lastNamesakeGetsItsNameBack() throws IOException {
    for (String identity : List.of("1", "2", "3")) {
      download("my-sea(" + identity + ").zip", identity, "'a':1", "");
    }
    List<HandIn> all = handIns();
    HandIn.restoreNames(all.subList(0, 2));
    assertEquals("Ana Li (my-sea(1).zip)", all.get(0).student().name());
    HandIn.restoreNames(all.subList(0, 1));
    assertEquals("Ana Li", all.get(0).student().name());
    assertEquals(List.of(), all.get(0).doubts());
  }

  @Test
  void assignmentsOwnFileIsNoStudentAndNoWork() throws IOException {
    Path posted = scratch.resolve("posted");
    HandInFixtures.solvedShooter(posted.resolve("starter"), 0);
    HandInFixtures.file(posted.resolve("assignment.txt"), "");
    List<String> nobodys = List.of("FOR THE CLASS - Bonus (1)", "homework", "TEACHER ONLY - Bonus");
    for (String name : nobodys) {
      HandInFixtures.zipOf(posted, inbox.resolve(name + ".zip"));
    }
    for (String name : List.of("Eve Ash", "ngbo_7_8_FOR THE CLASS - Bonus")) {
      HandInFixtures.zipOf(posted, inbox.resolve(name + ".zip"));
    }
    Track track = Track.locate();
    HandInOpener opener = new HandInOpener(track, track.resolve("3").lesson());
    try (Roster roster = Roster.read(inbox, file -> false)) {
      assertEquals(List.of("Eve Ash", "ngbo"), namesOf(roster.handIns()));
      assertEquals(
          nobodys.stream().map(it -> it + ".zip (the assignment's own file)").toList(),
          roster.passedOver());
      for (HandIn handIn : roster.handIns()) {
        Exception why = assertThrows(UnusableHandInException.class, () -> opener.open(handIn));
        assertTrue(why.getMessage().contains("the file that was posted"), why::getMessage);
      }
    }
  }

  private void download(String file, String identity, String history, String code)
      throws IOException {
    Path folder = Files.createTempDirectory(scratch, "zip");
    String json = "{'format':2,'identity':'%s','history':{%s}}".formatted(identity, history);
    HandInFixtures.file(folder.resolve("my-sea/.arcade/project.json"), json.replace('\'', '"'));
    HandInFixtures.file(folder.resolve("my-sea/.arcade/student.txt"), "Ana Li");
    HandInFixtures.file(folder.resolve("my-sea/src/Game.java"), code);
    HandInFixtures.zipOf(folder, inbox.resolve(file));
  }

  private List<HandIn> handIns() throws IOException {
    try (Roster roster = Roster.read(inbox, file -> false)) {
      return roster.handIns();
    }
  }

  private static List<String> namesOf(List<HandIn> handIns) {
    return handIns.stream().map(it -> it.student().name()).toList();
  }
}
