package arcade.exercises;

import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import com.github.difflib.patch.PatchFailedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An answer to an exercise, as a unified diff against a fresh copy. Line numbers are ignored, so it
 * outlives changes to other parts of the lesson.
 */
public final class AnswerDiff {
  private final Path source;
  private final List<AnswerHunk> hunks = new ArrayList<>();

  private AnswerDiff(Path source) {
    this.source = source;
  }

  /** Reads a diff. Whatever stands before its first "+++ game/Name.java" line is a comment. */
  public static AnswerDiff read(Path source) {
    AnswerDiff change = new AnswerDiff(source);
    String file = null;
    List<String> lines = new ArrayList<>();
    for (String line : Task.textOf(source).lines().toList()) {
      if (line.startsWith("+++ ") || line.startsWith("--- ") || line.startsWith("@@")) {
        change.addHunk(file, lines);
        lines = new ArrayList<>();
        if (line.startsWith("+++ ")) {
          file = line.substring(4).strip().replaceFirst("^.*/game/", "game/");
        }
      } else if (file != null) {
        if (!line.matches("|[-+ ].*")) {
          throw new TrackException(source + ": this line must start with +, - or a space: " + line);
        }
        lines.add(line.isEmpty() ? " " : line);
      }
    }
    change.addHunk(file, lines);
    if (change.hunks.isEmpty()) {
      throw new TrackException(
          source + " changes nothing. It needs a line \"+++ game/Name.java\".");
    }
    return change;
  }

  /** The file that it was read from. */
  public Path source() {
    return source;
  }

  /** What some changes, all written against these files, do together. */
  public static List<FileDiff> merge(Map<String, String> files, List<AnswerDiff> changes) {
    Map<String, List<AbstractDelta<String>>> deltas = new TreeMap<>();
    for (AnswerDiff change : changes) {
      for (AnswerHunk hunk : change.hunks) {
        change.place(
            hunk,
            files.getOrDefault(hunk.file(), "").lines().toList(),
            deltas.computeIfAbsent(hunk.file(), unused -> new ArrayList<>()));
      }
    }
    return deltas.keySet().stream().map(it -> patched(it, files.get(it), deltas.get(it))).toList();
  }

  private void addHunk(String file, List<String> lines) {
    while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
      lines.remove(lines.size() - 1); // The blank line between two files is no part of either.
    }
    if (lines.stream().anyMatch(line -> !line.startsWith(" "))) {
      hunks.add(new AnswerHunk(file, lines));
    }
  }

  private void place(AnswerHunk hunk, List<String> text, List<AbstractDelta<String>> placed) {
    int place = hunk.placeIn(text).orElseThrow(() -> doesNotFit(hunk));
    for (AbstractDelta<String> delta : hunk.deltas(text, place)) {
      Chunk<String> mine = delta.getSource();
      if (placed.stream()
          .map(AbstractDelta::getSource)
          .anyMatch(it -> it.getPosition() <= mine.last() && mine.getPosition() <= it.last())) {
        throw new TrackException(
            "%s changes line %d of %s, which another answer changes too."
                .formatted(source, mine.getPosition() + 1, hunk.file()));
      }
      placed.add(delta);
    }
  }

  private static FileDiff patched(String name, String text, List<AbstractDelta<String>> deltas) {
    Patch<String> patch = new Patch<>();
    // Lines that are added at a place go before those that replace the lines there.
    deltas.sort(Comparator.comparingInt(delta -> delta.getSource().size()));
    deltas.forEach(patch::addDelta);
    List<String> old = text == null ? List.of() : text.lines().toList();
    try {
      List<String> lines = patch.applyTo(old);
      return text == null ? FileDiff.added(name, lines) : FileDiff.between(name, old, lines);
    } catch (PatchFailedException e) {
      throw new IllegalStateException("Each delta was cut from this text.", e);
    }
  }

  private TrackException doesNotFit(AnswerHunk hunk) {
    return new TrackException(
        "%s fits no single place in %s. Make these lines agree with the file:\n%s"
            .formatted(source, hunk.file(), String.join("\n", hunk.lines())));
  }
}
