package arcade.book;

import static arcade.book.SmallBookTrack.MINE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each check of the build can fail. */
class FaultsTest {
  private SmallBookTrack track;

  @BeforeEach
  void makeTrack(@TempDir Path folder) throws IOException {
    track = new SmallBookTrack(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          listing::7/Dot.java[member=gone]                     | has no member gone
          listing::7/Gone.java[]                               | has no file Gone.java
          listing::9/Dot.java[]                                | There is no lesson
          listing::7/Dot.java[mark=gone]                       | the text to mark: gone
          listing::7/Dot.java[membre=size]                     | "membre" is not one of its options
          listnig::7/Dot.java[]                                | is not a macro
          [source,java]~----~x++~----                          | Java is typed into the page
          ----~int x = 1;~----                                 | Java is typed into the page
          link:gone.html[Gone]                                 | Dead link: gone.html
          xref:lesson07-mine.adoc#gone[Gone]                   | the page has no such id
          <<gone>>                                             | Dead link: #gone
          term:gone[]                                          | The glossary has no such term
          image::gone.png[Gone]                                | Missing picture or file: gone.png
          image::https://example.org/far.png[Far]              | is outside the site
          link:/index.html[Top]                                | is outside the site
          sprite:shooter/gone[]                                | There is no picture
          figure::gone[]                                       | There is no figure
          classes::7[only=Gone]                                | has no class Gone
          screenshot::7[frame=5]                               | It needs alt=
          screenshot::7[frame=301,alt=A]                       | There is no frame 301
          screenshot::7[recording=gone,alt=A]                  | There is no recording
          screenshot::7[crop="50,0,40,40",alt=A]               | must lie within
          inspector::7[frame=5,open=gone,alt=A]                | has no row gone
          animation::7[frames=1-900,alt=A]                     | at most 500 frames
          include::gone.adoc[]                                 | include file not found
          Press kbd:[Ctrl+Alt+\\] now.                          | Markup shows in the page: kbd:[
          A `name`s end.                                       | Markup shows in the page: `
          [.in-browser]##Press it.                             | Markup shows in the page: [.in
          It is {gone}.                                        | missing attribute: gone
          """)
  void faultyPageIsRefused(String page, String message) throws IOException {
    assertFault(message, track.buildWith(page.replace('~', '\n')));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          480 | <rect/>                                          | Begin the svg with a <title>
          800 | <title>A</title>                                 | at most 480 wide
          480 | <title>A</title><rect fill="#000"/>              | has a look of its own
          480 | <title>A</title><rect class="gone"/>             | not one of the figure classes
          480 | <title>A</title><image href="assets/gone.png"/>  | There is no picture
          """)
  void faultyFigureIsRefused(int width, String parts, String message) throws IOException {
    track.write("docs/src/figures/a.svg", "<svg viewBox='0 0 " + width + " 9'>" + parts + "</svg>");
    assertFault(message, track.buildWith("figure::a[]"));
  }

  @Test
  void crashInReplayIsReportedThoughAnEarlierPictureWasKept() throws IOException {
    assertEquals(List.of(), track.build());
    track.edit(MINE, "Dot.java", "return 10;", "throw new IllegalStateException(\"no size\");");
    assertFault("no size", track.build());
  }

  @Test
  void deletedPageLeavesTheSiteAndItsLinksDie() throws IOException {
    track.write("docs/src/asciidoc/old.adoc", "= Old\n\nWords.\n");
    assertEquals(List.of(), track.buildWith("xref:old.adoc[Old]"));
    Files.delete(track.root.resolve("docs/src/asciidoc/old.adoc"));
    assertFault("Dead link: old.html", track.build());
    assertFalse(Files.exists(track.output("old.html")));
  }

  private static void assertFault(String message, List<String> faults) {
    assertTrue(faults.stream().anyMatch(fault -> fault.contains(message)), faults.toString());
  }
}
