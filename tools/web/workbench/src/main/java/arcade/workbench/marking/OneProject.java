package arcade.workbench.marking;

import arcade.marking.handin.HandInContents;
import arcade.marking.handin.OriginCatalogue;
import arcade.marking.handin.ProjectFiles;
import arcade.marking.handin.StartingPoint;
import java.io.IOException;

/** Opens one zip of any lesson, for the workbench's Open. */
final class OneProject {
  private OneProject() {}

  /** Gives a FoundProject. */
  static PlainObject open(DroppedNode zip, OriginCatalogue origins) throws IOException {
    try (HandInContents contents = HandInContents.ofOneZip(zip)) {
      ProjectFiles project = ProjectFiles.of(contents, origins);
      return PlainObject.create()
          .with("isConsole", project.isConsole())
          .with("claimedOrigin", project.claimedOrigin().orElse(""))
          .with("likeliestOrigin", project.likeliestOrigin().map(StartingPoint::word).orElse(""))
          .with("remarks", project.doubts())
          .with("files", GameMessages.bytesOf(project.files()))
          .with("leftOut", project.leftOut())
          .with("dosTime", PageZipReader.latestTimeIn(zip));
    }
  }
}
