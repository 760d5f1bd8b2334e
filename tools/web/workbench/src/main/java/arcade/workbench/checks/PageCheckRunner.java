package arcade.workbench.checks;

import arcade.check.Play;
import arcade.checks.CheckLimits;
import arcade.checks.OutputTail;
import arcade.checks.Verdict;
import arcade.runner.Recording;
import arcade.workbench.session.PlayData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** Runs one check in a worker, and tells the page how it went. */
public final class PageCheckRunner {
  /** The calls that JUnit would make. CheckMainWriter writes them. */
  public interface Tests {
    void run(String check, PageCheckRunner run) throws Throwable;
  }

  private final CheckWorker worker = CheckWorker.get();
  private final OutputTail printed = new OutputTail();
  private int bytesPrinted;
  private String place = "";
  private String test;

  private PageCheckRunner() {}

  public static void of(Tests tests) {
    new PageCheckRunner().run(tests);
  }

  /** A test begins, with this name. */
  public void begin(String name) {
    test = name;
    Play.takeLatest();
    onProgress();
  }

  public Path tempDir() throws IOException {
    return TempFiles.newFolder();
  }

  private void run(Tests tests) {
    worker.listen(this::onPrint, this::onLongFrame);
    Play.tellOfStarts(words -> printed.playStarts());
    Play.tellOfFrames(this::onProgress);
    try {
      tests.run(worker.getCheck(), this);
      report(true, Verdict.DONE, null);
    } catch (Throwable thrown) {
      report(true, Verdict.ofFailure(test, thrown, "", ""), latestPlay());
    }
  }

  private void onPrint(String text) {
    for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
      printed.add(next);
      if (bytesPrinted++ == CheckLimits.MOST_OUTPUT) {
        report(true, CheckLimits.tooMuchOutput(place), null);
      }
    }
  }

  private void onProgress() {
    place = "";
    worker.noteProgress();
    reportIfDue();
  }

  private void onLongFrame(String where) {
    place = " at " + where;
    reportIfDue();
  }

  /** A stuck worker cannot report, so the page is sent that verdict in advance. */
  private void reportIfDue() {
    if (worker.isReportDue()) {
      report(false, CheckLimits.stuck(place), null);
    }
  }

  private void report(boolean isFinal, Verdict verdict, PlayData play) {
    String[] lines = (isFinal ? printed.lines() : printed.wholeLines()).toArray(new String[0]);
    worker.report(
        isFinal, verdict.outcome().name(), verdict.cause().name(), verdict.reason(), lines, play);
  }

  /** Null if there is none to watch. */
  private static PlayData latestPlay() {
    Optional<Play.Moment> play = Play.takeLatest();
    Optional<Recording> seen = play.flatMap(Play.Moment::toWatch);
    return seen.isEmpty() ? null : PlayData.of(seen.get(), play.get().words(), TempFiles.all());
  }
}
