import game.Pictures;
import processing.core.PApplet;

/** A helper: shows slowly, as bars, what your code did to a row of scores. */
public class Replay extends PApplet {
  final Pictures pictures = new Pictures(this);
  int framesForALook = 30;
  String question = "";
  String answer = "";

  private Scores scores;
  private int[] bars;
  private int[] slide;
  private boolean[] seen;
  private int stepsShown;
  private int looks;
  private int swaps;
  private int slot;
  private int framesLeft;
  private int rounds;

  /** Each task's sketch has one of its own, which runs instead. */
  void runYourCode(int round) {}

  /** Makes the scores that the next replay shows. */
  Scores show(int[] row) {
    bars = row.clone();
    slide = new int[row.length];
    seen = new boolean[row.length];
    stepsShown = 0;
    looks = 0;
    swaps = 0;
    slot = -1;
    scores = new Scores(row);
    return scores;
  }

  @Override
  public void settings() {
    size(480, 360);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void draw() {
    framesLeft--;
    if (framesLeft <= 0) {
      advance();
    }
    background(0);
    pictures.draw("stars", 240, 180);
    noStroke();
    textAlign(CENTER);
    for (int i = 0; i < bars.length; i++) {
      slide[i] = slide[i] * 4 / 5;
      drawBar(i);
    }
    fill(255);
    textSize(20);
    text(isOver() ? question + "  " + answer : question, 240, 30);
    textSize(16);
    text("LOOKS " + looks + "     SWAPS " + swaps, 240, 56);
  }

  private boolean isOver() {
    return stepsShown > scores.steps.size();
  }

  private void advance() {
    if (scores == null || isOver()) {
      runYourCode(rounds);
      rounds++;
      framesLeft = 30;
      return;
    }
    framesLeft = 120;
    if (stepsShown < scores.steps.size()) {
      play(scores.steps.get(stepsShown));
    }
    stepsShown++;
  }

  private void play(Scores.Step step) {
    slot = step.first;
    if (step.isSwap) {
      int kept = bars[step.first];
      bars[step.first] = bars[step.second];
      bars[step.second] = kept;
      slide[step.first] = middleOf(step.second) - middleOf(step.first);
      slide[step.second] = -slide[step.first];
      swaps++;
      framesLeft = 24;
    } else {
      seen[slot] = true;
      looks++;
      framesLeft = framesForALook;
    }
  }

  private int middleOf(int index) {
    return 15 + 450 * index / bars.length + 225 / bars.length;
  }

  private void drawBar(int index) {
    int x = middleOf(index) + slide[index];
    int top = 300 - bars[index] / 5;
    fill(seen[index] ? 0xFF2275B8 : 0xFF8B97B8);
    if (index == slot) {
      fill(0xFFFFE14D);
      pictures.draw("cannon", middleOf(index), 340);
    }
    rect(x - 12, top, 24, 300 - top);
    fill(255);
    textSize(13);
    text(bars[index], x, top - 5);
    text(index, middleOf(index), 316);
  }
}
