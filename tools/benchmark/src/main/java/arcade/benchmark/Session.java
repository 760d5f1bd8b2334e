package arcade.benchmark;

import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import arcade.track.Lesson;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import processing.core.PApplet;
import processing.event.KeyEvent;

/**
 * Some play, ready for the {@link Probe}.
 *
 * @param pixels a digest of the picture that a replay of it ends on
 */
record Session(
    Workshop shop,
    Path file,
    List<String> words,
    int width,
    int height,
    float frameRate,
    int pixels) {

  /** What the probe can measure. */
  enum Figure {
    memory,
    p99,
    mean,
    processor;

    /** Are the frames played at the game's own rate, and not as fast as they come? */
    boolean isPaced() {
      return this == p99 || this == mean;
    }

    String unit() {
      return this == memory ? "MB" : "ms";
    }
  }

  /** The first frame alone, for the window's size and rate. */
  static Session of(Workshop shop, Lesson lesson) throws IOException {
    return of(shop, lesson, new Recording(1, 1, List.of()), List.of());
  }

  /** Keeps the recording's keys. The probe cannot send any before frame 2, so those wait. */
  static Session of(Workshop shop, Lesson lesson, Recording recording, List<String> words)
      throws IOException {
    List<Recording.Event> keys =
        recording.events().stream()
            .filter(event -> !(event.input() instanceof Input.Click))
            .map(event -> new Recording.Event(Math.max(2, event.frame()), event.input()))
            .toList();
    Recording play = new Recording(recording.seed(), recording.frames(), keys);
    Game game = Replay.run(ProgramLoader.load(lesson.game()), words, play, (seen, drawings) -> {});
    PApplet sketch = LocalGame.of(game).sketch();
    sketch.loadPixels();
    Session session =
        new Session(
            shop,
            shop.folder().resolve("session"),
            words,
            sketch.width,
            sketch.height,
            LocalGame.of(game).clock().rate(),
            Arrays.hashCode(sketch.pixels));
    session.write(play);
    return session;
  }

  /** Plays the game in a window. It must end on the replay's picture, or it was not played. */
  double measureGame(List<Path> classPath, Figure figure) throws IOException {
    return figureOf(probe(classPath, "game", figure), figure);
  }

  /** The same under arcade play, and so woven, on a copy that hands its sketch to the probe. */
  Rounds.Trial underPlay(Lesson lesson, Figure figure) throws IOException {
    Lesson copy = shop.copyOf(lesson, List.of());
    Workshop.edit(copy.game().sketchFile(), "extends PApplet {", "extends PApplet {" + Probe.HOOK);
    List<Path> tool = List.of(shop.root().resolve(Workshop.TOOL));
    return () -> figureOf(probe(tool, copy.folder().toString(), figure), figure);
  }

  private double figureOf(Run run, Figure figure) throws IOException {
    if (read(run, "pixels") != pixels) {
      throw run.failure("did not end on the same picture as a replay. Were keys pressed in it?");
    }
    return read(run, figure.name());
  }

  /** Sends the same keys to an empty sketch of the same size and rate. */
  double measureEmpty(List<Path> classPath, Figure figure) throws IOException {
    return read(probe(classPath, "empty", figure), figure.name());
  }

  /** Sessions with the same window can share an empty sketch's figure. */
  String window() {
    return "empty " + width + "×" + height;
  }

  private Run probe(List<Path> classPath, String sketch, Figure figure) throws IOException {
    List<Object> command = new ArrayList<>();
    if (!List.of("game", "empty").contains(sketch)) {
      command.addAll(shop.toolOptions());
    }
    command.add("-Dprobe.processor=" + (figure == Figure.processor));
    command.addAll(
        List.of(Probe.class.getName(), file, sketch, figure.isPaced() ? "paced" : "flat-out"));
    command.addAll(words);
    Run run = shop.java(classPath, command.toArray());
    run.succeed();
    return run;
  }

  private static double read(Run run, String name) throws IOException {
    Matcher line = Pattern.compile("(?m)^" + name + " (\\S+)$").matcher(run.printed());
    if (!line.find()) {
      throw run.failure("was closed before it had finished");
    }
    return Double.parseDouble(line.group(1));
  }

  private void write(Recording play) throws IOException {
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
      out.writeInt(width);
      out.writeInt(height);
      out.writeFloat(frameRate);
      out.writeLong(play.seed());
      out.writeInt(play.frames());
      for (Recording.Event event : play.events()) {
        Input input = event.input();
        out.writeInt(event.frame());
        out.writeInt(input instanceof Input.Down ? KeyEvent.PRESS : KeyEvent.RELEASE);
        out.writeChar(
            input instanceof Input.Down it ? it.character() : ((Input.Up) input).character());
        out.writeInt(input instanceof Input.Down it ? it.code() : ((Input.Up) input).code());
      }
      out.writeInt(Integer.MAX_VALUE);
    }
  }
}
