package arcade.help;

import java.util.List;
import java.util.stream.Collectors;

/** Sets out what a compilation found, so that the first thing to mend is the first thing seen. */
public final class CompilerReport {
  /** More would push the first off the screen. */
  public static final int MOST = 5;

  private CompilerReport() {}

  /** The first error in full, a few more in brief, and their number. */
  public static String ofErrors(List<CompilerMessage> errors) {
    String first = errors.get(0).text();
    if (errors.size() == 1) {
      return first + "\nThe game did not compile: 1 error.";
    }
    return first
        + errors.stream()
            .limit(MOST)
            .skip(1)
            .map(CompilerMessage::brief)
            .collect(Collectors.joining("\n", "\n\nAfter that:\n", "\n\n"))
        + ("The game did not compile: " + errors.size() + " errors. Mend the first one first.");
  }

  /** The first few warnings, each ending its last line; nothing if there are none. */
  public static String ofWarnings(List<CompilerMessage> warnings) {
    int more = warnings.size() - MOST;
    return warnings.stream().limit(MOST).map(it -> it.text() + "\n").collect(Collectors.joining())
        + (more > 0 ? "And " + more + " more, which will show when these are mended.\n" : "");
  }
}
