package arcade.web.export;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The part of an exported page that shows its Java. The workbench's exported-page.js makes a
 * project of it, so its attributes are a released format, which reference-formats.adoc describes.
 *
 * @param origin the LESSON word that the game began as, or "" if that is not known
 * @param edition the text of its edition file, or ""
 * @param sources by names such as game/Sketch.java
 */
public record SourceListing(String origin, String edition, Map<String, String> sources) {
  private static final int FORMAT = 1;

  /** Takes the names of the lesson's sounds that the game has, but that its page leaves out. */
  String html(List<String> unusedSounds) {
    StringBuilder links = new StringBuilder();
    StringBuilder files = new StringBuilder();
    int number = 0;
    for (Map.Entry<String, String> source : new TreeMap<>(sources).entrySet()) {
      String name = SinglePage.escaped(source.getKey());
      String title = name.replaceFirst("^game/", "");
      String text = source.getValue().replace("&", "&amp;").replace("<", "&lt;");
      number++;
      links.append("<a href=\"#java-" + number + "\">" + title + "</a>\n");
      files.append("<h2 id=\"java-" + number + "\">" + title + "</h2>\n");
      files.append("<pre translate=\"no\"><code data-source=\"" + name + "\">" + text);
      files.append("</code></pre>\n");
    }
    return SinglePage.filled(
        "listing.html",
        Map.of(
            "format", Integer.toString(FORMAT),
            "origin", SinglePage.escaped(origin),
            "edition", SinglePage.escaped(edition),
            "unused", SinglePage.escaped(String.join(" ", unusedSounds)),
            "links", links.toString(),
            "files", files.toString()));
  }
}
