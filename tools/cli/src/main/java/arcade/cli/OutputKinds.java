package arcade.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arcade.replay.RecordingException;
import arcade.replay.RecordingFile;
import arcade.track.output.Output.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kinds of file that play, replay and export write, and how an earlier one is known. */
final class OutputKinds {
  static final Kind RECORDING =
      new Kind("a recording", "game.keys", OutputKinds::isRecording, false);
  static final Kind TRACE = new Kind("a trace", "game.trace", OutputKinds::isTrace, false);
  static final Kind PNG =
      new Kind("a picture that replay made", "game.png", PictureMarker.PNG::isOn, false);
  static final Kind GIF =
      new Kind("an animation that replay made", "game.gif", PictureMarker.GIF::isOn, false);
  static final Kind PAGE =
      new Kind("a page that export made", "game.html", OutputKinds::isPage, false);

  private OutputKinds() {}

  private static boolean isRecording(Path file) throws IOException {
    try {
      RecordingFile.read(file);
      return true;
    } catch (RecordingException somethingElse) {
      return false;
    }
  }

  private static boolean isPage(Path file) throws IOException {
    return startOf(file).contains("<meta name=\"generator\" content=\"Java Arcade\">");
  }

  private static boolean isTrace(Path file) throws IOException {
    return startOf(file).matches("(?s)size \\d+ \\d+\\Rframe 1\\R.*");
  }

  private static String startOf(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      return new String(bytes.readNBytes(200), ISO_8859_1);
    }
  }
}
