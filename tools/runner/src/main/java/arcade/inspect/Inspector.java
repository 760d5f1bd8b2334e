package arcade.inspect;

import java.util.List;

/** Follows one of a game's objects from frame to frame, and across rewinds and reloads. */
public final class Inspector {
  private Snapshot previous;
  private Snapshot now;
  private long chosen = Snapshot.SKETCH;
  private String chosenName = "The sketch";

  /** Reads the game in the frame to show. */
  public void update(ObjectReader game) {
    now = new Snapshot(game);
  }

  /** Reads a game that is one frame before that, to find what the frame changed. */
  public void setPrevious(ObjectReader game) {
    previous = new Snapshot(game);
  }

  /** For when the frame that was read is no longer the one before, as after a reload. */
  public void clearPrevious() {
    previous = null;
  }

  /** Can it tell what the last frame changed? */
  public boolean hasPrevious() {
    return previous != null && now != null && previous.frame == now.frame - 1;
  }

  /** Follows the target of a row or a step. */
  public void open(long target) {
    chosen = target;
  }

  /** Chooses what is drawn at a pixel, or else the sketch. */
  public void pick(int x, int y) {
    InspectedObject owner = now.picker.at(x, y);
    chosen = owner == null ? Snapshot.SKETCH : owner.key;
  }

  /** The card of the chosen object, in the frame that was read last. */
  public Card card() {
    InspectedObject inspected = now.find(chosen);
    if (inspected == null) {
      String why = "is not here in this frame. It has not been made yet, or nothing refers to it.";
      return new Card(List.of(CardWriter.HOME), chosenName, why, List.of(), null, List.of());
    }
    chosenName = inspected.name;
    return new CardWriter(now, hasPrevious() ? previous : null, inspected).write();
  }
}
