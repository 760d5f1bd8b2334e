import java.util.ArrayList;

/** A helper: a row of scores that notes every look and swap, so that they can be replayed. */
class Scores {
  /** A swap of two slots, or a look, which has the same slot twice. */
  class Step {
    int first;
    int second;
    boolean isSwap;
  }

  final ArrayList<Step> steps = new ArrayList<>();
  int looks;
  int swaps;
  int longestSwap;
  int slotsSeen;
  private final int[] row;
  private final boolean[] seen;

  Scores(int[] row) {
    this.row = row;
    seen = new boolean[row.length];
  }

  /** How many scores there are. */
  int size() {
    return row.length;
  }

  /** Looks at the score in one slot. */
  int get(int index) {
    if (!seen[index]) {
      seen[index] = true;
      slotsSeen++;
    }
    looks++;
    note(index, index, false);
    return row[index];
  }

  /** Makes the scores in two slots change places. */
  void swap(int first, int second) {
    int kept = row[first];
    row[first] = row[second];
    row[second] = kept;
    swaps++;
    longestSwap = Math.max(longestSwap, Math.abs(first - second));
    note(first, second, true);
  }

  private void note(int first, int second, boolean isSwap) {
    if (steps.size() == 5000) {
      // This line stops the program, with a message.
      throw new IllegalStateException("That is 5000 steps. Does your loop ever end?");
    }
    Step step = new Step();
    step.first = first;
    step.second = second;
    step.isSwap = isSwap;
    steps.add(step);
  }
}
