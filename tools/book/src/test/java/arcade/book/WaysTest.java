package arcade.book;

import static arcade.book.SmallBookTrack.MINE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A chapter for both ways of working, and its links into the workbench. */
class WaysTest {
  private static final String CHAPTER =
      """
      = Mine

      game::7[]

      arcade::new 7 my-dots[]

      arcade::new 6 my-other[]

      arcade::play my-dots[]

      [source,java,role=try]
      ----
      int more;
      ----

      edit::7[file=Dot.java]

      xref:notes.adoc#kit[Checks]

      exercises::7[]
      """;

  private static SmallBookTrack track;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    track = new SmallBookTrack(folder);
    String exercise = MINE + "/exercises/1-big/";
    track.write(exercise + "task.md", "# Big\n\nEffort: 5 minutes\n\nGrow.");
    track.write(exercise + "hint.md", "Look at `Dot`.");
    track.write(exercise + "solution.diff", "+++ game/Dot.java\n-return 10;\n+    return 20;");
    track.write("docs/src/asciidoc/" + MINE + ".adoc", CHAPTER);
    assertEquals(List.of(), track.buildWith("== Kit"));
  }

  @Test
  void eachLinkOpensTheCopyThatTheReaderIsBuildingThere() throws IOException {
    List<Element> links = track.page(MINE).select("a[href^=workbench.html]");
    assertEquals(
        List.of(
            "Edit this: lesson=7&copy=my-dots",
            "Open my-dots: lesson=7&copy=my-dots",
            "Open my-other: lesson=6&copy=my-other",
            "Open my-dots: lesson=7&copy=my-dots",
            "in my-dots: lesson=7&copy=my-dots&file=game/Dot.java",
            "Open my-lesson7: lesson=7&copy=my-lesson7",
            "Edit this: lesson=7&copy=my-lesson7&exercise=1"),
        links.stream()
            .map(it -> it.text() + ": " + it.attr("href").replaceAll(".*\\?|&page=.*", ""))
            .toList());
    links.forEach(it -> assertTrue(it.attr("href").endsWith("&page=" + MINE + "&at=" + it.id())));
  }

  @Test
  @Tag("browser")
  void chosenWayLastsButThePaneIsAlwaysTheWorkbenchs() throws IOException {
    try (Chromium browser = new Chromium()) {
      browser.open(track.output(MINE + ".html"));
      assertFalse(browser.find(".way .command").isDisplayed());
      browser.find(".other-way").click();
      browser.open(track.output(MINE + ".html"));
      assertTrue(browser.find(".way .command").isDisplayed());
      assertFalse(browser.find(".way .edit").isDisplayed());

      track.write(
          "docs/target/site/holder.html",
          "<script>onmessage = it => document.title = it.data.workbench</script>"
              + ("<iframe width=400 height=600 src='" + MINE + ".html?beside'></iframe>"));
      browser.open(track.output("holder.html"));
      browser.driver().switchTo().frame(0);
      assertFalse(browser.find(".brand").isDisplayed());
      browser.find(".way .edit").click();
      browser.find("article [href^=notes]").click();
      browser.await("location.href.endsWith('notes.html?beside#kit')");
      browser.driver().switchTo().defaultContent();
      assertTrue(browser.driver().getTitle().startsWith("?lesson=7&copy=my-dots&"));
    }
  }
}
