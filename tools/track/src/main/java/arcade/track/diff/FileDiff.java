package arcade.track.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What became of one source file.
 *
 * @param name such as game/Alien.java
 * @param oldName the same, unless a step is compared with another sketch
 * @param lines the whole file: every line of both versions, removed before added
 */
public record FileDiff(String name, String oldName, Status status, List<Line> lines) {
  /** What became of a file, or of a line, which is never CHANGED but REMOVED and ADDED. */
  public enum Status {
    ADDED,
    REMOVED,
    CHANGED,
    UNCHANGED
  }

  /**
   * A line, numbered from 1. On the side where it is missing, it has the number of the line before.
   */
  public record Line(Status status, int oldNumber, int newNumber, String text) {}

  /** Changes that lie close together, with the unchanged lines around them. */
  public record Hunk(List<Line> lines) {}

  record Version(String name, List<String> lines) {}

  /** Compares any two runs of lines, such as two versions of one method. */
  public static FileDiff between(String name, List<String> before, List<String> after) {
    return of(new Version(name, before), new Version(name, after));
  }

  /** The files that differ between two sets of texts, in the order of their names. */
  public static List<FileDiff> changes(Map<String, String> before, Map<String, String> after) {
    return Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .sorted()
        .map(name -> of(versionIn(before, name), versionIn(after, name)))
        .filter(file -> file.status != Status.UNCHANGED)
        .toList();
  }

  private static Version versionIn(Map<String, String> texts, String name) {
    return texts.containsKey(name) ? new Version(name, texts.get(name).lines().toList()) : null;
  }

  /** A file that is all new. */
  public static FileDiff added(String name, List<String> lines) {
    return of(null, new Version(name, lines));
  }

  /** Compares two versions, one of which may be null. */
  static FileDiff of(Version before, Version after) {
    if (before == null) {
      return new FileDiff(after.name, after.name, Status.ADDED, align(List.of(), after.lines));
    }
    if (after == null) {
      return new FileDiff(before.name, before.name, Status.REMOVED, align(before.lines, List.of()));
    }
    Status status = before.lines.equals(after.lines) ? Status.UNCHANGED : Status.CHANGED;
    return new FileDiff(after.name, before.name, status, align(before.lines, after.lines));
  }

  /** The file's text before the change. */
  public String oldText() {
    return textWithout(Status.ADDED);
  }

  /** The file's text after the change. */
  public String newText() {
    return textWithout(Status.REMOVED);
  }

  /** How many lines have this status. */
  public int count(Status wanted) {
    return (int) lines.stream().filter(line -> line.status() == wanted).count();
  }

  /** The changes, each with up to this many unchanged lines on either side. */
  public List<Hunk> hunks(int context) {
    List<Hunk> hunks = new ArrayList<>();
    int start = 0;
    int end = 0;
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).status() != Status.UNCHANGED) {
        if (index - context > end) {
          hunks.add(new Hunk(lines.subList(start, end)));
          start = index - context;
        }
        end = Math.min(lines.size(), index + 1 + context);
      }
    }
    hunks.add(new Hunk(lines.subList(start, end)));
    return hunks.stream().filter(hunk -> !hunk.lines().isEmpty()).toList();
  }

  private String textWithout(Status unwanted) {
    return lines.stream()
        .filter(line -> line.status() != unwanted)
        .map(line -> line.text() + "\n")
        .collect(Collectors.joining());
  }

  private static List<Line> align(List<String> before, List<String> after) {
    List<Line> lines = new ArrayList<>();
    int oldNumber = 0;
    int newNumber = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(before, after, true).getDeltas()) {
      if (delta.getType() == DeltaType.EQUAL) {
        for (String text : delta.getSource().getLines()) {
          lines.add(new Line(Status.UNCHANGED, ++oldNumber, ++newNumber, text));
        }
        continue;
      }
      for (String text : delta.getSource().getLines()) {
        lines.add(new Line(Status.REMOVED, ++oldNumber, newNumber, text));
      }
      for (String text : delta.getTarget().getLines()) {
        lines.add(new Line(Status.ADDED, oldNumber, ++newNumber, text));
      }
    }
    keepAnnotationsWithTheirMethods(lines);
    return List.copyOf(lines);
  }

  /**
   * When a method comes or goes, its {@code @Override} can be paired with the next method's, which
   * splits both. Such a run of lines is moved up by one, so that it holds whole methods.
   */
  private static void keepAnnotationsWithTheirMethods(List<Line> lines) {
    for (int above = 1; above + 1 < lines.size(); above++) {
      Line annotation = lines.get(above);
      Status run = lines.get(above + 1).status();
      if (lines.get(above - 1).status() != Status.UNCHANGED
          || annotation.status() != Status.UNCHANGED
          || run == Status.UNCHANGED
          || !annotation.text().strip().startsWith("@")) {
        continue;
      }
      int last = above + 1;
      while (last + 1 < lines.size() && lines.get(last + 1).status() == run) {
        last++;
      }
      boolean replaced = last + 1 < lines.size() && lines.get(last + 1).status() == Status.ADDED;
      if (!replaced && lines.get(last).text().equals(annotation.text())) {
        moveUp(lines, above, last, run);
      }
    }
  }

  private static void moveUp(List<Line> lines, int first, int last, Status run) {
    for (int index = first; index < last; index++) {
      Line line = lines.get(index);
      int oldNumber = line.oldNumber() - (run == Status.ADDED ? 1 : 0);
      int newNumber = line.newNumber() - (run == Status.REMOVED ? 1 : 0);
      lines.set(index, new Line(run, oldNumber, newNumber, line.text()));
    }
    Line kept = lines.get(last);
    lines.set(last, new Line(Status.UNCHANGED, kept.oldNumber(), kept.newNumber(), kept.text()));
  }
}
