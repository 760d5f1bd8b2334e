package arcade.runner.input;

import arcade.headless.Key;
import processing.core.PConstants;

/** One input event for a sketch. Modifiers are the bits of {@code processing.event.Event}. */
public sealed interface Input {
  /** The character of a key that has none, such as an arrow. */
  char NO_CHARACTER = (char) PConstants.CODED;

  /** A key goes down, or repeats. Most keys then also type their character. */
  record Down(int code, char character, int modifiers, boolean types) implements Input {
    public Down(Key key) {
      this(key.code(), key.character(), 0, key.character() != NO_CHARACTER);
    }
  }

  /** A key comes up. */
  record Up(int code, char character, int modifiers) implements Input {
    public Up(Key key) {
      this(key.code(), key.character(), 0);
    }
  }

  /** A character that no single key typed, such as a letter with an accent. */
  record Type(char character, int modifiers) implements Input {}

  /**
   * The mouse does something, at a place in window pixels.
   *
   * @param action one of the constants of {@code processing.event.MouseEvent}
   * @param button LEFT, RIGHT or CENTER, or 0 for none
   * @param count of clicks in a row, or of the wheel's notches
   */
  record Mouse(int action, int x, int y, int button, int count, int modifiers) implements Input {}

  /** The left button is pressed, released and clicked, all at once. */
  record Click(int x, int y) implements Input {}

  /** The window comes to the front, or leaves it. */
  record Focus(boolean gained) implements Input {}

  /** The player gives the window another size. */
  record Resize(int width, int height) implements Input {}

  /**
   * A line for a console program's System.in.
   *
   * @param bytes with the line break. There are none at the end of the input.
   * @param millis how long the program waited for it
   */
  record Line(byte[] bytes, long millis) implements Input {
    public static final Line END = new Line(new byte[0], 0);

    public boolean isEnd() {
      return bytes.length == 0;
    }
  }

  /** A check has chosen the frame's random number with this index, which counts from 0. */
  record Roll(int index, double value) implements Input {}
}
