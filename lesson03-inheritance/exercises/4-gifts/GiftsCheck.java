package checks;

import static arcade.check.Expect.expect;
import static arcade.check.Expect.near;

import arcade.check.Design;
import arcade.check.Screen;
import arcade.headless.Drawing.Circle;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class GiftsCheck {
  /** A kind of gift, and how to find each one on the screen. */
  private record Kind(String name, Function<Screen, List<Spot>> spots) {}

  private record Spot(float x, float y) {}

  private static final Kind COIN =
      new Kind(
          "a coin (a yellow circle, 16 across)",
          it ->
              it.all(Circle.class).stream()
                  .filter(c -> near(c.diameter(), 16, 0.1) && isYellow(c.color()))
                  .map(c -> new Spot(c.x(), c.y()))
                  .toList());
  private static final Kind STAR =
      new Kind(
          "a star", it -> it.images("star").stream().map(s -> new Spot(s.x(), s.y())).toList());

  private final Shooter game = new Shooter();

  @Test
  @Order(1)
  void coinIsWorth250ToALivingCannon() {
    game.driveTo(440); // The coin will only just miss.
    letPass(COIN, 0.5);
    game.driveTo(400);
    expect(game.score() == 0, "Expected nothing for a missed coin, but got %d.", game.score());
    catchOne(COIN);
    game.step(5);
    expect(
        game.score() == 250 && game.screen().number("BEST") == 250,
        "Expected 250 points for a coin, but SCORE is %d and BEST is %d.",
        game.score(),
        game.screen().number("BEST"));

    game.loseCannon();
    letPass(COIN, 0.5);
    expectChance(COIN);
  }

  @Test
  @Order(2)
  void starGivesTripleShotsForAWhile() {
    letPass(STAR, 0.8);
    expectShot("after a missed star", 0);
    game.step(45);
    catchOne(STAR);
    int caught = game.frame();
    expectShot("after a star was caught", -20, 0, 20);
    game.step(caught + 490 - game.frame());
    expectShot("490 frames after a star", -20, 0, 20);
    expectShot("when the star's 500 frames were over", 0);

    catchOne(STAR);
    game.loseCannon();
    game.awaitNewCannon();
    expectShot("from a new cannon", 0);
    expectChance(STAR);
  }

  @Test
  @Order(3)
  void giftsAreAFamilyOfTheirOwn() {
    List<Design> families = Design.all();
    families.removeIf(
        it -> !it.isAbstract() || it.isEnum() || it.name().equals("Enemy") || it.isA("Enemy"));
    families.removeIf(it -> kindsOf(it).size() < 2);
    expect(
        !families.isEmpty(),
        "Expected an abstract class that is not an Enemy, with a subclass for each gift, but there is none."
            + " The gifts play well, so now give them a family.");
    expect(
        families.stream().anyMatch(it -> kindsOf(it).stream().noneMatch(Design::isTestedFor)),
        "Expected each gift to do its own work in a method that it overrides, but the game asks"
            + " which gift it has with instanceof.");
  }

  private static List<Design> kindsOf(Design family) {
    return Design.subclassesOf(family.name()).stream().filter(Design::isMade).toList();
  }

  private void letPass(Kind kind, double across) {
    Spot start = summon(kind, across);
    expect(
        !game.within(149, it -> spots(kind).isEmpty()),
        "Expected %s that no living cannon touched to fall off the screen, but it vanished.",
        kind.name());
    expect(
        near(spots(kind).get(0).x(), start.x(), 0.1),
        "Expected %s to fall straight down, but it drifted.",
        kind.name());
    game.until(
        20,
        kind.name() + " to go once it is below the screen",
        it -> kind.spots().apply(it.drawn()).isEmpty());
  }

  private void expectChance(Kind kind) {
    Spot one = summon(kind, 0.2);
    game.step(20);
    summon(kind, 0.8);
    expect(
        spots(kind).stream().anyMatch(other -> !near(other.x(), one.x(), 100)),
        "Expected %s to start at a random x, but different rolls started it in the same place.",
        kind.name());
    double odds = game.oddsOf(kind.name());
    expect(
        near(odds, 0.002, 0.0004),
        "Expected %s to have a chance of 0.002 in each frame, but it is %.4f.",
        kind.name(),
        odds);
  }

  private void catchOne(Kind kind) {
    float start = summon(kind, 0.5).y();
    game.fire(1);
    expect(
        !game.within(49, it -> game.beams().isEmpty() || spots(kind).isEmpty()),
        "Expected a beam to pass through %s, but one of the two vanished.",
        kind.name());
    float fallen = spots(kind).get(0).y() - start;
    expect(
        near(fallen, 200, 1),
        "Expected %s to fall 200 pixels in 50 frames, but it fell %.0f.",
        kind.name(),
        fallen);
    game.driveTo(430); // Only the edge of the gift's box will touch.
    game.within(95, it -> spots(kind).isEmpty() || !game.isCannonAlive());
    expect(
        game.isCannonAlive(),
        "Expected %s to do no harm, but it destroyed the cannon.",
        kind.name());
    expect(
        spots(kind).isEmpty(),
        "Expected the cannon to catch %s that touched its edge, but it fell past.",
        kind.name());
    game.driveTo(400);
  }

  private Spot summon(Kind kind, double across) {
    game.summon(kind.name(), it -> kind.spots().apply(it).size(), across);
    Spot top = spots(kind).stream().min(Comparator.comparingDouble(Spot::y)).orElseThrow();
    expect(
        top.y() <= 8,
        "Expected %s to start at y = 0, but it was at y = %.0f.",
        kind.name(),
        top.y());
    return top;
  }

  private void expectShot(String when, Integer... wanted) {
    game.fire(1);
    List<Integer> offsets =
        game.beams().stream()
            .filter(beam -> beam.y1() > 500)
            .map(beam -> Math.round(beam.x1() - game.cannonX()))
            .sorted()
            .toList();
    expect(
        offsets.equals(List.of(wanted)),
        "Expected beams at %s from the cannon's x %s, but they are at %s.",
        List.of(wanted),
        when,
        offsets);
    game.step(12);
  }

  private List<Spot> spots(Kind kind) {
    return kind.spots().apply(game.screen());
  }

  /** Anything from gold to lemon will do. */
  private static boolean isYellow(int colour) {
    int red = colour >> 16 & 0xFF;
    int green = colour >> 8 & 0xFF;
    int blue = colour & 0xFF;
    return Math.min(red, green) > blue + 50 && near(red, green, 100);
  }
}
