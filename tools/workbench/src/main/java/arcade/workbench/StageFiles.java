package arcade.workbench;

import arcade.player.Parts;
import arcade.player.Player;
import java.io.IOException;

/** What plays a game in the workbench. */
final class StageFiles {
  private StageFiles() {}

  static void addTo(Workbench workbench) throws IOException {
    workbench.add("font.js", Player.sharedFiles().get("font.js"));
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
