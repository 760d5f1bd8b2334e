package arcade.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page goes without a sound only if it is ours, and the game cannot ask for it. */
class UnusedSoundsTest {
  private static final String SOUND = "roller/game_over.wav";

  @ParameterizedTest
  @CsvSource({
    "roller/game_over, '', 0",
    "ROLLER GAME_OVER, '', 0",
    "roller game_ over, '', 0",
    "roller/%s, '', 0",
    "roller/, '', 0",
    "'', roller/game_over, 0",
    "roller, game_over, 0",
    "roller/crush, '', 1",
    "arrow/game_over, '', 1"
  })
  void looksForItsWordsInTheCodeAndTheFiles(String code, String list, int spare)
      throws IOException {
    byte[] sound = Files.readAllBytes(PlayerFixture.TRACK.root().resolve("assets/" + SOUND));
    Map<String, byte[]> files = Map.of(SOUND, sound, "list.txt", list.getBytes(UTF_8));
    assertEquals(
        spare,
        UnusedSounds.among(files, List.of(code.getBytes(UTF_8)), UnusedSounds.shipped()).size());
  }

  @Test
  void keepsWhatWasAddedOrChanged() throws IOException {
    Map<String, byte[]> files = Map.of(SOUND, new byte[9], "roller/mine.wav", new byte[9]);
    assertEquals(List.of(), UnusedSounds.among(files, List.of(), UnusedSounds.shipped()));
  }
}
