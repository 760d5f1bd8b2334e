package arcade.workbench.checks;

import arcade.exercises.SolutionMerger;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** Lets a page call {@link SolutionMerger}. Its other half is solutions.js. */
public final class SolutionFitterMain {
  private SolutionFitterMain() {}

  public static void main(String[] args) {
    List<List<String>> hunks = Stream.of(hunks()).map(it -> it.lines().toList()).toList();
    SolutionMerger.of(text(), hunks).ifPresent(SolutionFitterMain::answer);
  }

  @JSBody(script = "return arcadeHost.text;")
  private static native String text();

  @JSBody(script = "return arcadeHost.hunks;")
  private static native String[] hunks();

  @JSBody(params = "text", script = "arcadeHost.fitted = text;")
  private static native void answer(String text);
}
