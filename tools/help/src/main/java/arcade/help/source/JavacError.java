package arcade.help.source;

import java.util.Locale;
import javax.tools.Diagnostic;

/**
 * An error as javac gives it.
 *
 * @param code javac's name for it, the same in every language, without "compiler.err."
 * @param position where javac puts its ^, from start up to end
 */
public record JavacError(String code, String message, int position, int start, int end) {
  /** With no suitable method, javac goes on to list every unsuitable one. */
  private static final int MOST_LINES = 5;

  public static JavacError of(Diagnostic<?> error) {
    return new JavacError(
        error.getCode().replace("compiler.err.", ""),
        error.getMessage(Locale.ROOT),
        (int) error.getPosition(),
        (int) error.getStartPosition(),
        (int) error.getEndPosition());
  }

  /** Is its code one of these, or one that begins with one of these and a dot? */
  public boolean is(String... codes) {
    for (String wanted : codes) {
      if (code.equals(wanted) || code.startsWith(wanted + ".")) {
        return true;
      }
    }
    return false;
  }

  public String text() {
    return "error: "
        + (message.lines().count() > MOST_LINES ? message.lines().findFirst().get() : message);
  }

  public boolean isUnknownName() {
    return is("cant.resolve", "doesnt.exist", "invalid.mref");
  }
}
