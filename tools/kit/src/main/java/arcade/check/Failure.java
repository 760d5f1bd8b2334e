package arcade.check;

import org.opentest4j.AssertionFailedError;

/** A failure whose message is a whole sentence, as all of the kit's are. */
public final class Failure extends AssertionFailedError {
  private static final long serialVersionUID = 1;

  Failure(String sentence, Throwable cause) {
    super(sentence, cause);
  }
}
