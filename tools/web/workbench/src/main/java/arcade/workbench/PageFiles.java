package arcade.workbench;

import arcade.track.Track;
import arcade.track.files.Folders;
import arcade.web.export.ModuleBundler;
import arcade.web.export.Player;
import arcade.workbench.session.PageLineReplay;
import arcade.workbench.session.PageSession;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The workbench's own scripts, styles and texts, for the site's folder workbench. */
final class PageFiles {
  /** Not the built copy, in which Maven leaves a file that has since been moved. */
  private static final String SOURCES = "tools/web/workbench/src/main/";

  private static final String MARKING = "web/page/marking";

  private PageFiles() {}

  /** The page's script is large with the editor's library, so start.js loads it packed. */
  static Map<String, String> ofPage() throws IOException {
    String page = new ModuleBundler(ScriptLibraries.modules()).function("#workbench/page/main.js");
    return Map.of(
        "start.js", ModuleBundler.scriptOf("#workbench/page/start.js"),
        "page.js", packed(page),
        "page.css", style());
  }

  /** What only the teacher's page loads. */
  static Map<String, String> ofMarkingPage() throws IOException {
    return Map.of(
        "marking.js",
        new ModuleBundler(ScriptLibraries.modules()).script("#workbench/page/marking/app/main.js"),
        "marking.css",
        joined(MARKING, ".css"));
  }

  static Map<String, String> ofWorkers() throws IOException {
    String session = Player.scriptOf(PageSession.class.getName(), Map.of());
    String gameWorker = ModuleBundler.scriptOf("#workbench/game-worker/session-worker.js");
    String script = gameWorker + ".serveRequests(" + session + ");";
    String replay = Player.scriptOf(PageLineReplay.class.getName(), Map.of());
    String linesWorker = ModuleBundler.scriptOf("#workbench/game-worker/lines-worker.js");
    return Map.of(
        "game-worker.js", packed(script),
        "lines-worker.js", packed(linesWorker + ".answerQuestions(" + replay + ");"),
        "check-worker.js",
            packed(ModuleBundler.scriptOf("#workbench/check-worker/check-worker.js")),
        "console-worker.js",
            packed(ModuleBundler.scriptOf("#workbench/game-worker/console-worker.js")),
        "font.js", Player.sharedFiles().get("font.js"));
  }

  static String style() throws IOException {
    return Player.style() + joined("web", ".css").replace(joined(MARKING, ".css"), "");
  }

  /** The files with this ending in and below a folder of src/main, in the order of their paths. */
  static String joined(String folder, String ending) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : Folders.files(Track.locate().root().resolve(SOURCES + folder)).values()) {
      text.append(file.toString().endsWith(ending) ? Files.readString(file) : "");
    }
    return text.toString();
  }

  /** A script whose text the page reads with providedText. */
  static String packed(String text) throws IOException {
    return Player.providing(text.getBytes(StandardCharsets.UTF_8));
  }
}
