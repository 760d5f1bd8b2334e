package arcade.book;

import static arcade.book.SmallBookTrack.MINE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the build puts on a page. */
class PagesTest {
  private SmallBookTrack track;

  @BeforeEach
  void makeTrack(@TempDir Path folder) throws IOException {
    track = new SmallBookTrack(folder.resolve("my games"));
  }

  @Test
  void lessonWithNothingWrittenGetsItsCardAndItsPages() throws IOException {
    assertEquals(List.of(), track.build());
    assertEquals(
        "Cats & <Dogs>", track.page("index").select(".card[href=lesson07-mine.html] h3").text());
    assertEquals("7", track.page(MINE).select("figure.game").attr("data-program"));
    assertEquals(
        List.of("Dot.java", "Enemy.java", "Sketch.java"),
        track.page(MINE + "-source").select("article h3").eachText());
    assertEquals(
        List.of("Dot.java", "Enemy.java", "Sketch.java"),
        track.page("diff-06-07").select(".files a").eachText());
  }

  @Test
  void listingHasItsMembersWithTheirCommentsAndLinksToItsLine() throws IOException {
    assertEquals(List.of(), track.buildWith("listing::7/Sketch.java[member=\"tricky,draw\"]"));
    Document page = track.page("notes");
    assertEquals(
        """
        private final String tricky = "</script><b>&amp;";
        // ...
        /** Paints the frame. */
        @Override
        public void draw() {
          background(0xFF222A54);
          circle(frameCount % 80, 30, enemies.get(0).size());
        }
        """,
        page.expectFirst("pre").wholeText());
    assertEquals(MINE + "-source.html#game.Sketch-9", page.select("a.file").attr("href"));
  }

  @Test
  void filesSavedOnWindowsGiveTheSamePage() throws IOException {
    String text = "== Part\n\nlisting::7/Sketch.java[member=draw]";
    track.buildWith(text);
    String clean = track.page("notes").html();
    track.edit(MINE, "Sketch.java", "\n", "\r\n");
    track.write("docs/src/asciidoc/notes.adoc", ("\uFEFF= Notes\n\n" + text).replace("\n", "\r\n"));
    assertEquals(List.of(), track.build());
    assertEquals(clean, track.page("notes").html());
  }

  @Test
  void markedJavaIsLabelledAndOutputMayLookLikeJava() throws IOException {
    String page = "[source,java,role=wrong]\n----\nint x;\n----\n\n[.output]\n----\nint x;\n----";
    assertEquals(List.of(), track.buildWith(page));
    assertEquals("Wrong on purpose", track.page("notes").select("figcaption").text());
  }

  @Test
  void troubleshootingHasTheToolsOwnHelpUnderJavasWords() throws IOException {
    assertEquals(List.of(), track.buildWith("mistakes::meaning[]"));
    assertEquals(
        "Between < and > goes a class. For int, write Integer.",
        track.page("notes").select("dt:contains(unexpected type) + dd li:eq(1)").text());
    assertEquals("cannot find symbol", track.page("notes").select("#mistake-misspelt").text());
  }

  @Test
  void partsOfTheReferenceAreListedUnderItAndSearched() throws IOException {
    track.write("docs/src/asciidoc/reference.adoc", "= Reference\n\nStart here.");
    track.write("docs/src/asciidoc/reference-formats.adoc", "= Formats\n\n== Mazes");
    assertEquals(List.of(), track.buildWith("Turtles."));
    assertEquals(
        List.of("Reference", "Formats", "Mazes"),
        track.page("reference-formats").select(".contents > .here a").eachText());
    assertEquals("", track.page("notes").select(".contents [href^=reference-]").text());
    String index = Files.readString(track.output("theme/sections.js"));
    assertTrue(index.contains("reference-formats.html#mazes"));
  }

  @Test
  void sideQuestsAreListedInOrderAndTreatedAsChapters() throws IOException {
    track.write("docs/src/asciidoc/side-quests.adoc", "= Side quests\n\nChoose one.");
    track.write("docs/src/asciidoc/quest-objects.adoc", "= Objects\n\nMaps.");
    track.write(
        "docs/src/asciidoc/quest-strings.adoc",
        "= Strings\n\nA term:palindrome[].\n\narcade::new 6 my-words[]");
    track.write("docs/src/asciidoc/glossary/quest-strings.adoc", "palindrome:: Such as noon.");
    track.write("docs/src/asciidoc/glossary.adoc", "= Glossary\n\nglossary::[]");
    assertEquals(List.of(), track.buildWith("Turtles."));
    Document quest = track.page("quest-strings");
    assertEquals(
        List.of("Side quests", "Strings", "Objects"),
        quest.select(".contents > .here a").eachText());
    assertTrue(quest.select(".way a").attr("href").contains("copy=my-words&page=quest-strings"));
    assertEquals(
        "quest-strings.html#term-palindrome",
        track.page("glossary").select("#palindrome + dd .chapter").attr("href"));
  }

  @Test
  void maintainersPagesHaveASidebarOfTheirOwnAndAreNotSearched() throws IOException {
    track.write("docs/src/asciidoc/contributing.adoc", "= Contributing\n\nMaven.");
    track.write("docs/src/asciidoc/performance.adoc", "= Performance\n\nMegabytes.");
    assertEquals(List.of(), track.buildWith("Turtles."));
    assertEquals(
        List.of("Contributing", "Performance"),
        track.page("performance").select(".contents > li > a").eachText());
    assertEquals("", track.page("notes").select("a[href~=contributing|performance]").text());
    assertEquals("Contributing", track.page("index").select("[href=contributing.html]").text());
    String index = Files.readString(track.output("theme/sections.js"));
    assertTrue(index.contains("Turtles"));
    assertFalse(index.contains("Megabytes"));
  }

  @Test
  void quotesCurlExceptInCode() throws IOException {
    track.buildWith("Say \"hello, *you*\" with `text(\"hi\")`.");
    assertEquals(
        "Say “hello, you” with text(\"hi\").", track.page("notes").select("article p").text());
  }

  @Test
  void comparisonMarksChangedWordsAndFoldsTheRest() throws IOException {
    track.edit(MINE, "Sketch.java", "% 80, 30", "% 80, 40");
    track.build();
    Document page = track.page("diff-06-07");
    assertEquals(List.of("30", "40"), page.select(".change mark").eachText());
    assertEquals("16 unchanged lines", page.select(".fold summary").text());
  }

  @Test
  void everyMethodAndLineHasALink() throws IOException {
    track.edit(
        MINE, "Dot.java", "  public int", "  void size(int n) {}\n\n  @Override\n  public int");
    assertEquals(List.of(), track.build());
    Document page = track.page(MINE + "-source");
    assertEquals("public int size() {", page.getElementById("game.Dot.size-2").parent().text());
    assertEquals("7", page.select("a[href=#game.Dot-7]").attr("data-n"));
  }

  @Test
  void diagramShowsAnEnumsFieldsAndExplainsIt() throws IOException {
    track.write(MINE + "/src/main/java/game/Way.java", "package game; enum Way { UP; int dx; }");
    track.buildWith("classes::7[only=Way]");
    assertEquals("UP int dx", track.page("notes").select(".fields").text());
    assertTrue(track.page("notes").select(".legend").text().endsWith("first, in capitals."));
  }

  @Test
  void glossaryLeadsToTheWordInItsChapter() throws IOException {
    track.write("docs/src/asciidoc/glossary.adoc", "= Glossary\n\nglossary::all[]");
    track.write("docs/src/asciidoc/glossary/" + MINE + ".adoc", "hit box:: Where it is hit.\n");
    track.write(
        "docs/src/asciidoc/" + MINE + ".adoc", "= Mine\n\nA term:hit-box[], a term:hit-box[].");
    assertEquals(List.of(), track.build());
    assertEquals(
        MINE + ".html#term-hit-box", track.page("glossary").select("a.chapter").attr("href"));
  }

  @Test
  void diagramPutsAClassUnderWhatItImplements() throws IOException {
    track.buildWith("classes::7[]");
    Document page = track.page("notes");
    assertEquals("Enemy", page.select(".held > ul > li > .class b").text());
    assertEquals("Dot size()↑", page.select(".family .class").text());
  }

  @Test
  void pictureFollowsTheCodeAndTheOldOneGoes() throws IOException {
    track.build();
    Path old = track.output(track.page(MINE).select(".game img").attr("src"));
    track.edit(MINE, "Sketch.java", "0xFF222A54", "0xFF38B05F");
    track.build();
    Path fresh = track.output(track.page(MINE).select(".game img").attr("src"));
    assertEquals(0xFF38B05F, ImageIO.read(fresh.toFile()).getRGB(0, 0));
    assertFalse(Files.exists(old));
  }

  @Test
  void termLinksToItsDefinitionWhichNamesItsChapter() throws IOException {
    track.write("docs/src/asciidoc/glossary.adoc", "= Glossary\n\nglossary::all[]");
    track.write("docs/src/asciidoc/glossary/" + MINE + ".adoc", "hit box:: Where it is hit.\n");
    assertEquals(List.of(), track.buildWith("A term:hit-box[]."));
    assertEquals("Where it is hit.", track.page("notes").select("a.term").attr("title"));
    assertTrue(track.page("glossary").select("#hit-box + dd").text().endsWith("Chapter 07"));
  }
}
