package arcade.workbench.marking;

import arcade.exercises.assignment.Assignment;
import arcade.marking.Coursework;
import arcade.marking.handin.AssignmentOpener;
import arcade.marking.handin.FileNode;
import arcade.marking.handin.OriginCatalogue;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.List;

/** An assignment's file that a teacher has given to the page. */
final class DroppedAssignment {
  private DroppedAssignment() {}

  /** A FoundAssignment: the first of a request's zips or folders that is one, or is meant to be. */
  static PlainObject find(PlainObject request, OriginCatalogue lessons) throws IOException {
    for (FileNode file : DroppedNode.allIn(request).children()) {
      if (request.is("isMeant") || AssignmentOpener.isOne(file)) {
        Assignment found = courseworkIn(file, lessons).assignment().orElseThrow();
        return PlainObject.create()
            .with("name", file.name())
            .with("title", found.title())
            .with("note", found.missingChecksNote().orElse(""));
      }
    }
    return PlainObject.create().with("name", "");
  }

  /** Takes an object whose files are those of one zip or folder. */
  static Coursework courseworkIn(PlainObject assignment, OriginCatalogue lessons)
      throws IOException {
    return courseworkIn(DroppedNode.allIn(assignment).children().get(0), lessons);
  }

  /** The simple names of its checks' classes. */
  static List<String> checkNamesOf(Assignment assignment) {
    return assignment.checks().stream().map(it -> it.file().replace(".java", "")).toList();
  }

  /** The ownChecks of a Coursework. */
  static PlainObject checksOf(Assignment assignment) {
    PlainObject checks = PlainObject.create();
    assignment.checks().forEach(it -> checks.with(it.file(), it.source()));
    return PlainObject.create()
        .with("checks", checks)
        .with("helpers", PlainObject.ofTexts(assignment.helpers()));
  }

  private static Coursework courseworkIn(FileNode file, OriginCatalogue lessons)
      throws IOException {
    try {
      Assignment assignment = AssignmentOpener.open(file);
      return Coursework.of(
          assignment, lessons.named(assignment.baseWord()).orElseThrow(assignment::noSuchBase));
    } catch (TrackException e) {
      throw new TrackException(file.name() + " cannot be used. " + e.getMessage());
    }
  }
}
