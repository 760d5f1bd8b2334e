package arcade.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.runner.fault.Fault;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** The end of what a game prints, however much that is, without control characters. */
public final class OutputTail {
  private static final int MOST_LINES = 20;
  private static final int LONGEST_LINE = 200;

  private final Deque<String> lines = new ArrayDeque<>();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private boolean cut;
  private long dropped;
  private String separator;

  public void add(int oneByte) {
    if (oneByte == '\n') {
      endLine();
    } else if (line.size() < LONGEST_LINE) {
      line.write(oneByte);
    } else {
      cut = true;
    }
  }

  /** Puts a remark between what has been printed and whatever the next play prints. */
  public void playStarts() {
    if (line.size() > 0) {
      endLine();
    }
    separator = lines.isEmpty() ? null : "(The check starts the game afresh.)";
  }

  public List<String> lines() {
    if (line.size() > 0) {
      endLine();
    }
    return wholeLines();
  }

  /** Those that have been ended so far. */
  public List<String> wholeLines() {
    List<String> all = new ArrayList<>();
    if (dropped > 0) {
      all.add(String.format(Locale.ROOT, "(Earlier lines left out: %,d.)", dropped));
    }
    lines.forEach(it -> all.add(Fault.withoutControls(it.stripTrailing(), "\t")));
    return all;
  }

  private void endLine() {
    if (separator != null) {
      lines.add(separator);
      separator = null;
    }
    lines.add(line.toString(UTF_8) + (cut ? "..." : ""));
    line.reset();
    cut = false;
    for (; lines.size() > MOST_LINES; dropped++) {
      lines.remove();
    }
  }
}
