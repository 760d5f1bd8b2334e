package arcade.workbench.checks;

import arcade.exercises.SolutionMerger;
import org.teavm.jso.JSBody;

/** Lets a page call {@link SolutionMerger}. Its other half is solutions.js. */
public final class SolutionMergerEntry {
  private SolutionMergerEntry() {}

  public static void main(String[] args) {
    SolutionMerger.of(text(), diff().lines().toList(), others().lines().toList())
        .ifPresent(SolutionMergerEntry::answer);
  }

  @JSBody(script = "return arcadeHost.text;")
  private static native String text();

  @JSBody(script = "return arcadeHost.diff;")
  private static native String diff();

  @JSBody(script = "return arcadeHost.others;")
  private static native String others();

  @JSBody(params = "text", script = "arcadeHost.fitted = text;")
  private static native void answer(String text);
}
