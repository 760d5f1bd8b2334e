package arcade.marking.results;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.marking.Coursework;
import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes results without playing a game. */
public final class Marks {
  public static final MarkScheme AB = new MarkScheme("ab", List.of("A", "B"), List.of(), 0);

  private static final Coursework LESSON =
      Coursework.of(Track.locate().resolve("3").lesson(), List.of(), List.of());

  private Marks() {}

  /** A check with an empty reason is done. */
  static MarkedHandIn of(String name, String id, String... reasons) {
    List<Verdict> verdicts =
        Stream.of(reasons)
            .map(it -> new Verdict(it.isEmpty() ? Cause.NONE : Cause.UNMET_EXPECTATION, it))
            .toList();
    return new MarkedHandIn(new Student(name, id), verdicts, List.of(), true, "", "", List.of());
  }

  static MarkedHandIn withNote(MarkedHandIn marked, String note) {
    return new MarkedHandIn(
        marked.student(), marked.verdicts(), List.of(note), true, "", "", List.of());
  }

  /** A sample of a released format. The workbench's tests run these from another folder. */
  static Path released(String name) {
    return Track.locate().root().resolve("tools/marking/src/test/resources/" + name);
  }

  /** Reads a gradebook that is to have lesson 3's marks. */
  static Gradebook gradebook(Path file, Optional<String> column, MarkScheme scheme)
      throws IOException {
    return Gradebook.read(SheetFile.at(file), LESSON, column, scheme, OptionNames.COMMAND);
  }

  /** A sheet for the checks A and B. */
  public static MarkSheet sheet(MarkedHandIn... rows) {
    MarkSheet sheet = MarkSheet.empty(AB);
    Stream.of(rows).forEach(sheet::put);
    return sheet;
  }
}
