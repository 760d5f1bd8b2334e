package arcade.help;

import arcade.help.ProblemReport.Role;
import java.util.List;
import java.util.stream.Collectors;

/** Sets out what a compilation found, so that the first thing to mend is the first thing seen. */
public final class CompilerReport {
  /** More would push the first off the screen. */
  public static final int MOST = 5;

  private CompilerReport() {}

  /** The first error in full, a few more in brief, and their number. */
  public static ProblemReport ofErrors(List<CompilerMessage> errors) {
    return ofErrors("The game", errors);
  }

  /** The same for something else, such as "The tests". */
  public static ProblemReport ofErrors(String subject, List<CompilerMessage> errors) {
    ProblemReport report = errors.get(0).report();
    if (errors.size() == 1) {
      return report.with(Role.TEXT, subject + " did not compile: 1 error.");
    }
    report = report.with(Role.TEXT, "\nAfter that:");
    for (CompilerMessage error : errors.subList(1, Math.min(MOST, errors.size()))) {
      report = report.with(error.brief());
    }
    return report.with(
        Role.TEXT,
        "\n"
            + subject
            + " did not compile: "
            + errors.size()
            + " errors. Mend the first one first.");
  }

  /** The first few warnings, each ending its last line; nothing if there are none. */
  public static String ofWarnings(List<CompilerMessage> warnings) {
    int more = warnings.size() - MOST;
    return warnings.stream().limit(MOST).map(it -> it.text() + "\n").collect(Collectors.joining())
        + (more > 0 ? "And " + more + " more, which will show when these are mended.\n" : "");
  }
}
