package arcade.acceptance.support;

import arcade.headless.Drawing;
import arcade.headless.Key;
import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.replay.TraceWriter;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import arcade.track.Track;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Replays whatever a LESSON word names, inside the test's own process. */
public final class Replays {
  private Replays() {}

  /** The whole trace, as text. */
  public static String trace(Object lesson, Recording recording) throws IOException {
    StringWriter trace = new StringWriter();
    Replay.run(
        ProgramLoader.load(Track.locate().resolve(lesson.toString())),
        List.of(),
        recording,
        new TraceWriter(trace));
    return trace.toString();
  }

  /** The drawings of every frame. Frame 1 is at index 0. */
  public static List<List<Drawing>> frames(Object lesson, Recording recording) throws IOException {
    List<List<Drawing>> frames = new ArrayList<>();
    Replay.run(
        ProgramLoader.load(Track.locate().resolve(lesson.toString())),
        List.of(),
        recording,
        (game, drawings) -> frames.add(drawings));
    return frames;
  }

  /** A player who presses and releases these keys at random, at times twice within a frame. */
  public static Recording randomKeys(long seed, int frames, Key... keys) {
    Random random = new Random(seed);
    int calm = 2 + random.nextInt(12);
    Set<Key> held = EnumSet.noneOf(Key.class);
    List<Recording.Event> events = new ArrayList<>();
    for (int frame = 1; frame <= frames; frame += random.nextInt(calm)) {
      Key key = keys[random.nextInt(keys.length)];
      if (held.add(key)) {
        events.add(new Recording.Event(frame, new Input.Down(key)));
      } else {
        held.remove(key);
        events.add(new Recording.Event(frame, new Input.Up(key)));
      }
    }
    return new Recording(seed, frames, events);
  }
}
