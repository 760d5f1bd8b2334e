package arcade.cli;

import static arcade.cli.Ran.arcade;
import static arcade.cli.Shooters.GAME;
import static arcade.cli.Shooters.solved;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands new and check, as a student uses them. */
class CheckCommandTest {
  @TempDir Path folder;

  @Test
  void checkShowsWhatIsDoneAndHelpsWithTheNext() throws IOException {
    arcade("check", solved(folder, 1), "--hint", "--solution")
        .failed(1)
        .says(
            "  done      1 The parting shot",
            "not done  2 Bug hunt",
            "1 of 4 done.",
            "Next: 2 Bug hunt",
            "Expected a guard to come",
            "How many passes does `hitsLeft--` have",
            "+++ src/main/java/game/",
            "-  private String picture;");
  }

  @Test
  void nameWithASpaceIsToBeQuoted() {
    arcade("new", "0", folder.resolve("my"), "game").failed(2, "\"game\" is more than new takes");
  }

  @Test
  void checkShowsTheEndOfWhatTheGamePrintedAsPlainText() throws IOException {
    Shooters.replace(
        solved(folder, 0).resolve(GAME + "Ufo.java"),
        "moves++;",
        "moves++; System.out.println(\"\\033[2J é \" + moves + \"!\".repeat(999));");
    Ran ran =
        arcade("check", folder, 1)
            .failed(1)
            .says("What the game printed", "(Earlier lines left out: ", "  ?[2J é ", "!!...");
    assertEquals(20, ran.out().lines().filter(line -> line.contains("[2J")).count());
  }

  @Test
  void suggestedCommandsCanBeTypedAsTheyStand() {
    String script = "." + File.separator + "arcade ";
    Path copy = folder.resolve("mine");
    arcade("new", "0.1", copy).says(script + "play", script + "check", script + "new 0");
    arcade("check", copy, 1).says("Stuck? " + script + "check");
    arcade("list").says(script + "play 1");
    arcade("--help").says(script + "play 1");
  }

  @Test
  void helpIsGivenEvenWhileTheGameDoesNotCompile() throws IOException {
    Files.writeString(solved(folder, 0).resolve(GAME + "Meteor.java"), "package game;\nclass {");
    arcade("check", folder, "meteor", "--hint").failed(1, "Meteor.java:2").says("Start from");
  }

  @Test
  void checkOpensAZipOfLooseFilesAndACopyWithAStray() throws IOException {
    Path copy = solved(folder.resolve("mine"), 1);
    Path loose = Files.createDirectory(folder.resolve("loose"));
    Files.copy(copy.resolve(GAME + "Ufo.java"), loose.resolve("Ufo.java"));
    arcade("check", Shooters.zip(loose, folder.resolve("Ana.zip")), 1)
        .failed(0, "laid over a fresh copy of lesson03");
    Files.copy(copy.resolve(GAME + "Ufo.java"), copy.resolve(GAME + "Ufo (1).java"));
    arcade("check", copy, 1).failed(0, "Ufo (1).java was left out");
  }

  @Test
  void wrongUseIsAnsweredWithTheCure() throws IOException {
    Path copy = solved(folder.resolve("mine"), 0);
    Path lesson = Shooters.LESSON.lesson().folder();
    arcade("new", 3, copy).failed(2, "already exists");
    arcade("new", copy, folder.resolve("again")).failed(2, "is a copy already");
    arcade("new", 3, lesson.resolve("src/main/java/mine")).failed(2, "part of a lesson");
    arcade("check", 3).failed(2, "arcade new 3");
    arcade("check", lesson).failed(2, "arcade new 3");
    arcade("check", copy, 9).failed(2, "no exercise \"9\"");
  }
}
