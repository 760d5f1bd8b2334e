package checks;

import static arcade.check.Expect.expect;
import static arcade.check.Expect.near;

import arcade.check.Design;
import arcade.headless.Drawing.Image;
import arcade.headless.Key;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class MeteorCheck {
  private final Shooter game = new Shooter();

  @Test
  @Order(1)
  void meteorCrossesTheSkyOnASlantAndGoes() {
    List<Float> starts = List.of(followOne(0.47), followOne(0.53), followOne(0.1));
    expect(
        starts.get(0) < 400 != starts.get(1) < 400 && Set.copyOf(starts).size() == 3,
        "Expected meteors to start at a random x, anywhere across, but three different rolls started them at %s.",
        starts);
    expect(
        !game.comesAtOdds("meteor", 0.006) && game.comesAtOdds("meteor", 0.004),
        "Expected a meteor's chance to be 0.005 in each frame, but it is %.4f.",
        game.oddsOf("a meteor"));
  }

  @Test
  @Order(2)
  void meteorTakesTwoHitsAndIsWorth300() {
    game.summon("meteor", 0.3);
    hitOnce(45);
    expect(
        game.screen().has("meteor"),
        "Expected a meteor to survive its first hit, but one beam destroyed it.");
    hitOnce(20);
    expect(
        !game.screen().has("meteor"),
        "Expected the second hit to destroy the meteor, but it flew on.");
    expect(
        game.score() == 300,
        "Expected 300 points for a meteor, but the score is %d.",
        game.score());
  }

  @Test
  @Order(3)
  void meteorDestroysTheCannon() {
    Image meteor = game.summon("meteor", 0.2).image("meteor");
    game.driveTo(meteor.x() + (611 - meteor.y()) / 2 + 48);
    expect(
        !game.within(170, it -> !game.isCannonAlive()),
        "Expected a meteor that came down beside the cannon to miss, but it destroyed it."
            + " Is its box 32 by 32?");

    meteor = game.summon("meteor", 0.2).image("meteor");
    // It comes down so far to one side that only a box of the full size touches the cannon.
    game.driveTo(meteor.x() + (555 - meteor.y()) / 2 - 30);
    expect(
        game.within(170, it -> !game.isCannonAlive()),
        "Expected a meteor to destroy the cannon that it grazed, but the cannon lived."
            + " Is its box 32 by 32?");
  }

  @Test
  @Order(4)
  void meteorIsAKindOfEnemyOfItsOwn() {
    List<String> old = List.of("Alien", "Board", "Bomb", "Ufo");
    for (String name : old) {
      expect(
          !Design.of(name).mentions("meteor"),
          "Expected the meteor to have a class of its own, but %s knows about meteors."
              + " It plays well, so now move it into a new class that extends Enemy.",
          name);
    }
    List<Design> added = Design.subclassesOf("Enemy");
    added.removeIf(it -> old.contains(it.name()) || it.mentions("shield_cracked") || !it.isMade());
    expect(
        !added.isEmpty(),
        "Expected the meteor to be an object of a new class that extends Enemy, but the game makes none.");
    for (Design kind : added) {
      expect(
          !kind.mentions("meteor") || !kind.isTestedFor(),
          "Expected the game to treat a meteor like any other Enemy, but it picks one out with"
              + " instanceof %s. Let the meteor's own methods do what is special.",
          kind.name());
    }
  }

  /** Returns the x at which it started. */
  private float followOne(double across) {
    Image last = game.summon("meteor", across).image("meteor");
    float startX = last.x();
    expect(last.y() <= 8, "Expected a meteor to start at y = 0, but it was at y = %.0f.", last.y());
    int sideways = startX < 400 ? 2 : -2;
    while (last.y() < 608) {
      expect(
          game.step().has("meteor"),
          "Expected the meteor to cross the whole sky, but it vanished at y = %.0f.",
          last.y());
      Image now = game.screen().image("meteor");
      expect(
          near(now.x() - last.x(), sideways, 0.1) && near(now.y() - last.y(), 4, 0.1),
          "Expected a meteor that started at x = %.0f to move by (%d, 4) in every frame, but at"
              + " x = %.0f it moved by (%.1f, %.1f).",
          startX,
          sideways,
          last.x(),
          now.x() - last.x(),
          now.y() - last.y());
      last = now;
    }
    game.until(20, "the meteor to go once it is below the screen", it -> !it.drawn().has("meteor"));
    return startX;
  }

  /** Drives to where the meteor will be in so many frames, and has a beam meet it there. */
  private void hitOnce(int frames) {
    Image meteor = game.screen().image("meteor");
    int meeting = game.frame() + frames + 20;
    float x = meteor.x() + 2 * (frames + 20);
    float y = meteor.y() + 4 * (frames + 20);
    game.driveTo(x);
    game.step(meeting - game.frame() - Math.round((543 - y) / 10));
    game.tap(Key.SPACE);
    game.within(meeting + 5 - game.frame(), it -> game.beams().isEmpty());
    expect(
        game.beams().isEmpty(), "Expected the meteor to stop a beam, but the beam went through.");
  }
}
