package arcade.marking.results;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import java.util.List;
import java.util.stream.Stream;

/** Makes results without playing a game. */
final class Marks {
  static final MarkScheme AB = new MarkScheme("ab", List.of("A", "B"), List.of(), 0);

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

  /** A sheet for the checks A and B. */
  static MarkSheet sheet(MarkedHandIn... rows) {
    MarkSheet sheet = MarkSheet.empty(AB);
    Stream.of(rows).forEach(sheet::put);
    return sheet;
  }
}
