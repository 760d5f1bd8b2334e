package arcade.help;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A compile error or a crash as its reader sees it. A terminal prints its text, and a window or a
 * page sets each part by its role, so that none of them has to read the words.
 */
public record ProblemReport(List<Part> parts) implements Serializable {
  public static final ProblemReport NONE = new ProblemReport(List.of());

  /** What a part is for. ProblemPart in messages.js has the same names. */
  public enum Role {
    TEXT,
    /** The student's line, and under it a line with a ^ at the place. */
    EXCERPT,
    HELP,
    /** One of the calls that were under way. */
    CALL
  }

  /** One or more whole lines. */
  public record Part(Role role, String text) implements Serializable {}

  public static ProblemReport of(String text) {
    return NONE.with(Role.TEXT, text);
  }

  public ProblemReport with(Role role, String text) {
    return with(new ProblemReport(List.of(new Part(role, text))));
  }

  public ProblemReport with(ProblemReport more) {
    List<Part> all = new ArrayList<>(parts);
    all.addAll(more.parts);
    return new ProblemReport(all);
  }

  /** An empty help adds nothing. */
  public ProblemReport withHelp(String help) {
    return help.isEmpty() ? this : with(Role.HELP, "Help: " + help);
  }

  public boolean isEmpty() {
    return parts.isEmpty();
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      text.append(i == 0 ? "" : "\n").append(parts.get(i).text);
    }
    return text.toString();
  }
}
