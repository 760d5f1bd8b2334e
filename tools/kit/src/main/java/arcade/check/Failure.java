package arcade.check;

import arcade.runner.fault.Fault;
import java.util.Optional;
import org.opentest4j.AssertionFailedError;

/** A failure whose message is a whole sentence, as all of the kit's are. */
public final class Failure extends AssertionFailedError {
  private static final long serialVersionUID = 1;

  private final Fault fault;

  Failure(String sentence) {
    super(sentence);
    fault = null;
  }

  Failure(Fault fault) {
    super(fault.getMessage(), fault.getCause());
    this.fault = fault;
  }

  /** What stopped the game. It is empty if the game ran, and did not meet an expectation. */
  public Optional<Fault> fault() {
    return Optional.ofNullable(fault);
  }
}
