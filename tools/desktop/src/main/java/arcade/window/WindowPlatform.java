package arcade.window;

import arcade.session.SessionCommand;
import arcade.session.SessionPlatform;
import java.awt.event.KeyEvent;
import java.util.Locale;

/** A session's settings in a window. Its commands are on function keys, which games seldom use. */
final class WindowPlatform {
  /** A loop is reported long before this, and may go on in case it is only slow. */
  private static final double LOOP_TIMEOUT_SECONDS = 60;

  /** For a loop that blocks something the player has asked for, such as a reload or closing. */
  static final double SHORT_TIMEOUT_SECONDS = 0.3;

  static final SessionPlatform PLATFORM =
      new SessionPlatform(
          ReflectionReader::new,
          LOOP_TIMEOUT_SECONDS,
          "Save a file, and the game changes.",
          "Mend it and save, and the game goes on.",
          "Paused until you come back.",
          keyNameOf(SessionCommand.RESTART));

  private WindowPlatform() {}

  static int keyCodeOf(SessionCommand command) {
    return KeyEvent.VK_F5 + command.ordinal();
  }

  static String keyNameOf(SessionCommand command) {
    return "F" + (5 + command.ordinal());
  }

  static String labelOf(SessionCommand command) {
    return command.name().charAt(0) + command.name().substring(1).toLowerCase(Locale.ROOT);
  }
}
