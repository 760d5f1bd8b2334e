package game;

import static org.junit.jupiter.api.Assertions.assertTrue;

import game.Window.BadFileException;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** A damaged file either plays or gets a message. No other exception comes of it. */
class DamagedFilesTest {
  private static final byte[] LIKELY = "#.BN=| \t\r\n/".getBytes(StandardCharsets.UTF_8);

  @Property(seed = "5", tries = 1500)
  void mazeWithChangedLostOrAddedBytes(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int cuts) {
    Random dice = new Random(seed);
    StringBuilder text = new StringBuilder(String.join("\n", RandomMazes.legal(dice)));
    for (int i = 0; i < cuts; i++) {
      int at = dice.nextInt(text.length() + 1);
      int sign = dice.nextInt(4) == 0 ? dice.nextInt(256) : LIKELY[dice.nextInt(LIKELY.length)];
      int kind = dice.nextInt(6);
      text.replace(at, kind == 0 ? at : at + 1, kind == 1 ? "" : "" + (char) sign);
    }
    assertPlaysOrIsRefused(text.toString().getBytes(StandardCharsets.ISO_8859_1));
  }

  @Property(seed = "6", tries = 500)
  void anyBytes(@ForAll @Size(max = 300) byte[] bytes) {
    assertPlaysOrIsRefused(bytes);
  }

  private static void assertPlaysOrIsRefused(byte[] bytes) {
    Screen disk =
        new Screen() {
          @Override
          public InputStream createInput(String file) {
            return new ByteArrayInputStream(bytes);
          }
        };
    Play play = new Play("B");
    try {
      play.game.start(MazeFiles.read(disk, null));
    } catch (BadFileException refused) {
      String form = "maze1.txt(, line \\d+, column \\d+)?: [A-Z][ -~]+\\. [A-Z][ -~]+\\.";
      assertTrue(refused.getMessage().matches(form), refused.getMessage());
      return;
    }
    for (Direction way : Direction.ALL) {
      play.go(way, 50);
      assertTrue(play.orderOf("brush") >= 0);
    }
  }
}
