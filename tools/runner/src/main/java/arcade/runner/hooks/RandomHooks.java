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

/** The sources of chance that bring their own generator. */
public final class RandomHooks {
  private static PApplet roller;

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
    list.shuffle(roller());
  }

  @Replaces(FloatList.class)
  public static void shuffle(FloatList list) {
    list.shuffle(roller());
  }

  @Replaces(StringList.class)
  public static void shuffle(StringList list) {
    list.shuffle(roller());
  }

  @Replaces(IntList.class)
  public static int choice(IntList list) {
    return list.get(roller().choice(list.size()));
  }

  @Replaces(FloatList.class)
  public static float random(FloatList list) {
    return list.get(roller().choice(list.size()));
  }

  @Replaces(StringList.class)
  public static String choice(StringList list) {
    return list.get(roller().choice(list.size()));
  }

  @Replaces(PVector.class)
  public static PVector random2D() {
    return PVector.random2D(roller());
  }

  @Replaces(PVector.class)
  public static PVector random2D(PVector target) {
    return PVector.random2D(target, roller());
  }

  @Replaces(PVector.class)
  public static PVector random3D() {
    return PVector.random3D(roller());
  }

  @Replaces(PVector.class)
  public static PVector random3D(PVector target) {
    return PVector.random3D(target, roller());
  }

  /** Processing takes a sketch for its dice. This one leaves the game's own rolls as they were. */
  private static PApplet roller() {
    roller = roller == null ? new WovenSketch() : roller;
    return roller;
  }
}
