package arcade.workbench.marking;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.marking.MarkedHandIn;
import arcade.marking.evidence.Evidence;
import arcade.marking.results.MarkRow;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the MarkedRow of messages.js. */
final class RowMessages {
  private RowMessages() {}

  static PlainObject of(int index, MarkRow row, MarkedHandIn marked, Evidence evidence) {
    return of(index, row, marked.verdicts(), evidence)
        .with("compiles", marked.wasPlayed() || marked.report().isEmpty())
        .with("report", marked.report());
  }

  /** A marks file keeps the words of a verdict, but not its cause. */
  static PlainObject ofEarlier(MarkRow row) {
    List<Verdict> verdicts =
        IntStream.range(0, row.verdicts().size())
            .mapToObj(
                i ->
                    MarkRow.isDone(row.verdicts().get(i))
                        ? Verdict.DONE
                        : new Verdict(Cause.UNMET_EXPECTATION, row.reason(i), ""))
            .toList();
    return of(-1, row, verdicts, Evidence.NONE).with("compiles", row.compiles()).with("report", "");
  }

  private static PlainObject of(int index, MarkRow row, List<Verdict> verdicts, Evidence evidence) {
    return PlainObject.create()
        .with("index", index)
        .with("student", row.student().toString())
        .with("isMarked", row.isMarked())
        .with("done", row.done())
        .with(
            "evidence",
            PlainObject.create()
                .with("design", evidence.design())
                .with("remarks", evidence.remarks()))
        .with("calculated", row.calculated())
        .with("verdicts", verdicts, RowMessages::of)
        .with("lookAt", Stream.of(row.lookAt()).filter(it -> !it.isBlank()).toList())
        .with(
            "review",
            PlainObject.create()
                .with("mark", row.review().mark())
                .with("comment", row.review().comment())
                .with("scores", row.review().scores()));
  }

  private static PlainObject of(Verdict verdict) {
    return PlainObject.create()
        .with("cause", verdict.cause().name())
        .with("outcome", verdict.outcome().name())
        .with("reason", verdict.reason());
  }
}
