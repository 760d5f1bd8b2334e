package arcade.replay;

import arcade.desktop.DesktopCode;
import arcade.desktop.DesktopHost;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.Recording.Event;
import arcade.runner.Recording.Setting;
import arcade.runner.input.Input;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import processing.event.MouseEvent;

/** The contents of a .keys file. */
public record RecordingFile(Recording recording, RecordingSeal seal) {
  private static final int DIGITS_PER_LINE = 100;
  private static final Set<Integer> MOVEMENTS =
      Set.of(MouseEvent.MOVE, MouseEvent.DRAG, MouseEvent.ENTER, MouseEvent.EXIT);

  public RecordingFile(Recording recording) {
    this(recording, RecordingSeal.NONE);
  }

  /** A game that has been played, cut to the limit, without mouse movements that it never reads. */
  public static RecordingFile of(DesktopCode code, Recording all, List<String> args, Game played) {
    int frames = Math.max(1, Math.min(all.frames(), Recording.MOST_FRAMES));
    List<Event> events =
        all.events().stream()
            .filter(event -> event.frame() <= frames)
            .filter(event -> code.usedFeatures().readsMouse() || !isMovement(event.input()))
            .toList();
    List<Recording.Saved> saved =
        code.maySave() ? DesktopHost.of(played).files.originalFiles() : List.of();
    Recording kept = new Recording(all.seed(), all.setting(), frames, events, saved);
    return new RecordingFile(kept, RecordingSeal.of(code, kept, args, played));
  }

  /** Reads a file, or throws a {@link RecordingException} that names the faulty line. */
  public static RecordingFile read(Path file) throws IOException {
    return RecordingReader.read(file);
  }

  public void write(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("seed " + recording.seed() + "\nframes " + recording.frames() + "\n");
      out.write(recording.setting().equals(Setting.USUAL) ? "" : spell(recording.setting()));
      out.write(FileLines.spell(recording.saved()));
      for (Event event : recording.events()) {
        out.write(event.frame() + " " + InputLines.spell(event.input()) + "\n");
      }
      if (!seal.game().isEmpty()) {
        writeSeal(out);
      }
    }
  }

  static String spell(Setting it) {
    ZoneOffset zone = ZoneOffset.ofTotalSeconds(it.zoneSeconds());
    return "time "
        + Instant.ofEpochMilli(it.startMillis()).atOffset(zone)
        + "\nscreen "
        + it.screenWidth()
        + " "
        + it.screenHeight()
        + "\n";
  }

  private void writeSeal(Writer out) throws IOException {
    out.write("# The rest lets a replay notice if it is not this game. It can be deleted.\n");
    out.write("seal " + seal.game() + " " + String.join(" ", seal.files()) + "\n");
    int end = Math.min(seal.frameDigests().length(), 2 * recording.frames());
    for (int start = 0; start < end; start += DIGITS_PER_LINE) {
      String digits = seal.frameDigests().substring(start, Math.min(end, start + DIGITS_PER_LINE));
      out.write("drew " + (start / 2 + 1) + " " + digits + "\n");
    }
  }

  private static boolean isMovement(Input input) {
    return input instanceof Input.Mouse mouse && MOVEMENTS.contains(mouse.action());
  }
}
