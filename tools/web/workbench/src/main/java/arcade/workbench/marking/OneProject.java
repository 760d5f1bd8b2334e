package arcade.workbench.marking;

import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.GameFinder;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInContents;
import arcade.marking.handin.OriginCatalogue;
import arcade.marking.handin.ProjectFiles;
import java.io.IOException;
import java.util.Optional;

/** Opens one zip of any lesson, as play and check do, for the workbench's Open. */
final class OneProject {
  private OneProject() {}

  /** Gives a FoundProject. */
  static PlainObject open(DroppedNode zip, OriginCatalogue origins) throws IOException {
    try (HandInContents contents = HandInContents.of(HandIn.of(zip))) {
      AssembledGame game = new GameFinder(origins, Optional.empty()).gamesIn(contents).get(0);
      ProjectFiles project = ProjectFiles.of(game, contents);
      return GameMessages.of(game)
          .with("borrowed", game.borrowed())
          .with("editionText", game.editionText())
          .with("files", GameMessages.bytesOf(project.files()))
          .with("leftOut", project.leftOut())
          .with("dosTime", PageZipReader.latestTimeIn(zip));
    }
  }
}
