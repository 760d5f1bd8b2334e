package arcade.window;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.CrashReplay;
import arcade.headless.Key;
import arcade.help.ProblemReport;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import arcade.session.SessionCommand;
import arcade.session.SessionStatus;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Live editing and rewind, as a student meets them. */
class SessionTest {
  private static final String WALKER =
      """
      int x;
      public void draw() { background(0); x += keyPressed ? 10 : 1; text("x " + x, x, 50); }
      """;

  @TempDir Path folder;

  @Test
  void aCrashGetsItsValuesInIdleTime() throws IOException {
    SessionFixture game =
        SessionFixture.playing(
            folder,
            "String[] names = new String[9]; public void draw() { names[frameCount].notify(); }");
    game.session.with(CrashReplay.forSession(List.of()));
    game.play(1).settle();
    game.settle();
    String values = "names[frameCount] is null, with frameCount = 1.";
    assertEquals(values, game.status.problem().parts().get(1).text());
    assertEquals(List.of(values), game.terminal.subList(1, game.terminal.size()));
  }

  @Test
  void aSavePlaysThePastAgainWithTheSameKeys() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(5);
    fixture.session.input(new Input.Down(Key.SPACE));
    fixture.play(3).save(WALKER.replace("10", "20"));
    assertEquals("x 65", fixture.text());
    assertEquals("Past changed from frame 6. F5 starts afresh.", fixture.status.message());
    assertEquals(9, fixture.play(1).status.frame());
    assertEquals("x 1", fixture.use(SessionCommand.RESTART).play(1).text());
  }

  @Test
  void aSaveThatChangesTheOnlyFrameSaysSo() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(1);
    fixture.save(WALKER.replace("50", "60"));
    assertEquals("New code. This frame changed.", fixture.status.message());
  }

  @Test
  void anyChangeIsTaken() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(4);
    fixture.save(
        """
        class Hat { int size = 2; } Hat hat = new Hat(); PImage dot;
        public void settings() { size(40, 30); }
        public void draw() { text("hat " + hat.size++, 0, 0); if (dot != null) image(dot, 0, 0); }
        public void setup() { dot = loadImage("dot.png"); }
        """);
    assertEquals("hat 5", fixture.text());
    assertEquals(40, fixture.width);

    BufferedImage dot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    dot.setRGB(0, 0, 0xFF123456);
    ImageIO.write(
        dot, "png", Files.createDirectory(folder.resolve("data")).resolve("dot.png").toFile());
    fixture.takeSaves();
    assertEquals(0xFF123456, fixture.pixels[0]);
  }

  @Test
  void theGameStandsStillWhileItsWindowIsNotInFront() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER);
    fixture.session.input(new Input.Down(Key.SPACE));
    fixture.play(2).session.input(new Input.Focus(false));
    fixture.play(5).save(WALKER.replace("x \"", "at \""));
    assertEquals("at 20", fixture.play(5).text());
    fixture.session.input(new Input.Focus(true));
    assertEquals("at 21", fixture.play(1).text(), "The key came up unheard.");
  }

  @Test
  void aCompileErrorLeavesTheOldGame() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(3);
    fixture.save(WALKER.replace("int x;", "int x = lost;\nint y = gone;"));
    assertTrue(fixture.status.problem().text().matches("(?s)Sketch.java:2: error.*\nHelp: .*"));
    assertFalse(fixture.status.problem().text().contains("gone"));
    assertTrue(fixture.terminal.get(0).contains("gone"));
    assertEquals("x 4", fixture.play(1).text());
    fixture.save(WALKER);
    assertEquals("", fixture.status.problem().text());
  }

  @Test
  void aCrashInThePastStopsThereAndTheNextSaveCarriesOn() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(9);
    fixture.save(WALKER.replace("background(0);", "background(1 / (3 - x));"));
    assertEquals(4, fixture.status.frame());
    assertTrue(
        fixture.status.problem().text().contains("Sketch.java:3"), fixture.status.problem()::text);
    assertEquals(1, fixture.session.game().exitCode());

    fixture.save(WALKER.replace("background(0);", "background(x > 6 ? 9 : 0);"));
    assertEquals("x 9", fixture.text());
    assertEquals("Past changed from frame 8. F5 starts afresh.", fixture.status.message());
    assertTrue(fixture.session.isPlaying());
  }

  @Test
  void aCrashInThePastComesWithWhatItsFramePrinted() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(9);
    fixture.save(WALKER.replace("background(0);", "println(\"é\" + x); background(1 / (3 - x));"));
    assertEquals(List.of("é3", fixture.status.problem().text()), fixture.terminal);
  }

  @Test
  void aSketchThatCannotBeMadeIsMendedByASave() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(folder, "int[] none = new int[-1];").use(SessionCommand.INSPECT);
    fixture
        .use(SessionCommand.BACK)
        .use(SessionCommand.FORWARD)
        .use(SessionCommand.PAUSE)
        .save(WALKER);
    assertEquals("x 1", fixture.use(SessionCommand.FORWARD).text());
  }

  @Test
  void aQuickSaveStillGetsItsWarnings() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER);
    fixture.save(WALKER + " ");
    fixture.save(WALKER.replace("background(0);", "if (x > 3); background(0);"));
    fixture.reloader.printWarnings();
    assertEquals(1, fixture.terminal.stream().filter(it -> it.contains("warning:")).count());
  }

  @Test
  void playingOnFromThePastForgetsTheFuture() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(folder, WALKER)
            .play(700)
            .use(SessionCommand.BACK)
            .use(SessionCommand.BACK);
    assertEquals("x 698", fixture.text());
    assertEquals("x 699", fixture.use(SessionCommand.FORWARD).text());
    fixture.session.seek(10);
    fixture.settle();
    assertEquals(
        new SessionStatus("Click a thing to look inside it.", ProblemReport.NONE, 10, 700, true),
        fixture.status);
    fixture.use(SessionCommand.PAUSE).session.input(new Input.Down(Key.SPACE));
    assertEquals("x 30", fixture.play(2).text());
    assertEquals(12, fixture.status.length());
  }

  @Test
  void aPictureThatIsNeverClearedIsRewoundToo() throws IOException {
    SessionFixture fixture =
        SessionFixture.playing(folder, "public void draw() { circle(random(99), random(99), 9); }");
    int[] before = fixture.play(20).pixels;
    assertArrayEquals(before, fixture.play(1).use(SessionCommand.BACK).pixels);
  }

  @Test
  void theRecordingIsOfTheGameOnShow() throws IOException {
    SessionFixture fixture = SessionFixture.playing(folder, WALKER).play(5);
    fixture.session.input(new Input.Down(Key.SPACE));
    fixture.play(5).use(SessionCommand.BACK).save(WALKER.replace("10", "3"));
    Game shown = fixture.session.game();
    Runner replay =
        new Runner(shown.code(), fixture.session.runner().recording(), List.of()).withDigests();
    replay.start().seek(Integer.MAX_VALUE, frame -> true);
    assertEquals(9, replay.game().frame());
    assertEquals(shown.digests().toString(), replay.game().digests().toString());
  }

  @Test
  void whatTheGameSavesIsNoEditAndIsNotSavedTwice() throws IOException {
    String diarist =
        """
        public void draw() {
          String[] old = loadStrings("diary.txt");
          saveStrings("data/diary.txt", append(old, "day"));
          text("days " + old.length, 0, 0);
        }
        """;
    Path diary = Files.createDirectory(folder.resolve("data")).resolve("diary.txt");
    Files.writeString(diary, "first\n");
    SessionFixture fixture = SessionFixture.playing(folder, diarist).play(3);
    fixture.takeSaves();
    assertEquals(List.of(), fixture.terminal);
    fixture.save(diarist.replace("days", "nights"));
    assertEquals("nights 3", fixture.text());
    assertEquals(4, Files.readAllLines(diary).size());
  }

  @Test
  void aPlayThatIsOnlyWatchedOpensAtItsEndAndGetsNoKey() throws IOException {
    Recording held =
        new Recording(7, 6, List.of(new Recording.Event(5, new Input.Down(Key.SPACE))));
    SessionFixture fixture = new SessionFixture(folder, WALKER, held);
    fixture.session.watchOnly().start();
    fixture.settle();
    assertEquals("x 24", fixture.use(SessionCommand.FORWARD).text());
    assertEquals("x 14", fixture.use(SessionCommand.BACK).text());
    assertEquals(
        "x 24", fixture.use(SessionCommand.PAUSE).play(9).text(), "The check still holds its key.");

    fixture.use(SessionCommand.PAUSE).play(2).session.input(new Input.Down(Key.A));
    assertEquals("x 24", fixture.play(9).text());
    assertEquals(
        new SessionStatus(
            "Here it failed. Click a thing, or go back.", ProblemReport.NONE, 6, 6, true),
        fixture.status);
  }
}
