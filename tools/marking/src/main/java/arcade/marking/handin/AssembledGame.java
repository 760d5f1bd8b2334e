package arcade.marking.handin;

import arcade.exercises.assignment.Assignment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A whole game or console program, made of what was handed in.
 *
 * @param sources under names such as game/Alien.java
 * @param assets its own, which come before its lesson's. They can be read while its hand-in is open
 * @param madeFrom the fresh copy that it started as
 * @param editionText what it has to say of that itself, or ""
 * @param solutionsText its list of the solutions that were put in, or ""
 * @param home the folder of the hand-in in which its sources lie
 * @param doubts what had to be guessed or left out
 * @param lowMarkCauses what would explain a low mark, and otherwise does not matter
 * @param borrowed the files that it lacked, and has from a fresh copy
 */
public record AssembledGame(
    Map<String, String> sources,
    Map<String, FileNode> assets,
    boolean isConsole,
    Optional<Origin> madeFrom,
    String editionText,
    String solutionsText,
    String home,
    List<String> doubts,
    List<String> lowMarkCauses,
    List<String> borrowed) {

  /** A fresh copy, with these sources. */
  public static AssembledGame of(Origin fresh, Map<String, String> sources) {
    return of(fresh, sources, Map.of());
  }

  /** The answer of an assignment that has one, and that begins at this starting point. */
  public static AssembledGame answerOf(Assignment assignment, StartingPoint start) {
    Assignment.Code answer = assignment.answer().orElseThrow();
    Map<String, FileNode> assets = new TreeMap<>();
    answer.assets().forEach((name, bytes) -> assets.put(name, new MemoryNode(name, bytes)));
    return of(Origin.of(assignment, start), answer.sources(), assets);
  }

  private static AssembledGame of(
      Origin fresh, Map<String, String> sources, Map<String, FileNode> assets) {
    return new AssembledGame(
        sources,
        assets,
        fresh.start().isConsole(),
        Optional.of(fresh),
        "",
        "",
        "",
        List.of(),
        List.of(),
        List.of());
  }

  public AssembledGame withoutAssets() {
    return new AssembledGame(
        sources,
        Map.of(),
        isConsole,
        madeFrom,
        editionText,
        solutionsText,
        home,
        doubts,
        lowMarkCauses,
        borrowed);
  }

  /** The lesson or the step that it started as. */
  public Optional<StartingPoint> origin() {
    return madeFrom.map(Origin::start);
  }
}
