package arcade.check;

import arcade.check.Dice.Die;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * The rolls that make something rare appear, such as a meteor. They are found by trying the game's
 * dice, so it does not matter where those are rolled, or which number is the lucky one.
 */
public final class Rarity {
  private static final double HIGHEST = 0.9999;

  /**
   * So many rolls are tried, evenly spread, which finds any chance of 0.0016 or more. It is a prime
   * number, so that the rolls cannot all fall between those of {@code random(1000) % 200}.
   */
  private static final int SWEEP = 653;

  private static final int MOST_DELAY = 3;
  private static final int MOST_FRAMES_TO_LEAVE = 200;
  private static final double FIRST_REACH = 1.0 / 2048;
  private static final double PRECISION = 1.0 / 32768;
  private static final int COUNTED = 8000;

  /** Steps of this size spread any number of rolls evenly, and match no pattern of a game's. */
  private static final double GOLDEN = 0.6180339887498949;

  /** For dice that are rolled only after a lucky one. None of these is rare, or the middle. */
  private static final double LOW = 0.03;

  private static final double OFF_CENTRE = 0.3;
  private static final double HIGH = 0.97;

  private final Play trial;
  private final ToIntFunction<Screen> count;
  private final double calm;

  /** The dice that every frame rolls. */
  private final List<Die> everyFrame;

  private final Map<Die, Double> lucky = new HashMap<>();
  private final Map<Double, List<Die>> triggeredBy = new HashMap<>();
  private int delay = MOST_DELAY;
  private double odds = -1;

  private Rarity(Play trial, ToIntFunction<Screen> count) {
    this.trial = trial;
    this.count = count;
    calm = trial.dice().steady();
    everyFrame = trial.stepAndListDice();
  }

  /**
   * Looks for the rolls that add one to a count of things on the screen.
   *
   * @param trial a play that has been {@linkplain Play#calmDown calmed}, and is of no other use
   */
  public static Optional<Rarity> find(Play trial, ToIntFunction<Screen> count) {
    Rarity rarity = new Rarity(trial, count);
    boolean found = rarity.tryEachDie(0) || rarity.tryEachDie(HIGHEST) || rarity.sweep();
    return found ? Optional.of(rarity) : Optional.empty();
  }

  /**
   * Plays one lucky frame of a calm game, and up to three more until the thing shows. Did it?
   *
   * @param others the roll of every other die, such as the one for its place
   */
  public boolean bring(Play game, double others) {
    Map<Die, Double> rolls = new HashMap<>();
    triggeredBy.computeIfAbsent(others, this::triggeredBy).forEach(die -> rolls.put(die, calm));
    rolls.putAll(lucky);
    int before = count.applyAsInt(game.screen());
    game.stepWith(rolls, others);
    return game.within(MOST_DELAY, it -> count.applyAsInt(it) > before);
  }

  /** Its chance in a frame: for each die that matters, the share of the rolls that bring it. */
  public double odds() {
    if (odds < 0) {
      odds = 1;
      for (Die die : lucky.keySet()) {
        double low = edge(die, 0);
        double run = edge(die, HIGHEST) - low;
        odds *= run < 1.0 / SWEEP ? shareByCounting(die) : run * countRuns(die, low, run);
      }
    }
    return odds;
  }

  /**
   * Gives all dice the same roll, and tries them singly if that sets anything off. It works from
   * the middle outwards, since the ends bring things that would crowd the trial.
   */
  private boolean sweep() {
    int usual = trial.stepAndListDice().size();
    for (int i = 0; i < SWEEP - 1; i++) {
      double roll = 0.5 + (i % 2 == 0 ? 1 : -1) * (i / 2 + 0.5) / SWEEP;
      int before = thingsDrawn();
      trial.stepWith(Map.of(), roll);
      if (trial.dice().rollsInFrame() != usual || thingsDrawn() > before) {
        trial.step(MOST_DELAY);
        if (tryEachDie(roll)) {
          return true;
        }
        usual = trial.stepAndListDice().size();
      }
    }
    return false;
  }

  private int thingsDrawn() {
    return trial.screen().drawn().drawings().size();
  }

  private boolean tryEachDie(double roll) {
    for (Die die : everyFrame) {
      List<Die> usual = trial.stepAndListDice();
      int before = count.applyAsInt(trial.screen());
      List<Die> further = new ArrayList<>(play(Map.of(die, roll), OFF_CENTRE));
      further.removeAll(usual);
      // A further die may matter as well, as when it picks a coin or a star.
      for (double second :
          further.isEmpty() ? List.of(OFF_CENTRE) : List.of(OFF_CENTRE, HIGH, LOW)) {
        if (second == OFF_CENTRE ? showsAbove(before) : appears(Map.of(die, roll), second)) {
          lucky.put(die, roll);
          keepDiceThatMatter(further, second);
          return true;
        }
      }
    }
    return false;
  }

  private void keepDiceThatMatter(List<Die> further, double roll) {
    for (Die die : further) {
      // A thing that comes one at a time, as a UFO does, cannot appear while one is showing.
      if (!(appears(with(die, LOW), roll) && appears(with(die, HIGH), roll))
          && appears(lucky, roll)) {
        lucky.put(die, roll);
      }
    }
  }

  /** A very short run of lucky rolls may be one of many, as for {@code nextInt() % 200 == 0}. */
  private double shareByCounting(Die die) {
    int came = 0;
    for (int i = 1; i <= COUNTED; i++) {
      came += appears(with(die, i * GOLDEN % 1), OFF_CENTRE) ? 1 : 0;
    }
    return (double) came / COUNTED;
  }

  /** A longer run may be one of a few, as for {@code (int) random(400) % 200 == 7}. */
  private int countRuns(Die die, double low, double run) {
    int runs = 1;
    boolean inRun = false;
    for (double roll = run / 2; roll < HIGHEST; roll += 0.9 * run) {
      boolean isKnown = roll > low - run / 4 && roll < low + run + run / 4;
      boolean isLucky = !isKnown && surelyAppears(with(die, roll));
      runs += isLucky && !inRun ? 1 : 0;
      inRun = isLucky;
    }
    return runs;
  }

  /** The count also rises when an earlier thing comes out from behind another. */
  private boolean surelyAppears(Map<Die, Double> rolls) {
    if (!appears(rolls, OFF_CENTRE)) {
      return false;
    }
    trial.within(MOST_FRAMES_TO_LEAVE, it -> count.applyAsInt(it) == 0);
    return appears(rolls, OFF_CENTRE);
  }

  /**
   * The last lucky roll on the way from the one that is known to an end of the die. It starts with
   * short steps, since a long one could land in another run.
   */
  private double edge(Die die, double end) {
    double inside = lucky.get(die);
    double outside = inside;
    for (double reach = FIRST_REACH; inside == outside; reach *= 2) {
      if (inside == end) {
        return Math.round(end);
      }
      outside = end < inside ? Math.max(end, inside - reach) : Math.min(end, inside + reach);
      inside = appears(with(die, outside), OFF_CENTRE) ? outside : inside;
    }
    while (Math.abs(outside - inside) > PRECISION) {
      double middle = (inside + outside) / 2;
      if (appears(with(die, middle), OFF_CENTRE)) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return (inside + outside) / 2;
  }

  /** Those of every frame's dice for which this roll would set off something else. */
  private List<Die> triggeredBy(double roll) {
    int usual = trial.stepAndListDice().size();
    List<Die> triggered = new ArrayList<>();
    for (Die die : everyFrame) {
      if (roll != calm && play(Map.of(die, roll), OFF_CENTRE).size() != usual) {
        triggered.add(die);
        usual = trial.stepAndListDice().size();
      }
    }
    return triggered;
  }

  private Map<Die, Double> with(Die die, double roll) {
    Map<Die, Double> rolls = new HashMap<>(lucky);
    rolls.put(die, roll);
    return rolls;
  }

  private boolean appears(Map<Die, Double> rolls, double further) {
    int before = count.applyAsInt(trial.screen());
    play(rolls, further);
    return showsAbove(before);
  }

  /** Once it is known how long a thing takes to show, it is waited for no longer. */
  private boolean showsAbove(int before) {
    int start = trial.frame();
    boolean shows = trial.within(delay, it -> count.applyAsInt(it) > before);
    delay = shows && lucky.isEmpty() ? trial.frame() - start : delay;
    return shows;
  }

  private List<Die> play(Map<Die, Double> loaded, double further) {
    Map<Die, Double> rolls = new HashMap<>();
    everyFrame.forEach(die -> rolls.put(die, calm));
    rolls.putAll(loaded);
    return trial.stepWith(rolls, further);
  }
}
