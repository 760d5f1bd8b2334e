package arcade.replay;

import arcade.headless.Key;
import arcade.runner.input.Input;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** How a recording spells keys and characters. No spelling depends on letter case. */
final class KeyNames {
  private static final Map<String, Integer> CODES = new HashMap<>();
  private static final Map<Integer, String> NAMES = new HashMap<>();
  private static final Map<Integer, Character> CHARACTERS = new HashMap<>();
  private static final String BY_CODE = "CODE_";

  static {
    for (Key key : Key.values()) {
      add(key.label(), key.code(), key.character());
    }
    Map.of("SHIFT", 16, "CONTROL", 17, "ALT", 18, "CAPS_LOCK", 20, "META", 157)
        .forEach((name, code) -> add(name, code, Input.NO_CHARACTER));
    Map.of("PAGE_UP", 33, "PAGE_DOWN", 34, "END", 35, "HOME", 36)
        .forEach((name, code) -> add(name, code, Input.NO_CHARACTER));
    Map.of("BACKSPACE", '\b', "TAB", '\t', "ESC", '\033', "DELETE", '\177')
        .forEach((name, character) -> add(name, character, character));
    Map.of("COMMA", ',', "MINUS", '-', "PERIOD", '.', "SLASH", '/', "SEMICOLON", ';', "EQUALS", '=')
        .forEach((name, character) -> add(name, character, character));
    for (int number = 1; number <= 12; number++) {
      add("F" + number, 111 + number, Input.NO_CHARACTER);
    }
  }

  private KeyNames() {}

  static String spellKey(int code) {
    return NAMES.getOrDefault(code, BY_CODE + code);
  }

  static int readKey(WordReader line) throws RecordingException {
    String typed = line.peek();
    String name = line.take().toUpperCase(Locale.ROOT);
    if (CODES.containsKey(name)) {
      return CODES.get(name);
    } else if (name.matches(BY_CODE + "\\d{1,9}")) {
      return Integer.parseInt(name.substring(BY_CODE.length()));
    }
    throw line.error(
        WordReader.quote(typed)
            + " is not a key. Use a letter, a digit, or a name such as LEFT, SPACE, ENTER or SHIFT.");
  }

  /** The words that say what a key gave, with a space before them. None if it gave the usual. */
  static String spellCharacter(int code, char character) {
    char usual = CHARACTERS.getOrDefault(code, Input.NO_CHARACTER);
    if (character == usual) {
      return "";
    } else if (character == Character.toUpperCase(usual)) {
      return " capital";
    }
    boolean plain = character > ' ' && character < '\177' && !Character.isLetter(character);
    return plain && character != '#'
        ? " '" + character + "'"
        : " U+%04X".formatted((int) character);
  }

  /** Takes those words, if they come next. */
  static char readCharacter(int code, WordReader line) {
    char usual = CHARACTERS.getOrDefault(code, Input.NO_CHARACTER);
    String word = line.peek();
    if (line.take("capital")) {
      return Character.toUpperCase(usual);
    } else if (word.length() == 3 && word.matches("['‘’].['‘’]")) {
      line.take();
      return word.charAt(1);
    } else if (word.length() == 6 && word.matches("[Uu]\\+\\p{XDigit}{4}")) {
      return (char) Integer.parseInt(line.take().substring(2), 16);
    }
    return usual;
  }

  private static void add(String name, int code, char character) {
    CODES.put(name, code);
    NAMES.put(code, name);
    CHARACTERS.put(code, character);
  }
}
