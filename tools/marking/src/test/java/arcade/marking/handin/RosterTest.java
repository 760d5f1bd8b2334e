package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.HandInFixtures;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

public class RosterTest {
  @TempDir protected Path inbox;
  @TempDir protected Path elsewhere;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          li_LATE_71_9004_Game-1.java|li_LATE_71_9005_Ufo.java|li_72_text.html => li (71)|li (72)
          müllerzoë_7_8_my_2_3_game.zip|o-neil2_8_link.html => müllerzoë (7)|o-neil2 (8)
          anon_Xy12z_9004_Game.java|LATE_anon_a1b2c_9005_x.zip => anon_a1b2c|anon_Xy12z
          A Li_55_assignsubmission_file/w.zip|A Li_55_assignsubmission_onlinetext/o.html => A Li (55)
          A Li_55_assignsubmission_file_/w.zip|Bo_56_assignsubmission_file_w.zip => A Li (55)|Bo (56)
          Ana/x|Ana.zip|bo.zip|Cy.tar.gz|__MACOSX/x|.DS_Store|list.pdf => Ana|bo|Cy
          Ana - Game.java|Ana - Ufo.java|Bo_Game.java => Ana|Bo
          download/period 3/Ana/src/x|download/period 3/Bo.zip|notes.txt => Ana|Bo
          class/Ana-shooter/x|class/Bo-shooter/x => Ana-shooter|Bo-shooter
          one/a_1_2_x.zip|one/b_3_4_x.zip|two/c_5_6_x.zip|two/d_7_8_x.zip|Eve/x => a (1)|b (3)|c (5)|d (7)|Eve
          Ana/my-shooter/src/x|Ana/my-shooter old/src/x|Ana/final.zip => Ana
          Ana/work/src/x|Ana/work/docs/x|Ana/work/pom.xml => Ana
          Ana/alpha/src/x|Ana/beta/deeper/src/x => Ana
          Ana/Pictures/x|Ana/Second try/src/x|Ana/lesson03-mine/src/x => Ana
          year 10/ana/x|year 10/bo/x => ana|bo
          anon_a1B2c_1_x.zip|anon_a1b2c_2_x.zip|team_2_71_9001_x.zip => anon_a1b2c|anon_a1B2c|team_2 (71)
          Student Work/Submitted files/Ana Li/Lesson 3/Version 1/x|Student Work/Submitted files/bo/Lesson 3/Version 1/x|Student Work/Working files/Cy/Lesson 3/x => Ana Li|bo
          Submitted files/Ana Li/Meteors/Version 1/x|Submitted files/Ana Li/Turtles/Version 1/x => Ana Li
          Meteors/my-lesson3.zip|Meteors/my-lesson3(1).zip|Meteors/my-lesson3(2).zip => my-lesson3|my-lesson3(1)|my-lesson3(2)
          Period 1/my-sea.zip|Period 1/my-sea (1).zip|Period 2/my-sea.zip|Period 2/my-sea(2).zip => my-sea (1)|my-sea(2)|Period 1/my-sea|Period 2/my-sea
          Lesson 3/my-lesson3 - Ana Li.zip|Lesson 3/my-sea - Bo(1).zip => Ana Li|Bo
          Ana/my-sea.zip|Ana/my-sea (1).zip => Ana
          Ana/x|Bo/x|Sketch.java => Ana|Bo
          10b/ana/x|10b/bo/x => ana|bo
          Period 1/Ana/x|Period 1/Bo/x|Period 2/Cy/x|Period 2/Di/x|Eve/x => Ana|Bo|Cy|Di|Eve
          Ana/src/x|Ana/shot_20300501_1200_a.png|Ana/shot_20300502_0900_a.png|Bo/x => Ana|Bo
          """)
  void everyStudentHasOneHandInWhetherZippedOrNot(String files, String students)
      throws IOException {
    Path zip = HandInFixtures.zip(elsewhere.resolve("class.zip"), UTF_8, files.split("\\|"));
    Path zipInAFolder = zip.getParent();
    handIn(files.split("\\|"));
    for (Path place : List.of(inbox, zip)) {
      assertEquals(List.of(students.split("\\|")), studentsIn(place), place.toString());
    }
    if (students.contains("|") && !students.contains("Eve")) {
      assertEquals(List.of(students.split("\\|")), studentsIn(zipInAFolder));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/main/java/game/Sketch.java", "Game.java", "main/java/game/A.java"})
  void oneGameIsNoClass(String file) throws IOException {
    handIn(file);
    String message = assertThrows(TrackException.class, () -> studentsIn(inbox)).getMessage();
    assertTrue(message.contains("one student's game"), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          Meteors/Ana/x|Meteors/bo/x => Ana|bo
          Period 3/Ana/x => Ana
          Ana/my-shooter/src/x => Ana
          Ana/src/x|Ana/pom.xml => Ana
          Ana Li_55_assignsubmission_file/a/x|Ana Li_55_assignsubmission_file/b/x => Ana Li (55)
          Meteors/liana_71_9_Game.java => liana (71)
          Ana - Game.java => Ana
          """)
  void oneThingDroppedOnAPageIsTheClassUnlessItIsOneStudentsWork(String files, String students)
      throws IOException {
    for (String file : files.split("\\|")) {
      HandInFixtures.file(elsewhere.resolve(file), "");
    }
    try (Roster roster = Roster.ofDropped(new DiskNode(elsewhere))) {
      assertEquals(
          List.of(students.split("\\|")),
          roster.handIns().stream().map(it -> it.student().toString()).toList());
    }
  }

  @Test
  void whatIsUnsureIsSaid() throws IOException {
    handIn("Ana.zip", "Ana (1).zip", "list.pdf", "checks/A.java");
    try (Roster roster = Roster.read(inbox, file -> file.endsWith("checks"))) {
      assertEquals(List.of("list.pdf"), roster.passedOver());
      assertEquals(
          List.of(
              List.of("This may be the same student as Ana (1)."),
              List.of("This may be the same student as Ana.")),
          roster.handIns().stream().map(HandIn::doubts).toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          Ana Li.zip|Li_Ana/x => the same student
          Ana.zip|Ana_v2.zip => the same student
          Ana Li.zip|liana_71_9_a.zip => the same student
          my-sea.zip|my-sea(1).zip => Nothing says whose
          Ana/Monday/x|Ana/Tuesday/x => Ana was taken for a class
          class a/Ana/x|class a/Bo/x|class b/Ana/x|class b/Cy/x => class a and class b
          """)
  void rowThatMayNotBeOneStudentSaysSo(String files, String phrase) throws IOException {
    handIn(files.split("\\|"));
    try (Roster roster = Roster.read(inbox, file -> false)) {
      List<String> doubts = roster.handIns().get(0).doubts();
      assertTrue(doubts.size() == 1 && doubts.get(0).contains(phrase), doubts::toString);
    }
  }

  @Test
  void looseFileIsWhoseItsNameSaysApartFromItsClass() throws IOException {
    for (String name :
        List.of("Game - Ana Li", "Game_Bo", "cy-Game", "Di", "Copy of Game", "Game (1)")) {
      HandInFixtures.file(inbox.resolve(name + ".java"), "package game; class Game {}");
    }
    HandInFixtures.file(inbox.resolve("Ufo - Ana Li.java"), "package game; class Ufo {}");
    assertEquals(List.of("Ana Li", "Bo", "cy", "Di"), studentsIn(inbox));
  }

  @Test
  void classZipBesideItsUnpackedFolderIsOneClass() throws IOException {
    handIn("stuff/Ana/x", "stuff/Bo/x");
    HandInFixtures.zipOf(inbox.resolve("stuff"), inbox.resolve("stuff.zip"));
    try (Roster roster = Roster.read(inbox, file -> false)) {
      assertEquals(
          List.of(List.of(), List.of()), roster.handIns().stream().map(HandIn::doubts).toList());
    }
  }

  @Test
  void oneStudentIsFoundByNameOrIdButNeverGuessed() throws IOException {
    handIn("lizoë_71_1_a.zip", "lizoë_72_2_a.zip", "Bo Ng_5_assignsubmission_file/a.zip");
    try (Roster roster = Roster.read(inbox, file -> false)) {
      assertEquals("72", roster.named("72").student().id());
      for (String word : List.of("ng, bo", "Bo Ng (5)", "Bo Ng_5_assignsubmission_file")) {
        assertEquals("5", roster.named(word).student().id());
      }
      for (String word : List.of("Li Zoe", "Bo", "")) {
        assertThrows(TrackException.class, () -> roster.named(word));
      }
    }
  }

  @Test
  void canvasNameIsFoundAsPeopleWriteIt() throws IOException {
    handIn("kimhana_78_1_a.zip", "vandamjan_79_2_a.zip");
    try (Roster roster = Roster.read(inbox, file -> false)) {
      assertEquals("78", roster.named("Hana Kim").student().id());
      assertEquals("79", roster.named("Jan van Dam").student().id());
    }
  }

  @Test
  void typedNameCountsOnlyWhereNothingElseGivesOne() throws IOException {
    download("Meteors/my-lesson3(1).zip", "\uFEFFAna Li\r\nmore");
    download("Meteors/rocks - Bo Ng.zip", "Bo Ng");
    download("Meteors/my-sea - Cy - Cyrus Fox.zip", "Cy");
    download("Meteors/Di Poe.zip", "Ed Yu");
    download("Meteors/my-sea.zip", "<b>flo_7_8_x.zip");
    assertEquals(
        Map.of(
            "Ana Li", "",
            "Bo Ng", "",
            "Cyrus Fox", "The name that was typed into the work is \"Cy\".",
            "Di Poe", "The name that was typed into the work is \"Ed Yu\".",
            "<b>flo 7 8 x.zip", ""),
        doubts());
  }

  @Test
  void typedNameNeverTakesOrJoinsAClassmates() throws IOException {
    download("Ana Li.zip", "Ana");
    download("my-sea - Li Ana.zip", "Li Ana");
    download("my-sea.zip", "Bo Ng");
    download("my-sea(1).zip", "Bo Ng");
    Map<String, String> doubts = doubts();
    assertEquals("", doubts.remove("Ana Li"));
    assertEquals(
        Set.of("Li Ana (my-sea - Li Ana.zip)", "Bo Ng (my-sea.zip)", "Bo Ng (my-sea(1).zip)"),
        doubts.keySet());
    doubts.values().forEach(it -> assertTrue(it.contains("gets no grade"), it));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "anon_a1B2c_9002_",
        "Participant_5_assignsubmission_file/",
        "Red Rockets_3_assignsubmission_file/"
      })
  void typedNameIsNeverShownWhereMarkingMayBeAnonymous(String start) throws IOException {
    download(start + "my-sea - Ana Li.zip", "Ana Li");
    assertFalse(doubts().toString().contains("Ana"), doubts()::toString);
    try (Roster roster = Roster.read(inbox, file -> false)) {
      assertEquals(
          "a.zip/x, not a/y",
          roster.handIns().get(0).withoutHiddenName("a - Ana.zip/x, not a - Ana Li/y"));
    }
  }

  @Test
  void typedNameThatIsNotTheSchoolsIsSaid() throws IOException {
    download("liana_71_1_a.zip", "Ana");
    download("Bo Ng_5_assignsubmission_file/a.zip", "Ana Li");
    assertEquals(
        Map.of(
            "liana (71)", "", "Bo Ng (5)", "The name that was typed into the work is \"Ana Li\"."),
        doubts());
  }

  private void download(String file, String typed) throws IOException {
    Files.createDirectories(inbox.resolve(file).getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(inbox.resolve(file)))) {
      zip.putNextEntry(new ZipEntry("project/.arcade/student.txt"));
      zip.write(typed.getBytes(UTF_8));
    }
  }

  private Map<String, String> doubts() throws IOException {
    Map<String, String> doubts = new HashMap<>();
    try (Roster roster = Roster.read(inbox, file -> false)) {
      roster
          .handIns()
          .forEach(it -> doubts.put(it.student().toString(), String.join(" ", it.doubts())));
    }
    return doubts;
  }

  private void handIn(String... files) throws IOException {
    for (String file : files) {
      HandInFixtures.file(inbox.resolve(file), "");
    }
  }

  private static List<String> studentsIn(Path place) throws IOException {
    try (Roster roster = Roster.read(place, file -> false)) {
      return roster.handIns().stream().map(it -> it.student().toString()).toList();
    }
  }
}
