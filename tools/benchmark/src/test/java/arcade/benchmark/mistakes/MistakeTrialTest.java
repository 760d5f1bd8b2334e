package arcade.benchmark.mistakes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Track;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MistakeTrialTest {
  @Test
  void nearlyEveryMistakeIsExplainedOnItsLine() throws IOException {
    List<MistakeTrial> trials = MistakeTrial.run(Track.locate().lessons(), 2, 1);
    assertEquals(2 * MistakeKind.values().length, trials.size());
    List<String> misses =
        trials.stream()
            .filter(it -> !it.isOnTheLine() || !it.hasHelp())
            .map(MistakeTrial::report)
            .toList();
    assertTrue(misses.size() <= (1 - MistakeTrial.GOAL) * trials.size(), String.join("\n", misses));
  }
}
