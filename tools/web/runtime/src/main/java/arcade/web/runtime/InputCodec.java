package arcade.web.runtime;

import arcade.runner.Recording;
import arcade.runner.input.Input;

/** An input as a script has it: the name of its record, and that record's values. */
public final class InputCodec {
  /** Takes an input's kind and values, as InputMessage in messages.js has them. */
  public interface Receiver {
    void send(String kind, double[] values);
  }

  private InputCodec() {}

  /** The four numbers of a recording's setting. */
  public static Recording.Setting settingOf(double[] it) {
    return new Recording.Setting((long) it[0], (int) it[1], (int) it[2], (int) it[3]);
  }

  public static Input of(String kind, double[] it) {
    int first = (int) it[0];
    return switch (kind) {
      case "Down" -> new Input.Down(first, (char) it[1], (int) it[2], it[3] != 0);
      case "Up" -> new Input.Up(first, (char) it[1], (int) it[2]);
      case "Type" -> new Input.Type((char) first, (int) it[1]);
      case "Mouse" ->
          new Input.Mouse(first, (int) it[1], (int) it[2], (int) it[3], (int) it[4], (int) it[5]);
      case "Click" -> new Input.Click(first, (int) it[1]);
      case "Focus" -> new Input.Focus(first != 0);
      case "Roll" -> new Input.Roll(first, it[1]);
      case "Line" -> lineOf(it);
      default -> throw new IllegalArgumentException("A page has no input named " + kind);
    };
  }

  /** The wait, and then each byte. */
  static Input.Line lineOf(double[] it) {
    byte[] bytes = new byte[it.length - 1];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (int) it[i + 1];
    }
    return new Input.Line(bytes, (long) it[0]);
  }

  public static void send(Input input, Receiver to) {
    if (input instanceof Input.Down it) {
      send(to, "Down", it.code(), it.character(), it.modifiers(), it.types() ? 1 : 0);
    } else if (input instanceof Input.Up it) {
      send(to, "Up", it.code(), it.character(), it.modifiers());
    } else if (input instanceof Input.Type it) {
      send(to, "Type", it.character(), it.modifiers());
    } else if (input instanceof Input.Mouse it) {
      send(to, "Mouse", it.action(), it.x(), it.y(), it.button(), it.count(), it.modifiers());
    } else if (input instanceof Input.Click it) {
      send(to, "Click", it.x(), it.y());
    } else if (input instanceof Input.Focus it) {
      send(to, "Focus", it.gained() ? 1 : 0);
    } else if (input instanceof Input.Roll it) {
      send(to, "Roll", it.index(), it.value());
    } else if (input instanceof Input.Line it) {
      double[] values = new double[it.bytes().length + 1];
      values[0] = it.millis();
      for (int i = 1; i < values.length; i++) {
        values[i] = it.bytes()[i - 1] & 0xff;
      }
      to.send("Line", values);
    } else {
      throw new IllegalArgumentException("A page's game cannot be given another size.");
    }
  }

  private static void send(Receiver to, String kind, double... values) {
    to.send(kind, values);
  }
}
