package arcade.replay;

import java.io.IOException;

/** An error in a .keys file. The message is ready to show to whoever wrote the file. */
public final class RecordingException extends IOException {
  private static final long serialVersionUID = 1;

  RecordingException(String message) {
    super(message);
  }
}
