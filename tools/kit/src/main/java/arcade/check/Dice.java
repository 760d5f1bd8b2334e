package arcade.check;

import arcade.runner.random.RandomSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;

/**
 * Controls the game's random numbers, whichever function it asks. A roll is from 0 to under 1, and
 * is then scaled.
 */
public final class Dice {
  /** One place in the game that rolls, and which of its rolls in a frame, counting from 0. */
  public record Die(String place, int turn) {}

  /** A game that rolls until it gets another number would never get one from steady dice. */
  private static final int MOST_STEADY_ROLLS = 10_000;

  private final Supplier<String> callers;
  private final Queue<Double> next = new ArrayDeque<>();
  private final List<String> places = new ArrayList<>();
  private final List<Die> rolled = new ArrayList<>();
  private Double steady;
  private int steadyRolls;
  private int rollsInFrame;
  private boolean watching;
  private Map<Die, Double> loaded;

  Dice(Supplier<String> callers) {
    this.callers = callers;
  }

  /** From now on every roll is this. With 0.5, nothing rare ever happens. */
  public void always(double roll) {
    steady = roll;
  }

  /** From now on the rolls come from the seed again. */
  public void fair() {
    steady = null;
  }

  /** The very next rolls. Beware: a roll that a student has added takes one of them. */
  public void next(double... rolls) {
    for (double roll : rolls) {
      next.add(roll);
    }
  }

  /** Notes which dice are rolled during some play, and gives some of them their rolls. */
  List<Die> watch(Map<Die, Double> rolls, Runnable play) {
    places.clear();
    rolled.clear();
    loaded = rolls;
    watching = true;
    play.run();
    watching = false;
    return List.copyOf(rolled);
  }

  void beginFrame() {
    steadyRolls = 0;
    rollsInFrame = 0;
  }

  int rollsInFrame() {
    return rollsInFrame;
  }

  double steady() {
    if (steady == null) {
      throw new IllegalStateException("The dice are fair. Call calmDown first.");
    }
    return steady;
  }

  /** The next roll, or {@link RandomSource#FAIR} to leave it to the seed. */
  double roll() {
    rollsInFrame++;
    if (watching) {
      String place = callers.get();
      Die die = new Die(place, Collections.frequency(places, place));
      places.add(place);
      rolled.add(die);
      if (loaded.containsKey(die)) {
        return loaded.get(die);
      }
    }
    if (!next.isEmpty()) {
      return next.remove();
    }
    return steady == null || ++steadyRolls > MOST_STEADY_ROLLS ? RandomSource.FAIR : steady;
  }
}
