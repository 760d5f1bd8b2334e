package arcade.book.code;

import static arcade.track.diff.FileDiff.Status.ADDED;
import static arcade.track.diff.FileDiff.Status.REMOVED;
import static arcade.track.diff.FileDiff.Status.UNCHANGED;

import arcade.book.code.Highlighter.CodeLine;
import arcade.book.code.Highlighter.Token;
import arcade.book.site.Markup;
import arcade.track.diff.FileDiff;
import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Two versions of a file in two columns, with changed words marked and unchanged runs folded. */
public final class SideBySide {
  private static final int CONTEXT = 3;
  private static final int SHORTEST_FOLD = 4;
  private static final double ALIKE = 0.6;

  private final List<CodeLine> before;
  private final List<CodeLine> after;
  private final Map<FileDiff.Line, Set<Integer>> changedWords = new HashMap<>();

  private SideBySide(FileDiff diff) {
    before = Highlighter.java(diff.oldText());
    after = Highlighter.java(diff.newText());
  }

  /** The comparison, under a heading for each column. */
  public static Markup table(FileDiff diff, Markup oldHeading, Markup newHeading) {
    SideBySide sides = new SideBySide(diff);
    List<FileDiff.Line> lines = diff.lines();
    List<Markup> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= lines.size(); end++) {
      boolean unchanged = lines.get(start).status() == UNCHANGED;
      if (end == lines.size() || (lines.get(end).status() == UNCHANGED) != unchanged) {
        List<FileDiff.Line> run = lines.subList(start, end);
        runs.add(
            unchanged ? sides.folded(run, start == 0, end == lines.size()) : sides.changed(run));
        start = end;
      }
    }
    return headed(oldHeading, newHeading, Markup.join(runs));
  }

  /** Two pieces that are not versions of each other, each in one piece and with nothing marked. */
  public static Markup beside(FileDiff diff, Markup oldHeading, Markup newHeading) {
    return headed(oldHeading, newHeading, new SideBySide(diff).columns("whole", diff.lines()));
  }

  private static Markup headed(Markup oldHeading, Markup newHeading, Markup runs) {
    return Markup.of(
        "<div class='sides'><div class='run heads'><div class='old'>%s</div>"
            + "<div class='new'>%s</div></div>%s</div>",
        oldHeading, newHeading, runs);
  }

  private Markup folded(List<FileDiff.Line> run, boolean first, boolean last) {
    int from = first ? 0 : CONTEXT;
    int to = run.size() - (last ? 0 : CONTEXT);
    if (to - from < SHORTEST_FOLD) {
      return columns("same", run);
    }
    return Markup.of(
        "%s<details class='fold'><summary>%s unchanged lines</summary>%s</details>%s",
        columns("same", run.subList(0, from)),
        to - from,
        columns("same", run.subList(from, to)),
        columns("same", run.subList(to, run.size())));
  }

  /** Pairs each removed line with the next added one that is like it, and marks their words. */
  private Markup changed(List<FileDiff.Line> run) {
    List<FileDiff.Line> added = run.stream().filter(line -> line.status() == ADDED).toList();
    int next = 0;
    for (FileDiff.Line removed : run.subList(0, run.size() - added.size())) {
      for (int index = next; index < added.size(); index++) {
        if (markIfAlike(removed, added.get(index))) {
          next = index + 1;
          break;
        }
      }
    }
    return columns("change", run);
  }

  private boolean markIfAlike(FileDiff.Line removed, FileDiff.Line added) {
    List<String> was = words(before.get(removed.oldNumber() - 1));
    List<String> now = words(after.get(added.newNumber() - 1));
    Set<Integer> deleted = new HashSet<>();
    Set<Integer> inserted = new HashSet<>();
    int changedLetters = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(was, now).getDeltas()) {
      changedLetters +=
          addPlaces(delta.getSource(), deleted) + addPlaces(delta.getTarget(), inserted);
    }
    int letters = removed.text().strip().length() + added.text().strip().length();
    if (changedLetters >= letters * (1 - ALIKE)) {
      return false;
    }
    changedWords.put(removed, deleted);
    changedWords.put(added, inserted);
    return true;
  }

  private static int addPlaces(Chunk<String> chunk, Set<Integer> places) {
    String text = String.join("", chunk.getLines());
    for (int index = 0; index < chunk.size() && !text.isBlank(); index++) {
      places.add(chunk.getPosition() + index);
    }
    return text.strip().length();
  }

  private static List<String> words(CodeLine line) {
    return line.words().stream().map(Token::text).toList();
  }

  private Markup columns(String kind, List<FileDiff.Line> run) {
    return Markup.of(
            "<div class='run %s'><pre class='old'>%s</pre><pre class='new'>%s</pre></div>",
            kind,
            Markup.each(
                run, it -> it.status() == ADDED ? Markup.NONE : cell(it, before, it.oldNumber())),
            Markup.each(
                run, it -> it.status() == REMOVED ? Markup.NONE : cell(it, after, it.newNumber())))
        .when(!run.isEmpty());
  }

  private Markup cell(FileDiff.Line line, List<CodeLine> side, int number) {
    return side.get(number - 1).html(Markup.NONE, changedWords.getOrDefault(line, Set.of()));
  }
}
