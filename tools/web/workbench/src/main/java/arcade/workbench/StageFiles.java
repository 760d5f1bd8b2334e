package arcade.workbench;

import arcade.stage.LiveGame;
import arcade.web.export.Player;
import arcade.web.export.PlayerParts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** What plays a game in the workbench. */
final class StageFiles {
  private StageFiles() {}

  /** For the site's folder workbench, by name. */
  static Map<String, String> files() throws IOException {
    String start = "takeOrders(" + Player.scriptOf(LiveGame.class.getName(), Map.of()) + ");\n";
    String worker =
        Resources.enclosed(workerParts() + Resources.joined("game-worker", ".js") + start);
    return Map.of(
        "game-worker.js", PlayerParts.providing(worker.getBytes(StandardCharsets.UTF_8)),
        "font.js", Player.sharedFiles().get("font.js"));
  }

  static String pageStyle() {
    return PlayerParts.style();
  }

  /** The parts of the book's player that the page builds on. */
  static String pageParts() {
    return PlayerParts.scripts("garbage", "assets", "loader", "speaker", "clock", "input", "view");
  }

  /** What any worker needs in order to run a game's script. It only declares things. */
  static String workerParts() throws IOException {
    return PlayerParts.scripts("garbage", "raster", "pen", "wav", "assets")
        + Resources.joined("worker", ".js");
  }
}
