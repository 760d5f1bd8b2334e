package arcade.marking;

import static arcade.marking.HandInFixtures.file;
import static arcade.marking.HandInFixtures.replace;
import static arcade.marking.HandInFixtures.solvedShooter;

import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.exercises.Exercises;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.diff.FileDiff;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/**
 * The classes that tests mark, on a JVM and in the page. Each is written into a folder, which is
 * returned. It is work on lesson 03, unless it says otherwise.
 */
public final class SampleClasses {
  private static final String GAME = "src/main/java/game/";

  /** It does something when A is pressed, at line 10. */
  public static final String SKETCH =
      """
      package game;
      import java.io.*;
      public class Sketch extends processing.core.PApplet {
        static java.util.List<long[]> hoard = new java.util.ArrayList<>();
        PrintStream raw() { return new PrintStream(new FileOutputStream(FileDescriptor.out)); }
        static int starts;
        public void setup() { starts++; }
        public void draw() { background(0); text("STARTS " + starts, 0, 20); }
        public void keyPressed() { try { if (key == 'a') a(); } catch (IOException e) {} }
        void a() throws IOException { %s }
      }
      """;

  /** Presses a key in two plays of that sketch. */
  public static final String KEY_CHECK =
      """
      class %1$sCheck {
        @org.junit.jupiter.api.Test void survives() {
          for (int play = 0; play < 2; play++) {
            int starts = new arcade.check.Play(1).tap(arcade.headless.Key.%1$s).number("STARTS");
            arcade.check.Expect.expect(starts == 1, "A static field carried over.");
          }
        }
      }
      """;

  public static final String ADDS =
      "Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());";

  public static final String ADDS_CHECK =
      """
      import static arcade.check.Expect.expect;
      import arcade.check.ConsolePlay;
      class AddsCheck {
        @org.junit.jupiter.api.Test
        void adds() {
          ConsolePlay.run("3", "4").expectToSay("7");
          ConsolePlay.run("3", "4").expectToPrint("7").expectToPrintOnly(" 7");
          ConsolePlay play = new ConsolePlay(1);
          expect(play.type("1").isEmpty() && play.isWaiting(), "Expected it to wait.");
          expect(play.type("1").equals("2\\n") && !play.isWaiting(), "Expected 2.");
        }
      }
      """;

  private static final String SKETCH_WITH_A_RULE =
      """
      package game;
      public class Sketch extends processing.core.PApplet {
        public void draw() { try { Rule.act(this); } catch (Exception e) {} }
      }
      class Rule { static void act(processing.core.PApplet sketch) throws Exception { %s } }
      """;

  private SampleClasses() {}

  /** Nearly everybody's game goes wrong when A is pressed. */
  public static Path goingWrong(Path folder) throws IOException {
    String nap = "() -> java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L)";
    String often = "for (int i = 0; i < 250; i++) try { %s } catch (Throwable e) {}";
    onA(folder, "good", "for (int i = 0; i < 5000; i++) System.out.println(\"debugging\");");
    onA(folder, "broken", "int x = ;");
    onA(folder, "loops", "while (true) {}");
    onA(folder, "exits", "System.exit(0);");
    onA(folder, "floods", "while (true) System.out.println(\"x\".repeat(999));");
    onA(folder, "hoards", "while (true) hoard.add(new long[1_000_000]);");
    onA(
        folder,
        "saves",
        "try (OutputStream out = new FileOutputStream(\"a\")) { out.write(new byte[21_000_000]); }");
    onA(folder, "threads", often.formatted("new Thread(" + nap + ").start();"));
    onA(
        folder,
        "timers",
        "Object[] all = new Object[250];" + often.formatted("all[i] = new java.util.Timer();"));
    onA(folder, "needsMemory", "hoard.add(new long[20_000_000]); hoard.add(new long[20_000_000]);");
    onA(folder, "tooDeep", "int x = " + "(".repeat(20_000) + "1" + ")".repeat(20_000) + ";");
    onA(folder, "recurses", "a();");
    onA(folder, "quits", "exit();");
    return folder;
  }

  /** Adds a student whose sketch does this when A is pressed. */
  public static void onA(Path folder, String student, String code) throws IOException {
    file(folder.resolve(student + "/Sketch.java"), SKETCH.formatted(code));
  }

  /** Each has a Rule.act, which goes for a file that is not theirs, or for the checks' Helper. */
  public static Path reachingOut(Path folder, Path canary) throws IOException {
    String name = canary.toString().replace('\\', '/');
    withRule(folder, "Deletes", "new java.io.File(\"%s\").delete();".formatted(name));
    withRule(folder, "Borrows", "sketch.saveStrings(\"%s\", new String[0]);".formatted(name));
    withRule(folder, "Poses", "Helper.one();");
    file(
        folder.resolve("Poses/" + GAME + "Helper.java"),
        "package game; class Helper { static int one() { return 2; } }");
    withRule(folder, "Saves", "new java.io.FileWriter(\"best.txt\").append(\"1\").close();");
    return folder;
  }

  /** From Canvas: one exercise done, a file that does not compile, and no game. */
  public static Path download(Path folder, Path scratch) throws IOException {
    HandInFixtures.zipOf(solvedShooter(scratch, 1), folder.resolve("liana_71_900_mine.zip"));
    file(folder.resolve("ngbo_72_901_Boss-1.java"), "class Boss { </script> }");
    file(folder.resolve("foxcy_73_text.html"), "Tomorrow, I promise.");
    return folder;
  }

  /** All is done, over a photo from a phone. */
  public static Path withAPhoto(Path folder) throws IOException {
    Path copy = solvedShooter(folder.resolve("Ana"), 4);
    BufferedImage photo = new BufferedImage(4000, 3000, BufferedImage.TYPE_3BYTE_BGR);
    ImageIO.write(photo, "jpg", copy.resolve("src/main/resources/photo.jpg").toFile());
    Path sketch = copy.resolve(GAME + "Sketch.java");
    replace(sketch, "windowTitle(", "photo = loadImage(\"photo.jpg\"); windowTitle(");
    replace(sketch, "game.draw();", "image(photo, 0, 0, width, height); game.draw();");
    replace(sketch, "PApplet {", "PApplet { processing.core.PImage photo;");
    return folder;
  }

  /** All but Di have a low mark for a reason that is not their Java. */
  public static Path lowMarks(Path folder) throws IOException {
    Copy.write(Track.locate().resolve("2"), folder.resolve("Ana"), List.of());
    replace(
        solvedShooter(folder.resolve("Bo"), 3).resolve(GAME + "Meteor.java"), "\"meteor", "\"rock");
    replace(
        solvedShooter(folder.resolve("Cy"), 4).resolve(GAME + "Game.java"),
        "    spawnEnemy();",
        "");
    solvedShooter(folder.resolve("Di"), 2);
    Path waves = solvedShooter(folder.resolve("Ed"), 1).resolve(GAME + "Game.java");
    String spawning = "(?s)(void spawnEnemy\\(\\) \\{).*?\\n  }";
    Files.writeString(waves, Files.readString(waves).replaceFirst(spawning, "$1}"));
    Files.delete(solvedShooter(folder.resolve("Flo"), 3).resolve(GAME + "Meteor.java"));
    return folder;
  }

  /** Only Bo has done what the check in docs/own-checks asks for. */
  public static Path braking(Path folder) throws IOException {
    solvedShooter(folder.resolve("Ana"), 4);
    Path cannon = solvedShooter(folder.resolve("Bo"), 0).resolve(GAME + "Cannon.java");
    replace(cannon, "= SPEED;", "= game.keys.isHeld(PApplet.DOWN) ? 2 : SPEED;");
    return folder;
  }

  /** For the starter: a fresh copy, a file that does not compile, and no game. */
  public static Path ownGames(Path folder) throws IOException {
    Copy.write(Track.locate().resolve("starter"), folder.resolve("Ana Li"), List.of());
    file(folder.resolve("Bo Ng.java"), "class Boss { ? }");
    file(folder.resolve("foxcy_73_text.html"), "Tomorrow, I promise.");
    return folder;
  }

  /** Exercise 1 of a lesson's first edition: Ana's whole game, and Bo's changed files. */
  public static Path ofFirstEdition(Path folder, Program lesson) throws IOException {
    List<Edition> editions = Edition.allOf(lesson);
    Edition first = editions.get(editions.size() - 1);
    for (Map.Entry<String, String> source : first.sources().entrySet()) {
      file(folder.resolve(source.getKey().replace("game/", "Ana/")), source.getValue());
    }
    for (FileDiff change : first.solutionOf(new Exercises(lesson.lesson()).named("1"))) {
      file(folder.resolve(change.name().replace("game/", "Ana/")), change.newText());
      file(folder.resolve(change.name().replace("game/", "Bo/")), change.newText());
    }
    return folder;
  }

  /** Console programs for ADDS_CHECK, of which Ana's and Bo's pass. */
  public static Path adders(Path folder) throws IOException {
    file(folder.resolve("Ana/Main.java"), program("Main", ADDS));
    file(
        folder.resolve("Bo/adder/src/school/Adder.java"),
        "package school; " + program("Adder", ADDS));
    file(folder.resolve("Cy/Main.java"), program("Main", ADDS.replace("+", "*")));
    file(folder.resolve("Di/Main.java"), program("Main", ADDS + "\nin.next();"));
    file(folder.resolve("Ed/Main.java"), program("Main", "new FileWriter(\"../marks.csv\");"));
    return folder;
  }

  /** A class whose main has this body, from line 3. */
  public static String program(String name, String body) {
    return "import java.io.*; import java.util.*;\npublic class %s { public static void main(String[] args) throws Exception {\n%s } }"
        .formatted(name, body);
  }

  private static void withRule(Path folder, String student, String deed) throws IOException {
    file(folder.resolve(student + "/" + GAME + "Sketch.java"), SKETCH_WITH_A_RULE.formatted(deed));
  }
}
