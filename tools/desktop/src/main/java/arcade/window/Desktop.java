package arcade.window;

import arcade.session.Tool;
import arcade.session.Venue;
import java.awt.event.KeyEvent;
import java.util.Locale;

/** How a session goes in a window. Its tools are on function keys, because no game wants them. */
final class Desktop {
  /** A loop is named long before this, and may go on in case it is only slow. */
  private static final double PATIENT_SECONDS = 60;

  /** For a loop that stands between the player and something else. */
  static final double LAST_SECONDS = 0.3;

  static final Venue VENUE =
      new Venue(
          Reflection::new,
          PATIENT_SECONDS,
          "Save a file, and the game changes.",
          "Mend it and save, and the game goes on.",
          "Paused until you come back.",
          keyNameOf(Tool.RESTART));

  private Desktop() {}

  static int keyCodeOf(Tool tool) {
    return KeyEvent.VK_F5 + tool.ordinal();
  }

  static String keyNameOf(Tool tool) {
    return "F" + (5 + tool.ordinal());
  }

  static String labelOf(Tool tool) {
    return tool.name().charAt(0) + tool.name().substring(1).toLowerCase(Locale.ROOT);
  }
}
