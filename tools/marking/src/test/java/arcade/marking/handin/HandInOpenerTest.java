package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Edition;
import arcade.exercises.Exercises;
import arcade.marking.HandInFixtures;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.diff.FileDiff;
import arcade.track.files.Folders;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class HandInOpenerTest {
  private static final Track TRACK = Track.locate();
  private static final Program SHOOTER = TRACK.resolve("3");
  private static final HandInOpener MARKING = new HandInOpener(TRACK, SHOOTER.lesson());
  private static final HandInOpener PLAYING = new HandInOpener(TRACK);
  private static final Map<String, String> FRESH = Edition.today(SHOOTER).sources();
  private static final String SKETCH = "src/main/java/game/Sketch.java";

  @TempDir protected Path inbox;
  @TempDir protected Path elsewhere;
  private final List<OpenGame> opened = new ArrayList<>();

  @AfterEach
  void closeAll() {
    opened.forEach(OpenGame::close);
  }

  @Test
  void macZipGivesOnlyTheGameAndItsPictures() throws IOException {
    Path zip =
        HandInFixtures.zip(
            inbox.resolve("Ana.zip"),
            UTF_8,
            "__MACOSX/my game/" + SKETCH,
            "my game/.DS_Store",
            "my game/pom.xml",
            "my game/" + SKETCH,
            "my game/src/main/java/game/._Sketch.java",
            "my game/src/main/resources/mine.png",
            "my game/src/test/java/checks/MeteorCheck.java",
            "my game/target/classes/game/Sketch.class");
    OpenGame game = open(PLAYING, zip);
    assertEquals(List.of(SKETCH, "src/main/resources/mine.png"), filesOf(game));
    assertTrue(game.program().lesson().confined());
    game.close();
    assertFalse(Files.exists(game.program().lesson().folder()));
  }

  @Test
  void windowsZipMayHaveBackslashesAndNamesInACodePage() throws IOException {
    String name = ("Zoë/" + SKETCH).replace('/', '\\');
    Path zip = HandInFixtures.zip(inbox.resolve("Zoe.ZIP"), Charset.forName("IBM850"), name);
    assertEquals(List.of(SKETCH), filesOf(open(MARKING, zip)));
  }

  @Test
  void looseFilesFindTheirPlacesButTestsAreLeftOut() throws IOException {
    HandInFixtures.file(inbox.resolve("Sketch.java.txt"), "package game; class Sketch {}");
    HandInFixtures.file(inbox.resolve("Boss (2).java"), "package game.foes; class Boss {}");
    HandInFixtures.file(inbox.resolve("MyTest.java"), "import org.junit.jupiter.api.Test;");
    HandInFixtures.file(inbox.resolve("mine-1.png"), "");
    HandInFixtures.file(inbox.resolve("ufo-1.png"), "");
    assertEquals(
        List.of(
            SKETCH,
            "src/main/java/game/foes/Boss.java",
            "src/main/resources/mine-1.png",
            "src/main/resources/mine.png",
            "src/main/resources/ufo-1.png"),
        filesOf(open(MARKING, inbox)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "3"})
  void changedFilesAreLaidOverTheLessonThatTheyCameFrom(String lesson) throws IOException {
    Exercises exercises = new Exercises(TRACK.resolve(lesson).lesson());
    for (FileDiff file : exercises.solutionOf(exercises.named("meteor"))) {
      HandInFixtures.file(inbox.resolve(file.name().replace("game/", "")), file.newText());
    }
    for (HandInOpener opener : List.of(MARKING, PLAYING)) {
      OpenGame game = open(opener, inbox);
      game.program().compile();
      assertEquals(TRACK.resolve(lesson), game.origin().orElseThrow());
      assertEquals(List.of(), lowMarkCausesOf(game));
    }
  }

  @Test
  void oneFileOfADownloadBringsThatStudentsOthersAndTheLaterUploadCounts() throws IOException {
    HandInFixtures.file(
        inbox.resolve("li_7_99_Ufo.java"), "package game; class Ufo { int early; }");
    HandInFixtures.file(
        inbox.resolve("li_7_100_Ufo-1.java"), "package game; class Ufo { int late; }");
    HandInFixtures.file(inbox.resolve("ng_8_102_Boss.java"), "package game; class Boss {}");
    Path picture = HandInFixtures.file(inbox.resolve("li_7_101_mine.png"), "");
    OpenGame game = open(MARKING, picture);
    assertEquals(
        List.of("src/main/java/game/Ufo.java", "src/main/resources/mine.png"), filesOf(game));
    assertTrue(ufoOf(game).contains("late"));
    says(game.doubts(), "Ufo.java was handed in twice");
  }

  @Test
  void classThatWasDeletedOnPurposeStaysDeleted() throws IOException {
    String sketch = "package game; class Sketch { String s = \"Game\"; /* Game */ Box box; }";
    HandInFixtures.file(inbox.resolve("Sketch.java"), sketch);
    assertEquals(List.of("game/Box.java"), open(MARKING, inbox).borrowed());
  }

  @Test
  void newClassThatNothingUsesSuggestsAForgottenFile() throws IOException {
    HandInFixtures.file(inbox.resolve("Meteor.java"), "package game; class Meteor {}");
    says(lowMarkCausesOf(open(MARKING, inbox)), "Nothing uses Meteor");
  }

  @Test
  void classInAFileOfAnotherNameIsStillUsed() throws IOException {
    HandInFixtures.file(inbox.resolve("Homework.java"), FRESH.get("game/Ufo.java") + "// Mine.");
    assertEquals(List.of(), lowMarkCausesOf(open(MARKING, inbox)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "package shooter;"})
  void gameInAnotherPackageIsMovedAndMentioned(String line) throws IOException {
    for (Map.Entry<String, String> file : FRESH.entrySet()) {
      HandInFixtures.file(
          inbox.resolve(file.getKey()), file.getValue().replace("package game;", line));
    }
    OpenGame game = open(MARKING, inbox);
    game.program().compile();
    assertTrue(ufoOf(game).startsWith("package game;"));
    says(game.doubts(), "not in the package game");
  }

  @Test
  void fileThatAWholeGameLacksIsNamed() throws IOException {
    Files.delete(project("", "mine").resolve("Game.java"));
    says(lowMarkCausesOf(open(MARKING, inbox)), "but not Game.java");
  }

  @Test
  void richTextIsNamed() throws IOException {
    Files.writeString(project("", "mine").resolve("Bomb.java"), "{\\rtf1 class Bomb \\{\\}}");
    says(lowMarkCausesOf(open(MARKING, inbox)), "Bomb.java was not saved as plain text");
  }

  @Test
  void sourceIsReadWhicheverEditorSavedIt() throws IOException {
    Path home = project("", "mine");
    String text = "package game; class %s { String name = \"Espa\u00f1\"; }";
    Files.writeString(home.resolve("A.java"), text.formatted("A"), Charset.forName("windows-1252"));
    Files.writeString(home.resolve("B.java"), text.formatted("B"), Charset.forName("UTF-16"));
    Files.writeString(home.resolve("C.java"), "\uFEFF" + text.formatted("C"));
    Map<String, String> texts = open(MARKING, inbox).program().texts();
    assertEquals(text.formatted("A").replace('\u00f1', '\uFFFD'), texts.get("game/A.java"));
    assertEquals(text.formatted("B"), texts.get("game/B.java"));
    assertEquals(text.formatted("C"), texts.get("game/C.java"));
  }

  @Test
  void emptyFileIsNamed() throws IOException {
    Files.writeString(project("", "mine").resolve("Bomb.java"), "");
    says(lowMarkCausesOf(open(MARKING, inbox)), "Bomb.java is empty");
  }

  @Test
  void looseFileBesideAProjectIsToldFromIt() throws IOException {
    project("work/", "mine");
    HandInFixtures.file(inbox.resolve("work/Ufo.java"), FRESH.get("game/Ufo.java"));
    says(open(MARKING, inbox).doubts(), "work/src/main/java/game was used", "/work.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ufo - Copy", "Ufo (1)", "Ufo 2", "Copy of Ufo", "UfoOld", "Backup"})
  void strayIsLeftOutAndMentioned(String stray) throws IOException {
    Path home = project("", "mine");
    Files.writeString(home.resolve(stray + ".java"), FRESH.get("game/Ufo.java") + "int stray;");
    OpenGame game = open(MARKING, inbox);
    game.program().compile();
    says(game.doubts(), stray + ".java was left out");
  }

  @Test
  void ofTwoVersionsOneIsUsedAndBothAreNamed() throws IOException {
    project("backup/", "one, two, three");
    project("then/deeper/", "mine");
    OpenGame game = open(MARKING, inbox);
    assertTrue(ufoOf(game).contains("int mine;"));
    says(game.doubts(), "then/deeper was used, and not", "backup.");
  }

  @Test
  void ofTeamsVersionsTheLastIsUsedThoughItIsSmaller() throws IOException {
    project("Lesson 3/Version 9/", "one;\nint two;\nint three");
    project("Lesson 3/Version 10/", "mine");
    OpenGame game = open(MARKING, inbox);
    assertTrue(ufoOf(game).contains("int mine;"));
    says(game.doubts(), "Version 10 was used");
  }

  @Test
  void sameWorkTwiceIsNoDoubt() throws IOException {
    project("work/", "mine");
    HandInFixtures.zipOf(inbox.resolve("work"), inbox.resolve("work.zip"));
    assertEquals(List.of(), open(MARKING, inbox).doubts());
  }

  @Test
  void copyIsFoundInsideTheWholeTrack() throws IOException {
    for (Path lesson : TRACK.folders()) {
      FileUtils.copyDirectory(
          lesson.toFile(),
          inbox.resolve(lesson.getFileName()).toFile(),
          file -> !file.getName().equals("target"));
    }
    project("deep/down/", "mine");
    OpenGame game = open(MARKING, HandInFixtures.zipOf(inbox, elsewhere.resolve("Ana.zip")));
    assertTrue(ufoOf(game).contains("int mine;"));
    assertEquals(List.of(), game.doubts());
  }

  @Test
  void everyLessonAndStepIsKnownByItsSourcesAlone() throws IOException {
    for (Program program :
        TRACK.lessons().stream().flatMap(it -> it.programs().stream()).toList()) {
      Path folder = inbox.resolve(program.label());
      for (Map.Entry<String, String> file : Edition.today(program).sources().entrySet()) {
        HandInFixtures.file(folder.resolve(file.getKey()), file.getValue());
      }
      assertEquals(program, open(MARKING, folder).origin().orElseThrow());
    }
  }

  @Test
  void folderOrLooseFileIsConfinedToACopyAsAZipIs() throws IOException {
    Path ufo = project("", "mine").resolve("Ufo.java");
    for (Path handed : List.of(inbox, inbox.resolve("src"), ufo)) {
      Program played = open(PLAYING, handed).program();
      assertTrue(played.lesson().confined());
      assertFalse(played.sketchFile().startsWith(inbox));
    }
  }

  @Test
  void foldersBesideThePomKeepTheirNames() throws IOException {
    project("mine/", "mine");
    HandInFixtures.file(inbox.resolve("mine/levels/1.txt"), "");
    assertTrue(filesOf(open(MARKING, inbox)).contains("src/main/resources/levels/1.txt"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"../out.txt", "a/../../out.txt", "..\\out.txt", "C:\\out.txt"})
  void entryThatLeadsOutsideRefusesTheZip(String name) throws IOException {
    refused(HandInFixtures.zip(inbox.resolve("Eve.zip"), UTF_8, SKETCH, name), "leads outside");
  }

  @Test
  void entryCannotNameAnAbsolutePlace() throws IOException {
    Path outside = inbox.resolve("out.txt");
    refused(
        HandInFixtures.zip(inbox.resolve("Eve.zip"), UTF_8, outside.toString()), "leads outside");
    assertFalse(Files.exists(outside));
  }

  @Test
  void oversizedZipIsRefused() throws IOException {
    Path zip = inbox.resolve("Big.zip");
    try (RandomAccessFile file = new RandomAccessFile(zip.toFile(), "rw")) {
      file.setLength(50_000_001);
    }
    refused(zip, "over 50 MB");
  }

  @Test
  void zipOfTooManyFilesIsRefused() throws IOException {
    String[] names = IntStream.rangeClosed(0, 10_000).mapToObj(i -> "f" + i).toArray(String[]::new);
    refused(HandInFixtures.zip(inbox.resolve("Many.zip"), UTF_8, names), "over 10,000 files");
  }

  @Test
  void zipThatUnpacksTooLargeIsRefusedThoughItClaimsToBeSmall() throws IOException {
    Path zip = inbox.resolve("Bomb.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.setLevel(1);
      out.putNextEntry(new ZipEntry("z"));
      for (int megabytes = 0; megabytes < 201; megabytes++) {
        out.write(new byte[1_000_000]);
      }
    }
    // The size is 24 bytes into the directory's one record (47 bytes), before the ending (22).
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(ByteOrder.LITTLE_ENDIAN);
    int size = bytes.limit() - 22 - 47 + 24;
    assertEquals(201_000_000, bytes.getInt(size));
    Files.write(zip, bytes.putInt(size, 5).array());
    refused(zip, "unpacks to over 200 MB");
  }

  @Test
  void limitsAreSharedByTheZipsInAZip() throws IOException {
    String[] names = IntStream.range(0, 6_000).mapToObj(i -> "f" + i).toArray(String[]::new);
    Files.copy(HandInFixtures.zip(inbox.resolve("a.zip"), UTF_8, names), inbox.resolve("b.zip"));
    refused(HandInFixtures.zipOf(inbox, elsewhere.resolve("Both.zip")), "over 10,000 files");
  }

  @Test
  void whatIsNoGameIsNamed() throws IOException {
    refused(HandInFixtures.file(inbox.resolve("Al/game.docx"), "").getParent(), "only game.docx");
    refused(
        HandInFixtures.file(inbox.resolve("Cy/Pong.pde"), "").getParent(), "Pong.pde is a sketch");
    refused(HandInFixtures.file(inbox.resolve("Bo.zip"), "a letter"), "cannot be opened");
    refused(HandInFixtures.file(inbox.resolve("Cy.rar"), ""), "Only a zip");
    Path zip = HandInFixtures.zip(inbox.resolve("Di.zip"), UTF_8, SKETCH);
    byte[] bytes = Files.readAllBytes(zip);
    bytes[30 + SKETCH.length() + 5] ^= 4;
    refused(Files.write(zip, bytes), "damaged");
  }

  /** The sources of a copy whose Ufo has one more field. Returns their folder. */
  private Path project(String folder, String field) throws IOException {
    Path java = inbox.resolve(folder + "src/main/java");
    for (Map.Entry<String, String> file : FRESH.entrySet()) {
      String text = file.getValue().replaceFirst("class Ufo .*", "$0\nint " + field + ";");
      HandInFixtures.file(java.resolve(file.getKey()), text);
    }
    return java.resolve("game");
  }

  private OpenGame open(HandInOpener opener, Path handed) throws IOException {
    opened.add(opener.open(HandIn.at(handed)));
    return opened.get(opened.size() - 1);
  }

  private void refused(Path handed, String phrase) {
    says(
        List.of(
            assertThrows(UnusableHandInException.class, () -> open(MARKING, handed)).getMessage()),
        phrase);
  }

  private static void says(List<String> notes, String... phrases) {
    assertEquals(1, notes.size(), notes::toString);
    for (String phrase : phrases) {
      assertTrue(notes.get(0).contains(phrase), notes::toString);
    }
  }

  private static List<String> lowMarkCausesOf(OpenGame game) {
    return game.assembled().orElseThrow().lowMarkCauses();
  }

  private static String ufoOf(OpenGame game) {
    return Sources.read(game.program().sketchFile().resolveSibling("Ufo.java"));
  }

  private static List<String> filesOf(OpenGame game) {
    return Folders.files(game.program().lesson().folder()).keySet().stream()
        .filter(name -> game.borrowed().stream().noneMatch(name::endsWith))
        .toList();
  }
}
