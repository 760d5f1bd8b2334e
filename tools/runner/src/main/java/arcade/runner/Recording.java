package arcade.runner;

import arcade.runner.input.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * All that a game needs to be played again exactly. Its events are in order of frame.
 *
 * @param saved its saved files, as they were when it began
 */
public record Recording(
    long seed, Setting setting, int frames, List<Event> events, List<Saved> saved) {
  public static final int MOST_FRAMES = 1_000_000;

  /** The limit for the names and the bytes of all its saved files. */
  public static final int MOST_SAVED_BYTES = 1_000_000;

  /** A file, by the name that the game has for it. The bytes are null if there was none. */
  public record Saved(String name, byte[] bytes) {
    public int size() {
      return name.length() + (bytes == null ? 0 : bytes.length);
    }
  }

  /** An input, and the frame in which it takes effect. Frames count from 1. */
  public record Event(int frame, Input input) {}

  /**
   * When and where a game began.
   *
   * @param startMillis since 1970, in UTC
   * @param zoneSeconds how far the player's clocks were ahead of UTC
   */
  public record Setting(long startMillis, int zoneSeconds, int screenWidth, int screenHeight) {
    /** For a recording that does not say: noon on 1 January 2000. */
    public static final Setting USUAL = new Setting(946_728_000_000L, 0, 1920, 1080);
  }

  public Recording {
    List<Event> sorted = new ArrayList<>(events);
    sorted.sort((one, other) -> one.frame - other.frame);
    events = Collections.unmodifiableList(sorted);
  }

  public Recording(long seed, Setting setting, int frames, List<Event> events) {
    this(seed, setting, frames, events, new ArrayList<>());
  }

  public Recording(long seed, int frames, List<Event> events) {
    this(seed, Setting.USUAL, frames, events);
  }

  /** A game that has yet to be played. */
  public Recording(long seed, Setting setting) {
    this(seed, setting, 0, new ArrayList<>());
  }

  /** The same play, stopped at another frame. */
  public Recording until(int frame) {
    return new Recording(seed, setting, frame, events, saved);
  }
}
