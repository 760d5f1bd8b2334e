package arcade.web.jdk.standin;

/** Never thrown: in a page, what a static field throws is not wrapped. */
public final class ExceptionInInitializerError extends LinkageError {
  private static final long serialVersionUID = 1;
}
