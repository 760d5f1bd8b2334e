package arcade.runner.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
  private final RandomSource randomSource = new RandomSource(1);
  private final SeededRandom random = new SeededRandom(randomSource, 7);

  @Test
  void fairRollsAreJavasOwn() {
    Random java = new Random(7);
    for (int round = 0; round < 100; round++) {
      assertEquals(rollsOf(java), rollsOf(random));
    }
  }

  @Test
  void aLoadedRollIsScaledToWhateverIsAskedFor() {
    randomSource.load(index -> 0.75);
    assertEquals(List.of(0.75f, 0.75, true, 150, 5), rollsOf(random).subList(0, 5));
  }

  @Test
  void aLoadedRollTakesNothingFromTheSeed() {
    randomSource.load(index -> index == 0 ? 0.5 : RandomSource.FAIR);
    random.nextFloat();
    assertEquals(new Random(7).nextFloat(), random.nextFloat());
  }

  @Test
  void steadyDiceStillGiveABellCurve() {
    randomSource.load(index -> 0.5);
    assertNotEquals(random.nextGaussian(), random.nextGaussian());
  }

  private static List<Object> rollsOf(Random it) {
    return List.of(
        it.nextFloat(),
        it.nextDouble(),
        it.nextBoolean(),
        it.nextInt(200),
        it.nextInt(-10, 10),
        it.nextInt(),
        it.nextGaussian(),
        it.nextLong());
  }
}
