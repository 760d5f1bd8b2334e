package arcade.window;

import arcade.session.SessionCommand;
import arcade.session.SessionPlatform;
import java.awt.event.KeyEvent;
import java.util.Locale;

/** How a session goes in a window. Its tools are on function keys, because no game wants them. */
final class WindowPlatform {
  /** A loop is named long before this, and may go on in case it is only slow. */
  private static final double PATIENT_SECONDS = 60;

  /** For a loop that stands between the player and something else. */
  static final double LAST_SECONDS = 0.3;

  static final SessionPlatform PLATFORM =
      new SessionPlatform(
          ReflectionReader::new,
          PATIENT_SECONDS,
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
