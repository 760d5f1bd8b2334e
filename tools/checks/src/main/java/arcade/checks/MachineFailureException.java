package arcade.checks;

import java.io.IOException;

/** This computer could not run a check, so there is no verdict. */
public final class MachineFailureException extends IOException {
  private static final long serialVersionUID = 1;

  public MachineFailureException(String cause) {
    super("The checks cannot be run on this computer. " + cause);
  }
}
