package game;

import game.Event.GameLost;
import game.Event.GameWon;
import game.Event.KeyPressed;
import game.Event.LaserFired;
import game.Event.LaserHitShip;
import game.Event.ShipHitHero;
import processing.core.PApplet;

/** The space game: everyone on the bus, and what happens in each frame. */
class Game {
  static final int WIDTH = 683;
  static final int HEIGHT = 512;
  static final int FRAMES_PER_SECOND = 60;
  static final String[] SOUNDS = {"laser", "hit", "crash", "won", "lost"};

  private static final float FIELD_SCALE = (float) HEIGHT / Field.HEIGHT;

  private final PApplet sketch;
  private final Keys keys;
  private final Pictures pictures;
  private final Sounds sounds;

  EventBus bus;
  Field field;
  private Collisions collisions;
  private Score score;
  private Lives lives;
  private Referee referee;
  private Effects effects;
  private EndScreen endScreen;
  private EventLog eventLog;
  private boolean showEvents;

  Game(PApplet sketch, Keys keys, Pictures pictures, Sounds sounds) {
    this.sketch = sketch;
    this.keys = keys;
    this.pictures = pictures;
    this.sounds = sounds;
    startGame();
  }

  /** Plays one frame. */
  void update() {
    eventLog.age();
    announceKeys();
    referee.age();
    field.moveEverything();
    if (!referee.isOver()) {
      collisions.check();
    }
    field.removeTheDead();
    effects.age();
  }

  /** Makes everything anew. The old bus is dropped, and all of its listeners go with it. */
  private void startGame() {
    bus = new EventBus();
    field = new Field(bus, keys);
    collisions = new Collisions(bus, field);
    score = new Score(bus, field.decorations);
    lives = new Lives(bus);
    referee = new Referee(bus);
    effects = new Effects(bus, field.decorations, field.hero);
    endScreen = new EndScreen(bus);
    eventLog = new EventLog(bus);
    subscribeSounds();
    bus.subscribe(KeyPressed.class, this::keyPressed);
  }

  private void subscribeSounds() {
    bus.subscribe(LaserFired.class, event -> sounds.play("laser"));
    bus.subscribe(LaserHitShip.class, event -> sounds.play("hit"));
    bus.subscribe(ShipHitHero.class, event -> sounds.play("crash"));
    bus.subscribe(GameWon.class, event -> sounds.play("won"));
    bus.subscribe(GameLost.class, event -> sounds.play("lost"));
  }

  private void announceKeys() {
    for (Hotkey key : Hotkey.values()) {
      if (keys.wasPressed(key.code)) {
        bus.publish(new KeyPressed(key));
      }
    }
  }

  private void keyPressed(KeyPressed event) {
    if (event.key() == Hotkey.E) {
      showEvents = !showEvents;
    } else if (event.key() == Hotkey.ENTER && referee.isOver()) {
      startGame();
    }
  }

  /** Shows the field, from back to front. Drawing changes nothing. */
  void draw() {
    sketch.background(0);
    pictures.draw("sky", WIDTH / 2, HEIGHT / 2);
    // The field is too tall for a small laptop, so everything from here on is drawn smaller.
    sketch.scale(FIELD_SCALE);
    if (showEvents) {
      eventLog.draw(sketch);
    }
    sketch.pushMatrix();
    sketch.translate(effects.shake(), 0);
    field.draw(sketch, pictures);
    sketch.popMatrix();
    score.draw(sketch);
    lives.draw(pictures);
    drawKeys();
    endScreen.draw(sketch);
  }

  private void drawKeys() {
    String mute = sounds.isMuted() ? "MUTED (M)" : "M mutes";
    String words = "ARROWS move    SPACE fires    E events    " + mute + "    ESC quits";
    sketch.textAlign(PApplet.CENTER);
    sketch.textSize(24);
    sketch.fill(Colours.WHITE);
    sketch.text(words, Field.WIDTH / 2 + 24, Field.HEIGHT - 16);
  }
}
