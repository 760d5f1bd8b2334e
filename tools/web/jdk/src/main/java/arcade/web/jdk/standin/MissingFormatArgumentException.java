package arcade.web.jdk.standin;

/** A format has more places than values. */
public final class MissingFormatArgumentException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public MissingFormatArgumentException(String place) {
    super("Format specifier '" + place + "'");
  }

  @Override
  public String toString() {
    return "java.util.MissingFormatArgumentException: " + getMessage();
  }
}
