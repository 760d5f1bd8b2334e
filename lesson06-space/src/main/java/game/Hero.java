package game;

import game.Event.GameLost;
import game.Event.KeyPressed;
import game.Event.LaserFired;
import game.Event.ShipHitHero;
import java.util.List;
import processing.core.PApplet;

/** The player's spaceship. */
class Hero extends GameObject {
  private static final int WIDTH = 99;
  private static final int HEIGHT = 75;
  private static final int SPEED = 6;
  private static final int RELOAD_FRAMES = 30;
  private static final int EARLY_PRESS_FRAMES = 12;
  private static final int BLINK_FRAMES = 90;
  private static final int FRAMES_PER_BLINK = 10;
  private static final int FRAMES_PER_FLAME = 4;

  private final EventBus bus;
  private final Keys keys;
  private final List<Laser> lasers;
  private int frames;
  private boolean wantsToFire;
  private int reloadFramesLeft;
  private int blinkFramesLeft;

  Hero(EventBus bus, Keys keys, List<Laser> lasers) {
    super(Field.WIDTH / 2, Field.HEIGHT * 3 / 4, WIDTH, HEIGHT);
    this.bus = bus;
    this.keys = keys;
    this.lasers = lasers;
    bus.subscribe(KeyPressed.class, this::keyPressed);
    bus.subscribe(ShipHitHero.class, event -> blinkFramesLeft = BLINK_FRAMES);
    bus.subscribe(GameLost.class, event -> die());
  }

  /** A press that comes a little too early is kept until the laser is ready. */
  private void keyPressed(KeyPressed event) {
    if (event.key() == Hotkey.SPACE && reloadFramesLeft <= EARLY_PRESS_FRAMES) {
      wantsToFire = true;
    }
  }

  @Override
  void move() {
    frames++;
    x += SPEED * direction(PApplet.LEFT, PApplet.RIGHT);
    y += SPEED * direction(PApplet.UP, PApplet.DOWN);
    x = Math.max(WIDTH / 2.0, Math.min(x, Field.WIDTH - WIDTH / 2.0));
    y = Math.max(HEIGHT / 2.0, Math.min(y, Field.HEIGHT - HEIGHT / 2.0));
    blinkFramesLeft = Math.max(0, blinkFramesLeft - 1);
    reloadFramesLeft = Math.max(0, reloadFramesLeft - 1);
    if (wantsToFire && reloadFramesLeft == 0) {
      fire();
    }
  }

  /** -1 if the first key is held, 1 if the second is, and 0 for both or neither. */
  private int direction(int back, int forward) {
    return (keys.isHeld(forward) ? 1 : 0) - (keys.isHeld(back) ? 1 : 0);
  }

  private void fire() {
    wantsToFire = false;
    reloadFramesLeft = RELOAD_FRAMES;
    double noseY = y - HEIGHT / 2;
    lasers.add(new Laser(x, noseY));
    bus.publish(new LaserFired((int) x, (int) noseY));
  }

  /** While it blinks it touches nothing, so one mistake costs one life. */
  @Override
  boolean touches(GameObject other) {
    return blinkFramesLeft == 0 && super.touches(other);
  }

  @Override
  void draw(PApplet sketch, Pictures pictures) {
    if (blinkFramesLeft / FRAMES_PER_BLINK % 2 == 1) {
      return;
    }
    boolean flame = frames / FRAMES_PER_FLAME % 2 == 1;
    pictures.draw(flame ? "hero_flame" : "hero", x, y);
    if (reloadFramesLeft > 0) {
      drawReloadBar(sketch);
    }
  }

  private void drawReloadBar(PApplet sketch) {
    int length = 2 * reloadFramesLeft;
    sketch.noStroke();
    sketch.fill(Colours.SKY);
    sketch.rect((float) x - length / 2, (float) y + HEIGHT / 2 + 6, length, 3);
  }
}
