package arcade.workbench;

import arcade.player.Parts;
import arcade.player.Player;
import arcade.stage.LiveGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** What plays a game in the workbench. */
final class StageFiles {
  private StageFiles() {}

  static void addTo(Workbench workbench) throws IOException {
    workbench.add("font.js", Player.sharedFiles().get("font.js"));
    String session = "const startSession = " + Player.scriptOf(LiveGame.class.getName(), Map.of());
    String worker = Resources.script(workerParts() + session + ";\n", "game-worker");
    workbench.add("game-worker.js", Parts.providing(worker.getBytes(StandardCharsets.UTF_8)));
  }

  /** The parts of the book's player that the page builds on. */
  static String pageParts() {
    return Parts.scripts("assets", "loader", "speaker", "clock", "input", "view");
  }

  /** What any worker needs in order to run a game's script. It only declares things. */
  static String workerParts() throws IOException {
    return Parts.scripts("raster", "pen", "assets") + Resources.joined("worker", ".js");
  }
}
