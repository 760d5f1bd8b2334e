package arcade.benchmark.endurance;

import arcade.headless.Key;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Presses keys and clicks at random, in spells that range from frantic to nearly idle. */
public final class RandomPlayer {
  private static final List<Key> PLAYING_KEYS =
      List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE, Key.SPACE, Key.SPACE, Key.ENTER);
  private static final double[] BUSYNESS = {0.02, 0.1, 0.2, 0.3, 0.7};
  private static final int SPELL_FRAMES = 300;

  /** Clicks land in and around the largest window. */
  private static final int CLICK_RANGE = 900;

  private static final int OVERSHOOT = 50;

  private final Random random;
  private final Set<Key> held = EnumSet.noneOf(Key.class);
  private double busyness = BUSYNESS[2];

  RandomPlayer(long seed) {
    random = new Random(seed);
  }

  /** Play that keeps off the letter keys, and so never pauses a game. */
  public static Recording recording(long seed, int frames) {
    RandomPlayer player = new RandomPlayer(seed);
    List<Recording.Event> events = new ArrayList<>();
    for (int frame = 1; frame <= frames; frame++) {
      for (Input input : player.play()) {
        events.add(new Recording.Event(frame, input));
      }
    }
    return new Recording(seed, frames, events);
  }

  /** One frame's arrows, SPACE, ENTER and clicks. There may be several, even of one key. */
  List<Input> play() {
    if (random.nextInt(SPELL_FRAMES) == 0) {
      busyness = BUSYNESS[random.nextInt(BUSYNESS.length)];
    }
    List<Input> inputs = new ArrayList<>();
    while (random.nextDouble() < busyness) {
      if (random.nextInt(20) == 0) {
        inputs.add(
            new Input.Click(
                random.nextInt(CLICK_RANGE) - OVERSHOOT, random.nextInt(CLICK_RANGE) - OVERSHOOT));
      } else {
        Key key = PLAYING_KEYS.get(random.nextInt(PLAYING_KEYS.size()));
        inputs.add(held.remove(key) ? new Input.Up(key) : press(key));
      }
    }
    return inputs;
  }

  /** Now and then taps any key. In a paused game it is P, or half of the run would be paused. */
  List<Input> tapAnyKey(boolean paused) {
    if (random.nextInt(20) != 0) {
      return List.of();
    }
    Key key = paused ? Key.P : Key.values()[random.nextInt(Key.values().length)];
    held.remove(key);
    return List.of(new Input.Down(key), new Input.Up(key));
  }

  private Input press(Key key) {
    held.add(key);
    return new Input.Down(key);
  }
}
