package arcade.benchmark;

import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Times a game until its first frame is drawn. It edits the sketch to say so and to end there, and
 * undoes that when it is closed.
 */
final class FirstFrame implements AutoCloseable {
  static final String WORDS = "First frame drawn";

  private static final String HOOK =
      """
        @Override
        public void handleDraw() {
          super.handleDraw();
          if (frameCount == 2) {
            System.out.println("%s %s");
            Runtime.getRuntime().halt(0);
          }
        }
      }
      """;

  private final ScratchTrack scratch;
  private final Object target;
  private final Path file;
  private final String original;

  /** Only the latest edit prints this, so an older build cannot be timed by mistake. */
  private String editId;

  FirstFrame(ScratchTrack scratch, Lesson lesson) throws IOException {
    this.scratch = scratch;
    target = lesson.isCopy() ? lesson.folder() : lesson.name();
    file = lesson.game().sketchFile();
    original = Files.readString(file);
  }

  double editAndPlay() throws IOException {
    edit();
    return play();
  }

  double editAndMaven() throws IOException {
    edit();
    return scratch.maven("-pl", target, "compile", "exec:exec").secondsUntil(editId);
  }

  /** Plays the latest edit again. */
  double play() throws IOException {
    return scratch.arcade("play", target, "--mine").secondsUntil(editId);
  }

  @Override
  public void close() throws IOException {
    Files.writeString(file, original);
  }

  private void edit() throws IOException {
    editId = UUID.randomUUID().toString();
    Files.writeString(
        file, original.substring(0, original.lastIndexOf('}')) + HOOK.formatted(WORDS, editId));
  }
}
