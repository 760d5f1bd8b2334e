package arcade.track.compile;

import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import java.util.List;

/** Sources did not compile. The message is all that there is to print. */
public final class CompileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final CompilerMessage first;

  public CompileException(List<CompilerMessage> errors) {
    super(CompilerReport.ofErrors(errors).text());
    first = errors.get(0);
  }

  /** For a fault that has no place and no help. */
  public CompileException(String message) {
    super(message);
    first = new CompilerMessage("", 0, message, "", "");
  }

  /** The error to mend first, for where there is room for only one. */
  public CompilerMessage first() {
    return first;
  }
}
