package arcade.workbench;

import arcade.exercises.Copy;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.files.TempFolder;
import arcade.web.export.Player;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The game of each fresh copy, built beforehand, as prebuilt-games.js reads it. */
final class PrebuiltGames {
  private PrebuiltGames() {}

  static void addTo(Workbench workbench, List<Program> programs) throws IOException {
    try (TempFolder scratch = new TempFolder()) {
      for (Program program : programs) {
        Path folder = scratch.folder().resolve(program.word());
        Copy.write(program, folder, List.of());
        workbench.addPacked(
            "game-" + program.word() + ".js",
            new Gson().toJson(Player.playableOf(Lesson.copyAt(folder).game())));
      }
    }
  }
}
