package arcade.web.export;

import java.io.IOException;

/** The player's parts, for another page to build on. */
public final class PlayerParts {
  private PlayerParts() {}

  /** Scripts such as "pen", as one text. They only declare things. */
  public static String scripts(String... names) {
    StringBuilder script = new StringBuilder();
    for (String name : names) {
      script.append(Player.text(Player.RUNTIME + name + ".js"));
    }
    return script.toString();
  }

  /** It has the touch pad's looks, for an element of the class game. */
  public static String style() {
    return Player.text(Player.RUNTIME + "player.css");
  }

  /** A file that provides this text, packed. See provided and unpacked in loader.js. */
  public static String providing(byte[] bytes) throws IOException {
    return "document.currentScript.provides = \"" + Player.packed(bytes) + "\";\n";
  }
}
