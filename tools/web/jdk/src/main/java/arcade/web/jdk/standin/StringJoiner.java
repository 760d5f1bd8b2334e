package arcade.web.jdk.standin;

import java.util.ArrayList;
import java.util.List;

/** Joins texts with a separator, a prefix and a suffix. */
public final class StringJoiner {
  private final List<CharSequence> parts = new ArrayList<>();
  private final CharSequence between;
  private final CharSequence before;
  private final CharSequence after;

  public StringJoiner(CharSequence between) {
    this(between, "", "");
  }

  public StringJoiner(CharSequence between, CharSequence before, CharSequence after) {
    this.between = between;
    this.before = before;
    this.after = after;
  }

  public StringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  @Override
  public String toString() {
    return before + String.join(between, parts) + after;
  }
}
