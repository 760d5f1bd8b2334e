package checks;

import static arcade.check.Expect.expect;
import static arcade.check.Expect.near;

import arcade.check.Design;
import arcade.headless.Drawing.Image;
import arcade.headless.Drawing.Text;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class FloatingPointsCheck {
  private final Shooter game = new Shooter();

  @Test
  @Order(1)
  void pointsRiseFromTheEnemyAndGo() {
    game.destroyBoard();
    Image place = game.screen().image("explosion_*");
    Text first = awaitText("+200", "a board");
    expect(
        near(first.x(), place.x(), 40) && near(first.y(), place.y(), 40),
        "Expected +200 where the board was, at (%.0f, %.0f), but it is at (%.0f, %.0f).",
        place.x(),
        place.y(),
        first.x(),
        first.y());
    expect(
        game.step(10).says("+ 200"),
        "Expected to see +200, but the screen said only %s.",
        game.screen().words());
    game.step(27);
    expect(!texts("+200").isEmpty(), "Expected +200 to float for 40 frames, but it went sooner.");
    float risen = first.y() - texts("+200").get(0).y();
    expect(
        near(risen, 37, 1),
        "Expected +200 to rise 37 pixels in 37 frames, but it rose %.0f.",
        risen);
    expect(
        game.within(5, it -> texts("+200").isEmpty()),
        "Expected +200 to go after 40 frames, but it stayed.");

    game.summon("ufo", 0.5);
    game.step(50);
    game.shoot();
    awaitText("+500", "a UFO");
  }

  @Test
  @Order(2)
  void severalFloatAtOnce() {
    game.summon("board_*", 0.5);
    game.step(10);
    game.summon("board_*", 0.5);
    game.fire(10);
    game.until(100, "ten beams to destroy two boards", it -> !it.has("board_*"));
    game.step();
    long places = texts("+200").stream().map(Text::y).distinct().count();
    expect(
        places >= 2,
        "Expected +200 in two places after two quick kills, but saw it in %d. Has each text an"
            + " object, and fields, of its own?",
        places);
  }

  @Test
  @Order(3)
  void pointsAreObjectsOfANewClass() {
    String old = "Sketch|Game|Cannon|Beam|Box|Explosion|Alien|Board|Bomb|Ufo";
    String helpers = "Keys|Pictures|Window.*|BadFileException";
    List<Design> added = Design.all();
    added.removeIf(it -> it.name().matches(old + "|" + helpers) || it.isEnum() || !it.isMade());
    added.removeIf(it -> it.mentions("meteor") || it.mentions("mothership"));
    expect(
        !added.isEmpty(),
        "Expected a class of your own for the floating points, but the game makes no such object."
            + " They float well, so now move their fields and their code into a new class.");
  }

  private Text awaitText(String words, String enemy) {
    expect(
        game.within(1, it -> !texts(words).isEmpty()),
        "Expected the text %s when %s was destroyed, but it was not drawn.",
        words,
        enemy);
    return texts(words).get(0);
  }

  private List<Text> texts(String words) {
    return game.screen().drawn().all(Text.class).stream()
        .filter(text -> text.text().replace(" ", "").contains(words))
        .toList();
  }
}
