package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.browser.Chromium;
import arcade.help.CompilerReport;
import arcade.help.Mistakes;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import arcade.track.files.Folders;
import arcade.web.compiler.CompilerFiles;
import arcade.web.export.Player;
import arcade.web.export.SinglePage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The compiler in a page, against the one on this JVM. */
@Tag("browser")
class CompilerTest {
  private static final Track TRACK = Track.locate();
  private static final Pattern TOKEN = Pattern.compile("\\w+|[^\\w\\s]");
  private static final String PACKED = "(?<=[\">])H4sI[\\w+/=]+";
  private static final int TYPOS = Integer.getInteger("typos", 40);

  private static final String LINK =
      """
      const base64 = file => btoa(Array.from(file, it => String.fromCharCode(it & 255)).join(""));
      return compiler.link(arguments[0]).then(({ report, game }) => ({
        report: textOf(report),
        script: game?.script,
        classes: Object.fromEntries([...game?.classes ?? []].map(([name, it]) => [name, base64(it)])),
      }));
      """;

  private static Chromium browser;

  @BeforeAll
  static void open() throws IOException {
    Path folder = Files.createDirectories(Path.of("target/compiler").toAbsolutePath());
    for (Map.Entry<String, byte[]> file : CompilerFiles.files().entrySet()) {
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    String parts = TestScripts.exposing("#workbench/page/compiler/compiler.js");
    Files.writeString(folder.resolve("page.js"), parts + "window.compiler = new Compiler();");
    Files.writeString(
        folder.resolve("index.html"), "<meta charset=utf-8><script src=page.js></script>");
    browser = new Chromium();
    browser.open(folder.resolve("index.html"));
  }

  @AfterAll
  static void close() {
    browser.close();
  }

  @Test
  void everyKnownMistakeIsToldInTheDesktopsWords() throws IOException {
    assertToldAlike(Mistakes.cases().stream().map(Mistakes::sourcesOf).toList());
  }

  @Test
  void soAreSlipsOfTheFinger() throws IOException {
    Random random = new Random(16);
    List<Map<String, String>> games = new ArrayList<>();
    while (games.size() < TYPOS) {
      Map<String, String> game = TRACK.resolve(random.nextBoolean() ? "3" : "6").texts();
      String name = List.copyOf(game.keySet()).get(random.nextInt(game.size()));
      List<MatchResult> tokens = TOKEN.matcher(game.get(name)).results().toList();
      MatchResult lost = tokens.get(random.nextInt(tokens.size()));
      String typed = random.nextBoolean() ? "" : tokens.get(random.nextInt(tokens.size())).group();
      game.put(
          name,
          new StringBuilder(game.get(name)).replace(lost.start(), lost.end(), typed).toString());
      games.add(game);
    }
    assertToldAlike(games);
  }

  @Test
  void gamesBecomeTheScriptsThatTheDesktopMakes() throws IOException {
    List<Map<String, String>> games = new ArrayList<>(List.of(TRACK.resolve("5").texts()));
    for (String name : List.of("Rest", "Language", "Sampler", "Features")) {
      Path file =
          TRACK
              .root()
              .resolve(
                  "tools/web/translator/src/test/resources/arcade/web/export/"
                      + name
                      + ".java.txt");
      games.add(Map.of("game/Sketch.java", Files.readString(file)));
    }
    for (Map<String, String> game : games) {
      Map<?, ?> made = (Map<?, ?>) browser.run(LINK, game);
      assertNotNull(made.get("script"), made.get("report").toString());
      Map<String, byte[]> classes = new TreeMap<>();
      ((Map<?, ?>) made.get("classes"))
          .forEach(
              (name, file) ->
                  classes.put((String) name, Base64.getDecoder().decode((String) file)));
      assertIterableEquals(
          shapeOf(Player.playableOf(classes).get("script")), shapeOf((String) made.get("script")));
    }
  }

  @Test
  void constantsKeepTheirLastDigit() {
    String folded =
        "0x1.8p1 + \" \" + 0x.1p-3f + \" \" + 1.0 / 3 + \" \" + 0.1f * 3 + \" \" + 1.1e-7f"
            + " + \" \" + 1 / -0.0 + 1 / -0f + 5.5 % 0.1 + 3.3f % 0.1f";
    Map<?, ?> made =
        (Map<?, ?>)
            browser.run(
                LINK,
                sketch(
                    "println("
                        + folded
                        + "); x /= 0.30000000000000004 + x * 2.2250738585072014E-308;"));
    for (String constant :
        List.of(
            0x1.8p1 + " " + 0x.1p-3f + " " + 1.0 / 3 + " " + 0.1f * 3 + " " + 1.1e-7f,
            " -Infinity-Infinity" + 5.5 % 0.1 + 3.3f % 0.1f,
            "0.30000000000000004",
            "2.2250738585072014E-308")) {
      assertTrue(made.get("script").toString().contains(constant), constant);
    }
  }

  @Test
  void whatAPageLacksIsNamedAtItsLine() {
    String report = link(sketch("javax.swing.JOptionPane.showMessageDialog(null, \"Hello\");"));
    assertTrue(report.startsWith("This cannot run in a web page:\ngame/Sketch.java:3: "), report);
    assertTrue(report.contains("Help: "), report);
  }

  @Test
  void aSketchThatIsNoPAppletIsToldToBeOne() {
    String report = link(Map.of("game/Sketch.java", "package game; public class Sketch {}"));
    assertTrue(report.startsWith("game/Sketch.java: error: this file must hold a public"), report);
    assertTrue(report.contains("Help: The game starts from this class."), report);
  }

  @Test
  void aGameCannotBringScriptOfItsOwn() {
    Map<String, String> game =
        new TreeMap<>(
            sketch(
                "class A { @org.teavm.jso.JSBody(script = \"close()\") static native void run(); } A.run();"));
    game.put(
        "org/teavm/jso/JSBody.java",
        "package org.teavm.jso; public @interface JSBody { String script(); }");
    assertTrue(link(game).contains("JSBody.java:1: is in a package of the tools"));
  }

  @Test
  void itGoesOnAfterAProgramThatIsTooDeepForIt() {
    String report = link(sketch("x = " + "(".repeat(50_000) + "1" + ")".repeat(50_000) + ";"));
    assertTrue(report.contains("compiler gave up"), report);
    assertEquals("", link(sketch("x++;")));
  }

  @Test
  void anEditThatIsOvertakenGivesNothing() {
    String both =
        "return Promise.all([...arguments].map(it => compiler.link(it))).then(all => all.map(it => it && it.ok))";
    assertEquals("[null, true]", browser.run(both, sketch("x = 1;"), sketch("x = 2;")).toString());
  }

  @Test
  void anExportIsThePageThatTheCommandMakes() throws IOException {
    Program game = TRACK.resolve("starter");
    Map<String, String> assets = new TreeMap<>();
    for (Path folder : game.lesson().assets()) {
      for (Map.Entry<String, Path> file : Folders.files(folder).entrySet()) {
        assets.putIfAbsent(
            file.getKey(), Base64.getEncoder().encodeToString(Files.readAllBytes(file.getValue())));
      }
    }
    String made =
        (String)
            browser.run(
                """
                const [title, sources, files] = arguments;
                const bytes = text => Uint8Array.from(atob(text), it => it.charCodeAt(0));
                const assets = new Map(Object.entries(files).map(([name, text]) => [name, bytes(text)]));
                const origin = { module: "starter", word: "starter" };
                const project = { name: title, origin, editionText: "", sources, assets };
                return compiler.link(sources)
                    .then(({ game }) => compiler.page(game, project))
                    .then(it => it.html ?? textOf(it.report));
                """,
                game.lesson().title(),
                game.texts(),
                assets);
    String expected = SinglePage.of(game);
    assertIterableEquals(
        expected.replaceAll(PACKED, "").lines().toList(),
        made.replaceAll(PACKED, "").lines().toList());
    assertEquals(contentsOf(expected), contentsOf(made));
  }

  /** Two zippers may pack the same bytes differently. */
  private static List<Integer> contentsOf(String page) throws IOException {
    List<Integer> sums = new ArrayList<>();
    for (Matcher packed = Pattern.compile(PACKED).matcher(page); packed.find(); ) {
      try (InputStream file =
          new GZIPInputStream(
              new ByteArrayInputStream(Base64.getDecoder().decode(packed.group())))) {
        String text = new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);
        sums.add((text.contains("arcadeHost") ? shapeOf(text) : text).hashCode());
      }
    }
    return sums;
  }

  /** The order of a script's classes, and so its short names, differ from one TeaVM to another. */
  private static List<String> shapeOf(String script) {
    String numbers =
        Pattern.compile("\\b\\d+\\.\\d+(E-?\\d+)?")
            .matcher(script)
            .replaceAll(it -> Double.valueOf(it.group()).toString());
    String bare =
        numbers
            .replace("let ", "")
            .replaceAll("[A-Za-z_$][\\w$]*|(?<![\\d.])\\d+(?![\\d.])", "_")
            .replaceAll("\\s", "");
    return Stream.of(bare.split("[;{},\\[\\]]+")).sorted().toList();
  }

  private static void assertToldAlike(List<Map<String, String>> games) throws IOException {
    assumeSameJavac();
    List<?> told =
        (List<?>)
            browser.run(
                "return Promise.all(arguments[0].map(it => compiler.compile(it).then(it => textOf(it.report))))",
                games);
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < games.size(); i++) {
      Compilation made = Compilation.of(games.get(i), new TreeMap<>(games.get(i)).keySet());
      String expected =
          made.errors().isEmpty()
              ? CompilerReport.ofWarnings(made.warnings())
              : CompilerReport.ofErrors(made.errors()).text();
      if (!expected.equals(told.get(i))) {
        differences.add(expected + "\n  but in the page:\n" + told.get(i));
      }
    }
    assertEquals("", String.join("\n\n", differences));
  }

  private static void assumeSameJavac() {
    assumeTrue(Runtime.version().feature() == 17, "The page has Java 17's javac.");
  }

  private static String link(Map<String, String> game) {
    return (String) ((Map<?, ?>) browser.run(LINK, game)).get("report");
  }

  private static Map<String, String> sketch(String draw) {
    return Map.of(
        "game/Sketch.java",
        "package game;\npublic class Sketch extends processing.core.PApplet { int x;\npublic void draw() { "
            + draw
            + " } }");
  }
}
