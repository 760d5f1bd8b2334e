package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.replay.RecordingFile;
import arcade.runner.Recording;
import arcade.track.Lesson;
import arcade.track.Program;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every game and step plays its recording from the book in Chromium as it does on the desktop. */
@Tag("browser")
class EveryGameTest {
  private static final int MOST_FRAMES = 400;
  private static final int MOST_FRAMES_OF_A_STEP = 60;

  static Stream<Named<Lesson>> lessons() {
    return PlayerFixture.TRACK.games().stream().map(it -> Named.of(it.name(), it));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void drawsWhatTheDesktopDraws(Lesson lesson) throws Exception {
    PlayerFixture bench = PlayerFixture.shared();
    bench.browser.screen(1280, 900, false);
    bench.open(PlayerFixture.pageOf(lesson.game()));
    for (Program program : lesson.programs()) {
      String name = lesson.name() + program.step().map(it -> "-step" + it.number()).orElse("");
      Path file = PlayerFixture.TRACK.root().resolve("docs/recordings/" + name + ".keys");
      Recording play =
          Files.exists(file)
              ? RecordingFile.read(file).recording()
              : new Recording(1, MOST_FRAMES, List.of());
      int frames =
          Math.min(play.frames(), program.step().isEmpty() ? MOST_FRAMES : MOST_FRAMES_OF_A_STEP);
      bench.replay(program, play.until(frames));
      BufferedImage desktop = bench.assertDrewAsTheDesktop(program, frames);
      if (program.step().isEmpty()) {
        Likeness.assertAlike(name, desktop, bench.picture(), 0.02);
      }
    }
    assertEquals(List.of(), bench.browser.errors());

    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      Files.copy(PlayerFixture.FOLDER.resolve(lesson.name() + ".js"), gzip);
    }
    assertTrue(packed.size() <= 120_000, "The script is " + packed.size() + " bytes, zipped.");
  }
}
