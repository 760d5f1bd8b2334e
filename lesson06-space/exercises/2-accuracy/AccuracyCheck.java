package checks;

import static arcade.check.Expect.expect;

import arcade.check.Design;
import arcade.headless.Key;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class AccuracyCheck {
  private static final int SUBSCRIPTIONS_OF_THE_LESSON = 21;

  private final Pilot game = new Pilot();

  @Test
  @Order(1)
  void lostGameShowsItsOwnAccuracy() {
    game.miss();
    game.shoot(3);
    game.tap(Key.SPACE);
    expect(
        !game.screen().says("ACCURACY"),
        "Expected ACCURACY only at the end, but it was shown in the middle of a game.");
    game.lose();
    expectAccuracy(75, "3 hits, 1 miss and a press of SPACE while the laser was reloading");
    game.startAgain();
    expect(
        !game.screen().says("ACCURACY"),
        "Expected ACCURACY to go when a new game starts, but it stayed.");
    game.lose();
    expectAccuracy(0, "a second game, in which no laser was fired");
  }

  @Test
  @Order(2)
  void wonGameShowsItToo() {
    game.win();
    expectAccuracy(100, "a game that was won without a miss");
  }

  @Test
  @Order(3)
  void shotsAreCountedByAListener() {
    int subscriptions = Design.all().stream().mapToInt(it -> it.callCount("subscribe")).sum();
    boolean newListener =
        Design.all().stream()
            .filter(it -> !it.isA("Event") && !List.of("Event", "Game", "Hero").contains(it.name()))
            .anyMatch(it -> it.mentions("LaserFired"));
    expect(
        newListener || subscriptions > SUBSCRIPTIONS_OF_THE_LESSON,
        "Expected a listener to count the shots and the hits, but nothing new subscribes to the bus."
            + " The number is right, so now get it from the events.");
  }

  private void expectAccuracy(int percent, String after) {
    expect(
        game.step().says("ACCURACY") && game.screen().number("ACCURACY") == percent,
        "Expected ACCURACY %d%% after %s, but the screen said %s.",
        percent,
        after,
        game.screen().words());
  }
}
