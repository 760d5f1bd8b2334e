package arcade.checks;

import java.io.IOException;

/** This computer could not run a check, so there is no verdict. */
public final class MachineFailureException extends IOException {
  private static final long serialVersionUID = 1;

  private final String detail;

  public MachineFailureException(String detail) {
    super("The checks cannot be run on this computer. " + detail);
    this.detail = detail;
  }

  /** What happened, without blaming the computer. */
  public String detail() {
    return detail;
  }
}
