package arcade.track.compile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.help.CompilerMessage;
import arcade.track.Program;
import arcade.track.SmallTrack;
import arcade.track.Track;
import arcade.track.files.ClassCache;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompileTest {
  private static final String SKETCH =
      "package game; public class Sketch extends processing.core.PApplet { %s }";

  @TempDir Path root;
  private Path lesson;
  private Program game;

  @BeforeEach
  void makeLesson() throws IOException {
    lesson = SmallTrack.lesson(root, "lesson01-test");
    game = new Track(root).resolve("1");
  }

  @Test
  void onlyAnEditCompilesAgainEvenIfItKeepsSizeAndDate() throws Exception {
    Path file = sketchSaying("\"あ\"");
    FileTime date = Files.getLastModifiedTime(file);
    assertEquals("あ", sketchOf(game).toString());
    Path jar = game.compile();
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    assertEquals(jar, game.compile());

    Files.setLastModifiedTime(sketchSaying("\"い\""), date);
    assertEquals("い", sketchOf(game).toString());
  }

  @Test
  void aCachedJarIsNotWrittenAgain() throws IOException {
    ClassCache cache = new ClassCache(root.resolve("cache"));
    cache.jar("key", jar -> Files.writeString(jar, "first"));
    assertEquals(
        "first", Files.readString(cache.jar("key", jar -> Files.writeString(jar, "second"))));
  }

  @Test
  void unusedJarsAreForgotten() throws IOException {
    ClassCache cache = new ClassCache(root.resolve("cache"));
    Path old = Files.setLastModifiedTime(cache.jar("old", jar -> {}), FileTime.fromMillis(1));
    Path recent = cache.jar("recent", jar -> {});
    cache.jar("new", jar -> {});
    assertFalse(Files.exists(old));
    assertTrue(Files.exists(recent));
  }

  @Test
  void compilingWorksWithNoPlaceForACache() throws IOException {
    ClassCache underAFile = new ClassCache(lesson.resolve("pom.xml/cache"));
    try (ZipFile jar = new ZipFile(new SourceCompiler(underAFile).compile(game).jar().toFile())) {
      assertTrue(jar.stream().anyMatch(entry -> entry.getName().equals("game/Sketch.class")));
    }
  }

  @Test
  void aDeletedSourceLeavesNoClassBehind() throws Exception {
    Path boss = SmallTrack.source(lesson, "game/Boss.java", "package game; class Boss {}");
    sketchSaying("new Boss().getClass().getName()");
    assertEquals("game.Boss", sketchOf(game).toString());
    Files.delete(boss);
    assertError("cannot find symbol");
  }

  @Test
  void aBrokenStepOrAnEditorsLeftoverDoesNotStopTheGame() throws Exception {
    SmallTrack.source(lesson, "steps/Step1.java", "broken");
    SmallTrack.source(lesson, "game/._Sketch.java", "broken");
    SmallTrack.source(lesson, "module-info.java", "module game {}");
    assertEquals("game.Sketch", sketchOf(game).getClass().getName());
    assertThrows(CompileException.class, new Track(root).resolve("1.1")::compile);
  }

  @Test
  void anErrorShowsItsFileLineAndPlace() throws IOException {
    SmallTrack.source(lesson, "game/Boss.java", "package game;\r\nclass Boss { int x = y; }\r\n");
    assertError("Boss.java:2: error: cannot find symbol");
    assertError("\nclass Boss { int x = y; }\n                     ^\n");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true, café",
    "UTF-16LE, true, café",
    "UTF-16BE, true, café",
    "windows-1252, false, cafe"
  })
  void aFileIsReadAsEditorsSaveItEvenIfOnlyAStepsHelperUsesIt(
      String encoding, boolean marked, String word) throws Exception {
    String text =
        (marked ? "\uFEFF" : "")
            + "package game; // by Zoé\r\npublic class Menu { public static String s = \"%s\"; }";
    Files.write(
        game.sketchFile().resolveSibling("Menu.java"), text.formatted(word).getBytes(encoding));
    String step = Files.readString(sketchSaying("game.Menu.s"));
    SmallTrack.source(
        lesson, "steps/Step1.java", step.replace("game;", "steps;").replace("Sketch", "Step1"));
    assertEquals(word, sketchOf(game).toString());
    assertEquals(word, sketchOf(new Track(root).resolve("1.1")).toString());
  }

  @Test
  void theFirstErrorIsThereByItselfForAWindowToShow() throws IOException {
    Path file = sketchSaying("\n\"\" + mousex + wdth");
    CompilerMessage first = assertThrows(CompileException.class, game::build).first();
    assertEquals(file, Path.of(first.file()).toAbsolutePath());
    assertEquals(2, first.line());
    assertEquals("Java knows no mousex here. Did you mean mouseX?", first.help());
  }

  @Test
  void warningsDoNotBlockAndComeFromTheCacheToo() throws IOException {
    sketchSaying("\"é\" + 1 / 2");
    CompiledJar first = game.build();
    assertTrue(first.report().contains("Sketch.java:1: warning: this is always 0"), first.report());
    assertEquals(first, game.build());
    sketchSaying("\"\"");
    assertEquals("", game.build().report());
  }

  @Test
  void utf16WithNoMarkIsNamed() throws IOException {
    Files.write(game.sketchFile(), SKETCH.formatted("").getBytes("UTF-16LE"));
    assertError("Save it as UTF-8");
  }

  private Path sketchSaying(String expression) throws IOException {
    return SmallTrack.source(
        lesson,
        "game/Sketch.java",
        SKETCH.formatted("public String toString() { return " + expression + "; }"));
  }

  private void assertError(String phrase) {
    String message = assertThrows(CompileException.class, game::compile).getMessage();
    assertTrue(message.contains(phrase), message);
  }

  private static Object sketchOf(Program program) throws Exception {
    URL[] jar = {program.compile().toUri().toURL()};
    return new URLClassLoader(jar).loadClass(program.className()).getConstructor().newInstance();
  }
}
