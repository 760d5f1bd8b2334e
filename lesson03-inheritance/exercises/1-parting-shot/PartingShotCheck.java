package checks;

import static arcade.check.Expect.expect;

import arcade.check.Design;
import arcade.headless.Drawing.Image;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class PartingShotCheck {
  private final Shooter game = new Shooter();

  @Test
  @Order(1)
  void ufoDropsThreeBombsOnlyWhenItIsDestroyed() {
    game.summon("ufo", 0.5); // With calm dice it flies to the middle, and hovers.
    game.driveTo(200);
    game.fire(1);
    expect(
        !game.within(60, it -> !game.bombs().isEmpty()),
        "Expected no bombs while a beam missed the UFO, but some fell.");

    Image ufo = game.screen().image("ufo");
    game.driveTo(ufo.x());
    game.shoot();
    expect(
        !game.step().has("ufo") && game.score() == 500,
        "Expected one beam to destroy the UFO for 500 points, but the score is %d.",
        game.score());
    expect(game.screen().has("explosion_*"), "Expected the UFO to explode, but it only vanished.");
    List<Integer> offsets =
        game.bombs().stream().map(bomb -> Math.round(bomb.x() - ufo.x())).sorted().toList();
    expect(
        offsets.size() == 3,
        "Expected 3 bombs when the UFO was destroyed, but counted %d.",
        offsets.size());
    expect(
        offsets.equals(List.of(-30, 0, 30)),
        "Expected the bombs at [-30, 0, 30] from the UFO's x, but they are at %s.",
        offsets);
    expect(
        game.bombs().stream().allMatch(bomb -> Math.abs(bomb.y() - ufo.y()) <= 24),
        "Expected the bombs to start at the UFO's height, but they started somewhere else.");
  }

  @Test
  @Order(2)
  void ufoThatFliesAwayDropsNothing() {
    game.summon("ufo", 0.5);
    expect(
        !game.within(270, it -> !game.bombs().isEmpty()),
        "Expected no bombs from a UFO that flew away unhurt, but some fell.");
  }

  @Test
  @Order(3)
  void ufoDoesItByOverriding() {
    Design ufo = Design.of("Ufo");
    List<String> overridden = ufo.overridden();
    overridden.removeAll(List.of("move", "isGone"));
    expect(
        (!overridden.isEmpty() || ufo.mentions("Bomb")) && !ufo.isTestedFor(),
        "Expected Ufo itself to drop the bombs, by overriding a method, but another class decides."
            + " It plays well, so now find the method of Enemy that knows when it is destroyed.");
  }
}
