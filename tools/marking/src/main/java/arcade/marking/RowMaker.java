package arcade.marking;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.help.CompilerMessage;
import arcade.marking.evidence.SubmittedCode;
import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.Origin;
import arcade.track.compile.CompileException;
import arcade.track.diff.FileDiff;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a hand-in's result from what the compiler and the checks said, on a JVM or in a page. */
public final class RowMaker {
  private final Coursework work;
  private final boolean isOnlyHandIn;
  private final LookAtNotes lookAt;

  /**
   * @param isOnlyHandIn whether there are no others, which would show that a check is at fault
   */
  public RowMaker(Coursework work, boolean isOnlyHandIn) {
    this.work = work;
    this.isOnlyHandIn = isOnlyHandIn;
    lookAt = new LookAtNotes(work);
  }

  /** For a game that compiled, with these warnings. */
  public MarkedHandIn checked(
      HandIn handIn, AssembledGame game, List<Verdict> verdicts, String warnings) {
    return resultOf(handIn, game, verdicts, Optional.empty(), warnings);
  }

  public MarkedHandIn notCompiled(HandIn handIn, AssembledGame game, CompileException errors) {
    String reason = MarkedHandIn.DOES_NOT_COMPILE + withoutFolders(errors.first().brief().text());
    List<Verdict> verdicts = noneDone(Cause.GAME_DOES_NOT_COMPILE, reason);
    return resultOf(handIn, game, verdicts, Optional.of(errors.first()), errors.getMessage());
  }

  public MarkedHandIn notMarked(HandIn handIn, String why) {
    return new MarkedHandIn(
        handIn.student(),
        noneDone(Cause.NO_GAME, handIn.withoutHiddenName(why)),
        withDoubts(List.of(MarkedHandIn.NOT_MARKED + " " + why), handIn),
        false,
        "",
        "",
        List.of());
  }

  private MarkedHandIn resultOf(
      HandIn handIn,
      AssembledGame game,
      List<Verdict> verdicts,
      Optional<CompilerMessage> error,
      String report) {
    List<FileDiff> changes = StudentChanges.of(game);
    List<String> notes = new ArrayList<>(lookAt.on(game, verdicts, error, changes));
    if (isOnlyHandIn
        && work.assignment().isEmpty()
        && verdicts.stream().anyMatch(it -> it.cause() == Cause.CHECK_DOES_NOT_COMPILE)) {
      notes.add("A check names something that this game lacks. Is the name right in the check?");
    }
    return new MarkedHandIn(
        handIn.student(),
        verdicts,
        withDoubts(notes, handIn),
        error.isEmpty(),
        lookAt.onWrongLesson(game).orElse(""),
        withoutFolders(report),
        changes,
        codeOf(game),
        false);
  }

  /** A file that a hand-in of only some files lacks counts as unchanged, and not as deleted. */
  private static SubmittedCode codeOf(AssembledGame game) {
    Map<String, String> starter = game.madeFrom().map(Origin::sources).orElse(Map.of());
    Map<String, String> sources = new TreeMap<>(starter);
    sources.keySet().removeAll(StudentChanges.before(game).keySet());
    sources.putAll(game.sources());
    return new SubmittedCode(starter, sources, game.solutionsText());
  }

  private static List<String> withDoubts(List<String> notes, HandIn handIn) {
    return Stream.concat(notes.stream(), handIn.doubts().stream())
        .sorted(Comparator.comparing(note -> !note.startsWith(MarkedHandIn.NOT_MARKED)))
        .map(handIn::withoutHiddenName)
        .map(Verdict::oneLine)
        .toList();
  }

  /** The compiler names each file by its place in a temporary folder, which is about to go. */
  private static String withoutFolders(String report) {
    return report.replaceAll("(?m)^.*?\\Wsrc\\Wmain\\Wjava\\W(game\\W)?", "");
  }

  private List<Verdict> noneDone(Cause cause, String reason) {
    return Collections.nCopies(work.checks().size(), new Verdict(cause, reason));
  }
}
