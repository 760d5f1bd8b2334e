package arcade.window;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Key;
import arcade.runner.Game;
import arcade.runner.Input;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.session.Status;
import arcade.session.Tool;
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
  void aSavePlaysThePastAgainWithTheSameKeys() throws IOException {
    Desk desk = Desk.playing(folder, WALKER).play(5);
    desk.session.input(new Input.Down(Key.SPACE));
    desk.play(3).save(WALKER.replace("10", "20"));
    assertEquals("x 65", desk.text());
    assertEquals("Past changed from frame 6. F5 starts afresh.", desk.status.news());
    assertEquals(9, desk.play(1).status.frame());
    assertEquals("x 1", desk.use(Tool.RESTART).play(1).text());
  }

  @Test
  void anyChangeIsTaken() throws IOException {
    Desk desk = Desk.playing(folder, WALKER).play(4);
    desk.save(
        """
        class Hat { int size = 2; } Hat hat = new Hat(); PImage dot;
        public void settings() { size(40, 30); }
        public void draw() { text("hat " + hat.size++, 0, 0); if (dot != null) image(dot, 0, 0); }
        public void setup() { dot = loadImage("dot.png"); }
        """);
    assertEquals("hat 5", desk.text());
    assertEquals(40, desk.width);

    BufferedImage dot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    dot.setRGB(0, 0, 0xFF123456);
    ImageIO.write(
        dot, "png", Files.createDirectory(folder.resolve("data")).resolve("dot.png").toFile());
    desk.takeSaves();
    assertEquals(0xFF123456, desk.pixels[0]);
  }

  @Test
  void theGameStandsStillWhileItsWindowIsNotInFront() throws IOException {
    Desk desk = Desk.playing(folder, WALKER);
    desk.session.input(new Input.Down(Key.SPACE));
    desk.play(2).session.input(new Input.Focus(false));
    desk.play(5).save(WALKER.replace("x \"", "at \""));
    assertEquals("at 20", desk.play(5).text());
    desk.session.input(new Input.Focus(true));
    assertEquals("at 21", desk.play(1).text(), "The key came up unheard.");
  }

  @Test
  void aCompileErrorLeavesTheOldGame() throws IOException {
    Desk desk = Desk.playing(folder, WALKER).play(3);
    desk.save(WALKER.replace("int x;", "int x = lost;\nint y = gone;"));
    assertTrue(desk.status.problem().matches("(?s)Sketch.java:2: error.*\nHelp: .*"));
    assertFalse(desk.status.problem().contains("gone"));
    assertTrue(desk.terminal.get(0).contains("gone"));
    assertEquals("x 4", desk.play(1).text());
    desk.save(WALKER);
    assertEquals("", desk.status.problem());
  }

  @Test
  void aCrashInThePastStopsThereAndTheNextSaveCarriesOn() throws IOException {
    Desk desk = Desk.playing(folder, WALKER).play(9);
    desk.save(WALKER.replace("background(0);", "background(1 / (3 - x));"));
    assertEquals(4, desk.status.frame());
    assertTrue(desk.status.problem().contains("Sketch.java:3"), desk.status::problem);
    assertEquals(1, desk.session.game().exitCode());

    desk.save(WALKER.replace("background(0);", "background(x > 6 ? 9 : 0);"));
    assertEquals("x 9", desk.text());
    assertEquals("Past changed from frame 8. F5 starts afresh.", desk.status.news());
    assertTrue(desk.session.isPlaying());
  }

  @Test
  void aSketchThatCannotBeMadeIsMendedByASave() throws IOException {
    Desk desk = Desk.playing(folder, "int[] none = new int[-1];").use(Tool.INSPECT);
    desk.use(Tool.BACK).use(Tool.FORWARD).use(Tool.PAUSE).save(WALKER);
    assertEquals("x 1", desk.use(Tool.FORWARD).text());
  }

  @Test
  void aQuickSaveStillGetsItsWarnings() throws IOException {
    Desk desk = Desk.playing(folder, WALKER);
    desk.save(WALKER + " ");
    desk.save(WALKER.replace("background(0);", "if (x > 3); background(0);"));
    desk.saves.giveWarnings();
    assertEquals(1, desk.terminal.stream().filter(it -> it.contains("warning:")).count());
  }

  @Test
  void playingOnFromThePastForgetsTheFuture() throws IOException {
    Desk desk = Desk.playing(folder, WALKER).play(700).use(Tool.BACK).use(Tool.BACK);
    assertEquals("x 698", desk.text());
    assertEquals("x 699", desk.use(Tool.FORWARD).text());
    desk.session.seek(10);
    desk.settle();
    assertEquals(new Status("Click a thing to look inside it.", "", 10, 700, true), desk.status);
    desk.use(Tool.PAUSE).session.input(new Input.Down(Key.SPACE));
    assertEquals("x 30", desk.play(2).text());
    assertEquals(12, desk.status.length());
  }

  @Test
  void aPictureThatIsNeverClearedIsRewoundToo() throws IOException {
    Desk desk = Desk.playing(folder, "public void draw() { circle(random(99), random(99), 9); }");
    int[] before = desk.play(20).pixels;
    assertArrayEquals(before, desk.play(1).use(Tool.BACK).pixels);
  }

  @Test
  void theRecordingIsOfTheGameOnShow() throws IOException {
    Desk desk = Desk.playing(folder, WALKER).play(5);
    desk.session.input(new Input.Down(Key.SPACE));
    desk.play(5).use(Tool.BACK).save(WALKER.replace("10", "3"));
    Game shown = desk.session.game();
    Runner replay =
        new Runner(shown.code(), desk.session.runner().recording(), List.of()).withDigests();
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
    Desk desk = Desk.playing(folder, diarist).play(3);
    desk.takeSaves();
    assertEquals(List.of(), desk.terminal);
    desk.save(diarist.replace("days", "nights"));
    assertEquals("nights 3", desk.text());
    assertEquals(4, Files.readAllLines(diary).size());
  }

  @Test
  void aPlayThatIsOnlyWatchedOpensAtItsEndAndHearsNoKey() throws IOException {
    Recording held =
        new Recording(7, 6, List.of(new Recording.Event(5, new Input.Down(Key.SPACE))));
    Desk desk = new Desk(folder, WALKER, held);
    desk.session.onlyToWatch().start();
    desk.settle();
    assertEquals("x 24", desk.use(Tool.FORWARD).text());
    assertEquals("x 14", desk.use(Tool.BACK).text());
    assertEquals("x 24", desk.use(Tool.PAUSE).play(9).text(), "The check still holds its key.");

    desk.use(Tool.PAUSE).play(2).session.input(new Input.Down(Key.A));
    assertEquals("x 24", desk.play(9).text());
    assertEquals(
        new Status("Here it failed. Click a thing, or go back.", "", 6, 6, true), desk.status);
  }
}
