package arcade.web.jdk.standin;

/** Never thrown: a page with no sound device plays silently. */
public final class LineUnavailableException extends Exception {
  private static final long serialVersionUID = 1;
}
