package arcade.inspect;

import java.util.List;

/** Follows one of a game's objects from frame to frame, and from one life to the next. */
public final class Inspector {
  private Snapshot before;
  private Snapshot now;
  private long chosen = Snapshot.SKETCH;
  private String chosenName = "The sketch";

  /** Takes in the game as it stands. */
  public void update(ObjectReader game) {
    now = new Snapshot(game);
  }

  /** Takes in a game that stands one frame earlier than the one to show, to tell what changed. */
  public void setPrevious(ObjectReader game) {
    before = new Snapshot(game);
  }

  /** The past has been rewritten. */
  public void clearPrevious() {
    before = null;
  }

  /** Can it tell what the last frame changed? */
  public boolean hasPrevious() {
    return before != null && now != null && before.frame == now.frame - 1;
  }

  /** Follows the target of a row or a step. */
  public void open(long target) {
    chosen = target;
  }

  /** Chooses what is drawn at a pixel, or else the sketch. */
  public void pick(int x, int y) {
    InspectedObject drawer = now.picker.at(x, y);
    chosen = drawer == null ? Snapshot.SKETCH : drawer.key;
  }

  /** The chosen object in the frame that was seen last. */
  public Card card() {
    InspectedObject thing = now.thing(chosen);
    if (thing == null) {
      String why = "is not here in this frame. It has not been made yet, or nothing refers to it.";
      return new Card(List.of(CardWriter.HOME), chosenName, why, List.of(), null);
    }
    chosenName = thing.name;
    return new CardWriter(now, hasPrevious() ? before : null, thing).write();
  }
}
