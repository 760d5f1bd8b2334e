package arcade.docs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import arcade.browser.Chromium;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles the book's snippets, which are blocks with the role members or statements. */
class CheatSheetTest {
  private static final Path ROOT = Track.locate().root();
  private static final Pattern SNIPPET =
      Pattern.compile("(?s)role=(members|statements)]\\R----\\R(.*?)\\R----");

  /** What a snippet may take for granted. A method's own variables can hide these fields. */
  private static final String SKETCH =
      """
      package game;
      import static org.junit.jupiter.api.Assertions.*;
      import java.util.*;
      import org.junit.jupiter.api.Test;
      import processing.core.PApplet;
      class Snippets extends PApplet {
        Game game; Keys keys; Pictures pictures; Sounds sounds; ArrayList<Enemy> enemies;
        double x, y; int lives, score; boolean over;
      """;

  @TempDir Path folder;

  @Test
  void snippetsCompileBesideTheStarter() throws IOException {
    List<MatchResult> snippets =
        Folders.files(ROOT.resolve("docs/src/asciidoc")).values().stream()
            .flatMap(page -> SNIPPET.matcher(Sources.read(page)).results())
            .toList();
    assertFalse(snippets.isEmpty());
    StringBuilder source = new StringBuilder(SKETCH);
    for (MatchResult snippet : snippets) {
      String form = snippet.group(1).equals("members") ? "%s\n" : "void s%2$d() {\n%1$s\n}\n";
      source.append(form.formatted(snippet.group(2), snippets.indexOf(snippet)));
    }
    Path file = Files.writeString(folder.resolve("Snippets.java"), source.append("}"));
    String[] words = {
      "--release",
      "17",
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-sourcepath",
      ROOT.resolve("starter/src/main/java").toString(),
      "-d",
      folder.toString(),
      file.toString()
    };
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    assertEquals(
        0, ToolProvider.getSystemJavaCompiler().run(null, null, errors, words), errors::toString);
  }

  @ParameterizedTest
  @ValueSource(strings = {"browser", "terminal"})
  @Tag("browser")
  void sheetPrintsOnTwoSides(String way) throws IOException {
    Path pdf = folder.resolve("sheet.pdf");
    try (Chromium browser = new Chromium()) {
      browser.media("print", "light", true);
      browser.open(ROOT.resolve("docs/target/site/cheat-sheet.html"));
      browser.run("document.documentElement.dataset.way = arguments[0]", way);
      browser.print(pdf);
    }
    assertEquals(
        2,
        Pattern.compile("/Type /Page\\b")
            .matcher(Files.readString(pdf, ISO_8859_1))
            .results()
            .count());
  }
}
