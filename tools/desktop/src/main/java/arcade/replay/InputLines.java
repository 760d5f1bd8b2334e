package arcade.replay;

import arcade.runner.input.Input;
import java.util.List;
import processing.core.PConstants;
import processing.event.MouseEvent;

/** An input as the words that follow its frame in a recording. */
final class InputLines {
  static final String EXAMPLES = "\"12 down LEFT\", \"20 up LEFT\" or \"31 click 180 240\"";

  /** The index of each is Processing's number for it, less one. */
  private static final List<String> MOUSE =
      List.of("press", "release", "clicked", "drag", "move", "enter", "leave", "wheel");

  /** The index of each is its bit in Processing's modifiers. */
  private static final List<String> MODIFIERS = List.of("shift", "ctrl", "meta", "alt");

  private static final List<String> BUTTONS = List.of("none", "left", "middle", "right");
  private static final List<Integer> BUTTON_CODES =
      List.of(0, PConstants.LEFT, PConstants.CENTER, PConstants.RIGHT);
  private static final int NO_KEY = -1;
  private static final int LARGEST_WINDOW = 16_384;

  private InputLines() {}

  static String spell(Input input) {
    if (input instanceof Input.Down it) {
      String silent = it.types() || it.character() == Input.NO_CHARACTER ? "" : " untyped";
      return "down " + spellKey(it.code(), it.character()) + silent + spell(it.modifiers());
    } else if (input instanceof Input.Up it) {
      return "up " + spellKey(it.code(), it.character()) + spell(it.modifiers());
    } else if (input instanceof Input.Type it) {
      return "type" + KeyNames.spellCharacter(NO_KEY, it.character()) + spell(it.modifiers());
    } else if (input instanceof Input.Mouse it) {
      return spell(it);
    } else if (input instanceof Input.Click it) {
      return "click " + it.x() + " " + it.y();
    } else if (input instanceof Input.Focus it) {
      return it.gained() ? "focus" : "blur";
    } else if (input instanceof Input.Resize it) {
      return "resize " + it.width() + " " + it.height();
    } else if (input instanceof Input.Line it) {
      return TypedLines.spell(it);
    }
    Input.Roll roll = (Input.Roll) input;
    return "roll " + roll.index() + " " + roll.value();
  }

  /** Takes the rest of a line. */
  static Input read(WordReader line) throws RecordingException {
    String action = line.take();
    Input input =
        switch (action) {
          case "down", "up" -> readKey(action.equals("down"), line);
          case "type" -> readType(line);
          case "click" -> new Input.Click(place(line, 2), place(line, 1));
          case "focus", "blur" -> new Input.Focus(action.equals("focus"));
          case "resize" -> new Input.Resize(size(line), size(line));
          case "roll" -> readRoll(line);
          default -> readMouse(MOUSE.indexOf(action) + 1, line);
        };
    line.expect(line.left() == 0, EXAMPLES);
    return input;
  }

  static int size(WordReader line) throws RecordingException {
    return (int) line.number("a width or height", 1, LARGEST_WINDOW);
  }

  private static String spellKey(int code, char character) {
    return KeyNames.spellKey(code) + KeyNames.spellCharacter(code, character);
  }

  private static Input readKey(boolean down, WordReader line) throws RecordingException {
    line.expect(line.left() > 0, EXAMPLES);
    int code = KeyNames.readKey(line);
    char character = KeyNames.readCharacter(code, line);
    if (!down) {
      return new Input.Up(code, character, readModifiers(line));
    }
    boolean types = !line.take("untyped") && character != Input.NO_CHARACTER;
    return new Input.Down(code, character, readModifiers(line), types);
  }

  private static Input readType(WordReader line) throws RecordingException {
    char character = KeyNames.readCharacter(NO_KEY, line);
    line.expect(character != Input.NO_CHARACTER, "\"12 type '?'\" or \"12 type U+00E9\"");
    return new Input.Type(character, readModifiers(line));
  }

  private static Input readRoll(WordReader line) throws RecordingException {
    int index = (int) line.number("a roll's index", 0, Integer.MAX_VALUE);
    String value = line.take();
    line.expect(value.matches("0(\\.\\d+)?|\\d\\.\\d+e-\\d{1,3}"), "\"12 roll 0 0.5\"");
    return new Input.Roll(index, Double.parseDouble(value));
  }

  private static String spell(Input.Mouse it) {
    String button = " " + BUTTONS.get(BUTTON_CODES.indexOf(it.button()));
    return MOUSE.get(it.action() - 1)
        + (" " + it.x() + " " + it.y())
        + (it.count() == usualCount(it.action()) && it.action() != MouseEvent.WHEEL
            ? ""
            : " " + it.count())
        + (it.button() == usualButton(it.action()) ? "" : button)
        + spell(it.modifiers());
  }

  private static Input readMouse(int action, WordReader line) throws RecordingException {
    line.expect(action > 0, EXAMPLES);
    int x = place(line, 2);
    int y = place(line, 1);
    int count = usualCount(action);
    if (!line.peek().isEmpty() && !Character.isLetter(line.peek().charAt(0))) {
      count = (int) line.number("a count", Short.MIN_VALUE, Short.MAX_VALUE);
    }
    int button = usualButton(action);
    for (int i = 0; i < BUTTONS.size(); i++) {
      button = line.take(BUTTONS.get(i)) ? BUTTON_CODES.get(i) : button;
    }
    return new Input.Mouse(action, x, y, button, count, readModifiers(line));
  }

  private static int usualCount(int action) {
    return action <= MouseEvent.CLICK || action == MouseEvent.WHEEL ? 1 : 0;
  }

  private static int usualButton(int action) {
    return action <= MouseEvent.DRAG ? PConstants.LEFT : 0;
  }

  private static int place(WordReader line, int wordsNeeded) throws RecordingException {
    line.expect(line.left() >= wordsNeeded, EXAMPLES);
    return (int) line.number("the mouse's x or y", Short.MIN_VALUE, Short.MAX_VALUE);
  }

  private static String spell(int modifiers) {
    StringBuilder words = new StringBuilder();
    for (int bit = 0; bit < MODIFIERS.size(); bit++) {
      words.append((modifiers >> bit & 1) == 0 ? "" : " " + MODIFIERS.get(bit));
    }
    return words.toString();
  }

  private static int readModifiers(WordReader line) {
    int modifiers = 0;
    while (line.left() > 0 && MODIFIERS.stream().anyMatch(line.peek()::equalsIgnoreCase)) {
      modifiers |= 1 << MODIFIERS.indexOf(line.take());
    }
    return modifiers;
  }
}
