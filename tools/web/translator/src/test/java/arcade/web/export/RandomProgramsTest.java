package arcade.web.export;

import arcade.runner.Recording;
import arcade.track.Program;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;

/**
 * Seeded programs work out the same in Chromium and on the desktop. A result that differs begins
 * with its line in target/games/random. To try others, add -Dseed=1000 -Dprograms=400.
 */
@Tag("browser")
@EnabledOnJre(value = JRE.JAVA_17, disabledReason = "A page's library is Java 17's")
class RandomProgramsTest {
  @Test
  void giveTheSameResults() throws Exception {
    int count = Integer.getInteger("programs", 100);
    String source =
        new RandomPrograms(Player.text("programs.txt"))
            .source(Player.text("RandomPrograms.java.txt"), Integer.getInteger("seed", 0), count);
    Program program = PlayerFixture.game("random", Map.of("game/Sketch.java", source)).game();
    PlayerFixture bench = PlayerFixture.shared();
    bench.browser.screen(1280, 900, false);
    bench.open(PlayerFixture.pageOf(program));
    bench.replay(program, new Recording(1, count, List.of()));
    bench.assertDrewAsTheDesktop(program, count);
  }
}
