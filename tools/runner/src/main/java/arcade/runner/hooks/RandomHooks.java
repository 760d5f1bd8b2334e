package arcade.runner.hooks;

import arcade.runner.Replaces;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import processing.core.PApplet;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;

/** Replaces the library methods that would use a random generator of their own. */
public final class RandomHooks {
  private static PApplet randomSketch;

  private RandomHooks() {}

  @Replaces({Math.class, StrictMath.class})
  public static double random() {
    return WovenRandom.current().nextDouble();
  }

  @Replaces(RandomGenerator.class)
  public static RandomGenerator getDefault() {
    return new WovenRandom();
  }

  @Replaces(SplittableRandom.class)
  public static SplittableRandom newSplittableRandom() {
    return new SplittableRandom(CurrentGame.context.randomSource.nextSeed());
  }

  @Replaces(UUID.class)
  public static UUID randomUUID() {
    long high = CurrentGame.context.randomSource.nextSeed() & ~0xF000L | 0x4000L;
    return new UUID(high, CurrentGame.context.randomSource.nextSeed() >>> 2 | Long.MIN_VALUE);
  }

  @Replaces(Collections.class)
  public static void shuffle(List<?> list) {
    Collections.shuffle(list, WovenRandom.current());
  }

  @Replaces(IntList.class)
  public static void shuffle(IntList list) {
    list.shuffle(randomSketch());
  }

  @Replaces(FloatList.class)
  public static void shuffle(FloatList list) {
    list.shuffle(randomSketch());
  }

  @Replaces(StringList.class)
  public static void shuffle(StringList list) {
    list.shuffle(randomSketch());
  }

  @Replaces(IntList.class)
  public static int choice(IntList list) {
    return list.get(randomSketch().choice(list.size()));
  }

  @Replaces(FloatList.class)
  public static float random(FloatList list) {
    return list.get(randomSketch().choice(list.size()));
  }

  @Replaces(StringList.class)
  public static String choice(StringList list) {
    return list.get(randomSketch().choice(list.size()));
  }

  @Replaces(PVector.class)
  public static PVector random2D() {
    return PVector.random2D(randomSketch());
  }

  @Replaces(PVector.class)
  public static PVector random2D(PVector target) {
    return PVector.random2D(target, randomSketch());
  }

  @Replaces(PVector.class)
  public static PVector random3D() {
    return PVector.random3D(randomSketch());
  }

  @Replaces(PVector.class)
  public static PVector random3D(PVector target) {
    return PVector.random3D(target, randomSketch());
  }

  /** Processing takes its numbers from a sketch. A separate one leaves the game's own unchanged. */
  private static PApplet randomSketch() {
    randomSketch = randomSketch == null ? new WovenSketch() : randomSketch;
    return randomSketch;
  }
}
