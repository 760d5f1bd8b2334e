package arcade.book.site;

/** A mistake in a page, which fails the build. The message names the cause and the cure. */
public final class BookException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BookException(String message) {
    super(message);
  }
}
