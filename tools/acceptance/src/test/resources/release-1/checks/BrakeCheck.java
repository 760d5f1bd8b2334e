package checks;

import static arcade.check.Expect.expect;

import arcade.check.Play;
import arcade.headless.Key;
import org.junit.jupiter.api.Test;

/**
 * A teacher's own check for the shooter. The task: "While DOWN is held, the cannon creeps at 2
 * pixels a frame, for fine aiming. Otherwise it moves at 10, as before."
 */
class BrakeCheck {
  private final Play game = new Play(1);

  @Test
  void cannonCreepsOnlyWhileDownIsHeld() {
    game.dice().always(0.5); // No enemy comes to spoil the measuring.
    game.step();

    game.hold(Key.DOWN);
    expectSpeed(Key.RIGHT, 2, "with DOWN held");
    expectSpeed(Key.LEFT, 2, "with DOWN held");

    game.release(Key.DOWN);
    expectSpeed(Key.RIGHT, 10, "once DOWN is let go");
  }

  private void expectSpeed(Key key, int wanted, String when) {
    float before = game.screen().image("cannon").x();
    game.hold(key);
    float after = game.step(10).image("cannon").x();
    game.release(key);
    float speed = Math.abs(after - before) / 10;
    expect(
        speed == wanted,
        "Expected %s to move the cannon %d a frame %s, but it moved %.0f.",
        key,
        wanted,
        when,
        speed);
  }
}
