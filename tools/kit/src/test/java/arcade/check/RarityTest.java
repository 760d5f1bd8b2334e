package arcade.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Drawing.Circle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RarityTest {
  /** A circle comes at a random x if something is so, and shows from the next frame on. */
  private static Optional<Rarity> luckOf(String condition) throws IOException {
    Games.use(
        """
        Random dice = new Random();
        List<Float> places = new ArrayList<>();
        public void draw() {
          background(0);
          noFill();
          places.forEach(x -> circle(x, 50, 9));
          if (random(1) >= 0.01 && (%s)) places.add(random(200));
        }
        """
            .formatted(condition));
    return Rarity.find(calmPlay(), screen -> screen.all(Circle.class).size());
  }

  private static Play calmPlay() {
    Play play = new Play(1);
    play.calmDown();
    return play;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          0.005  ; random(1) < 0.005
          0.005  ; random(1) > 0.995
          0.005  ; random(100) < 0.5
          0.005  ; Math.random() * 200 < 1
          0.005  ; (int) random(200) == 100
          0.005  ; (int) random(200) == 40
          0.005  ; round(random(200)) == 100
          0.005  ; dice.nextInt(200) == 7
          0.005  ; dice.nextInt(1, 201) == 200
          0.005  ; random(1) < 0.01 && dice.nextBoolean()
          0.005  ; dice.nextInt(20) == 3 && random(1) < 0.1
          0.005  ; (int) random(400) % 200 == 199
          0.005  ; (int) random(600) % 200 == 37
          0.02   ; (int) random(50) == 25
          0.002  ; (int) random(500) == 333
          0.0025 ; round(random(200)) == 0
          0.01   ; (int) random(100) == 50
          """)
  void chanceIsFoundAndMeasuredHoweverItIsRolled(double odds, String condition) throws IOException {
    Rarity luck = luckOf(condition).orElseThrow();
    Play game = calmPlay();
    game.step(20);
    assertTrue(luck.bring(game, 0.2) && luck.bring(game, 0.5));
    List<Circle> circles = game.step(20).all(Circle.class);
    assertEquals(List.of(40, 100), circles.stream().map(it -> Math.round(it.x())).toList());
    assertEquals(odds, luck.odds(), 0.0001);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dice.nextInt() % 200 == 0",
        "(int) random(1000) % 200 == 37",
        "(int) random(2000) % 200 == 150",
        "dice.nextInt(10000) % 200 == 1"
      })
  void scatteredLuckyRollsAreCounted(String condition) throws IOException {
    assertEquals(0.005, luckOf(condition).orElseThrow().odds(), 0.0009);
  }

  @Test
  void whatComesByTheClockOrNeverIsNotFound() throws IOException {
    assertEquals(Optional.empty(), luckOf("random(1) < 0"));
    assertEquals(Optional.empty(), luckOf("frameCount % 200 == 0"));
  }
}
