package arcade.workbench.checks;

import arcade.check.Cases;
import arcade.lines.LineRecorder;
import arcade.lines.Watch;
import arcade.web.runtime.PageLines;
import java.util.List;

/**
 * Where a script of tests starts if it reports its lines. It reports those of the last test that it
 * is asked for, since the earlier ones may change static fields. Of a practice task's check, it
 * reports the first case that fails.
 */
public final class TestLinesEntry extends TestEntry implements Cases.Listener {
  private final LineRecorder recorder = PageLines.newRecorder();
  private final List<String> tests = List.of(CheckWorker.get().getTests());
  private boolean isWanted;
  private boolean hasReported;

  private TestLinesEntry() {}

  public static void main(String[] args) {
    TestLinesEntry entry = new TestLinesEntry();
    String[] address = CheckWorker.get().getAddress();
    entry.recorder.watch(address.length == 0 ? "" : Watch.changeAt(address));
    Cases.tellOfCases(entry);
    entry.run();
  }

  @Override
  void onBegin(String id) {
    isWanted = !tests.contains(id) || tests.indexOf(id) == tests.size() - 1;
    caseBegins();
  }

  @Override
  void onOver(Throwable thrown) {
    if (isWanted && !hasReported) {
      hasReported = true;
      if (thrown != null) {
        recorder.thrown(thrown);
      }
      CheckWorker.get().keepLines(recorder.end(), takePlay());
    }
  }

  @Override
  public void caseBegins() {
    if (!hasReported) {
      takePlay();
      recorder.begin();
    }
  }

  @Override
  public void caseFailed(Throwable thrown) {
    onOver(thrown);
  }
}
