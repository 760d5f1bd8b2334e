package arcade.book.macro;

import arcade.book.code.Highlighter;
import arcade.book.site.Markup;
import arcade.book.site.Site;
import arcade.track.files.Fingerprint;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;

/** What the button Watch it run downloads: some code, and the report of its lines. */
final class WatchScript {
  private WatchScript() {}

  /** Writes the script, and gives the place for its button, which watch-buttons.js fills. */
  static Markup write(Site site, String code, String report) throws IOException {
    String name = "theme/run-" + new Fingerprint().add(code).finish().substring(0, 10) + ".js";
    List<String> lines = Highlighter.java(code).stream().map(it -> it.html().html()).toList();
    site.write(
        name,
        "document.currentScript.provides = {\"lines\":%s,\"report\":%s};\n"
            .formatted(new Gson().toJson(lines), report));
    return Markup.of("<div class='watch-start' data-run='%s'></div>", name);
  }
}
