package arcade.marking.handin;

import java.io.IOException;

/** A hand-in cannot be opened, by a fault of its own and not of this computer. */
public final class UnusableHandInException extends IOException {
  private static final long serialVersionUID = 1;

  UnusableHandInException(String reason) {
    super(reason);
  }
}
