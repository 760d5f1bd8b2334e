package arcade.help.crashes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PImage;

/** Each exception is a real one, so that a change in Java's or Processing's words is noticed. */
class CrashExplainerTest {
  private final List<String> three = new ArrayList<>(List.of("a", "b", "c"));
  private final String[] slots = new String[2];
  private String lastUfo;
  private PImage cat;

  @Test
  void nullIsNamed() {
    assertHelp("lastUfo is null", () -> lastUfo.length());
    assertHelp("Should it have been given one by now?", () -> lastUfo.length());
    assertHelp("A slot of an array", () -> slots[1].length());
    assertHelp("getProperty(...) gave null", () -> System.getProperty("none").length());
  }

  @Test
  void nullInAFieldsOwnLineIsNotOnlyToldToUseNew() {
    assertHelp(
        "it runs before the constructor",
        () ->
            new Object() {
              String name;
              final int length = name.length();
            });
  }

  @Test
  void anIndexIsHeldAgainstTheLength() {
    assertHelp("3 slots have the indexes 0 to 2, so there is no slot 3.", () -> three.get(3));
    assertHelp("If a loop counts it up, does", () -> slots[2] = "");
    assertHelp("no slot -1. Did a subtraction", () -> slots[-1] = "");
    assertHelp("There is nothing in it", () -> new ArrayList<>().get(0));
    assertHelp("one less than the length", () -> "abc".substring(5));
  }

  @Test
  void aScannersCrashes() {
    Scanner in = new Scanner("7\nx");
    in.nextInt();
    assertHelp("the rest of the same line", () -> Integer.parseInt(in.nextLine()));
    assertHelp("the rest of the same line", () -> Double.parseDouble(""));
    assertHelp("the rest of the same line", () -> "".charAt(0));
    assertHelp("nextInt() cannot read the next word", in::nextInt);
    assertHelp("Ask hasNextDouble() first", in::nextDouble);
    in.next();
    assertHelp("run out, so ask hasNext() before", in::nextInt);
    assertHelp("run out, so ask hasNextLine() before", in::nextLine);
    in.close();
    assertHelp("It has been closed", in::next);
    assertHelp("There is nothing in it", () -> List.of().iterator().next());
  }

  @Test
  void aFileThatIsNotFoundIsNamedOrGuessed() {
    assertHelp("No file none.txt could", () -> Files.readString(Path.of("none.txt")));
    Throwable thrown = assertThrows(Throwable.class, () -> new Scanner(new File("none.txt")));
    assertTrue(helpFor(thrown, "", "other.txt").startsWith("No file none.txt could"));
    for (String file : List.of("None.txt", "data/none.txt", "none.txt.txt")) {
      assertTrue(helpFor(thrown, "", file).contains("Did you mean \"" + file + "\"?"), file);
    }
  }

  @Test
  void javasOtherCrashes() {
    assertHelp("Walk through a copy", () -> three.forEach(three::remove));
    assertHelp("cannot grow", () -> List.of(1).add(2));
    assertHelp("was 0", () -> three.get(1 / (slots.length - 2)));
    assertHelp("not a number", () -> Integer.parseInt("1.5"));
    assertHelp("another class", () -> String.class.cast(three));
    assertHelp("fewer than 0", () -> three.toArray(new String[-1]));
    assertTrue(helpFor(new OutOfMemoryError(), "", "").contains("only ever grows"));
  }

  @Test
  void processingsCrashes() {
    assertHelp("settings()", () -> new PApplet().size(200, 200));
    assertHelp("move this call into setup", () -> new PApplet().loadImage("cat.png"));
    assertHelp("move this call into setup", () -> new PApplet().fill(0));
    assertHelp("no push before it", () -> new PGraphicsJava2D().popMatrix());
    PGraphicsJava2D canvas = new PGraphicsJava2D();
    canvas.setParent(new PApplet());
    canvas.setSize(1, 1);
    canvas.beginDraw();
    assertHelp(
        "needs its own popMatrix()",
        () -> {
          for (int i = 0; i < 99; i++) {
            canvas.pushMatrix();
          }
        });
  }

  @Test
  void recursionNamesTheStudentsMethodOrClass() {
    StackOverflowError error = new StackOverflowError();
    error.setStackTrace(new StackTraceElement[] {new StackTraceElement("game.Ufo", "move", "", 1)});
    assertTrue(helpFor(error, "", "").startsWith("move calls itself"));
    error.setStackTrace(
        new StackTraceElement[] {new StackTraceElement("game.Ufo", "<init>", "", 1)});
    assertTrue(helpFor(error, "", "").startsWith("Making one Ufo makes another"));
  }

  @Test
  void theStudentsOwnExceptionGetsNoHelp() {
    assertEquals("", helpFor(new IllegalStateException("No lives"), "", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "cat.png, dog.png cat.jpg, 'There is a file cat.jpg, but the game asks for cat.png'",
    "Alien.png, alien.png, 'Did you mean \"alien\"?'",
    "Alien.png, shooter/alien.png, 'Did you mean \"shooter/alien\"?'",
    "space/Hit.wav, arrow/hit.wav space/hit.wav, 'Did you mean \"space/hit\"?'",
    "cat.png, cat.PNG, exactly the name cat.png. Rename the file",
    "cat.png, cat.png.png, exactly the name cat.png. Rename the file",
    "cat.png.png, cat.png, 'write only \"cat\"'",
    "canon.png, cannon.png, There is a file cannon.png",
    "hit.wav, hit.png hit.mp3, 'open it in a sound editor, and export it as a .wav file'",
    "cat.png, Cat.png pets/cat.png ./src/cat.png, src/cat.png is in a folder",
    "cat.png, pets/cat.png, 'Did you mean \"pets/cat\"?'",
    "resources/cat.png, cat.png, 'Did you mean \"cat\"?'",
    "space/hit.wav.wav, arrow/hit.wav space/hit.wav, 'write only \"space/hit\"'",
    "cat.png, cat.wav dog.png, Nothing like cat.png"
  })
  void aFileThatIsThereUnderAnotherNameIsFound(String wanted, String files, String phrase) {
    String help =
        helpFor(
            new UncheckedIOException(wanted + " is missing.", new IOException()), wanted, files);
    assertTrue(help.contains(phrase), help);
  }

  @Test
  void aMissingPictureIsBlamedOnlyForANullThatCouldBeAPicture() {
    String help =
        helpFor(assertThrows(Throwable.class, () -> cat.resize(1, 1)), "cat.png", "cat.jpg");
    assertTrue(help.contains("got null") && help.contains("cat.jpg"), help);
    help = helpFor(assertThrows(Throwable.class, () -> lastUfo.length()), "cat.png", "cat.jpg");
    assertTrue(help.startsWith("lastUfo is null"), help);
  }

  @Test
  void aFileThatWasSavedAfterTheRecordingIsNotToBeMoved() {
    Throwable noLines = new NullPointerException("Cannot load from object array");
    String help = helpFor(noLines, "best.txt", "./best.txt");
    assertTrue(help.contains("none until it first does"), help);
  }

  private static void assertHelp(String phrase, Executable mistake) {
    Throwable thrown = assertThrows(Throwable.class, mistake);
    String help = helpFor(thrown, "", "");
    assertTrue(help.contains(phrase), thrown + "\n" + help);
  }

  private static String helpFor(Throwable thrown, String missing, String files) {
    FileLog log = new FileLog();
    if (!missing.isEmpty()) {
      log.note(missing, null);
    }
    return CrashExplainer.help(thrown, log, () -> List.of(files.split(" ")));
  }
}
