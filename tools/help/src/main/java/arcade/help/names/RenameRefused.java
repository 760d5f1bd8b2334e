package arcade.help.names;

/** Its message gives the reason, for the student. */
public final class RenameRefused extends Exception {
  private static final long serialVersionUID = 1L;

  RenameRefused(String reason) {
    super(reason);
  }
}
