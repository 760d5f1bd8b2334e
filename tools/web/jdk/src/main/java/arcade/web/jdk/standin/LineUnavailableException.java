package arcade.web.jdk.standin;

/** Never thrown: a page that cannot sound is silent. */
public final class LineUnavailableException extends Exception {
  private static final long serialVersionUID = 1;
}
