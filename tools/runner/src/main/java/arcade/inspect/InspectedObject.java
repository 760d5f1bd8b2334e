package arcade.inspect;

import java.util.ArrayList;
import java.util.List;

/** An object as a {@link Snapshot} found it, or the static fields of a class. */
final class InspectedObject {
  /**
   * A field or an item.
   *
   * @param group the class that declares it, or nothing for an item
   * @param target null unless it refers to something that can be opened
   */
  record Slot(
      InspectedObject owner,
      String group,
      String type,
      String name,
      String value,
      InspectedObject target) {
    boolean isItem() {
      return group.isEmpty();
    }

    /** Such as cannon in Game #3, or enemies[2] in Game #3. */
    String place() {
      String words = name;
      Slot outer = this;
      while (outer.isItem() && outer.owner.firstReference != null) {
        outer = outer.owner.firstReference;
        words = outer.name + words;
      }
      return words + " in " + outer.owner.name;
    }
  }

  /** Identifies the object in each frame, and in each replay. */
  final long key;

  final String name;

  /** Its name, and for a library's object a little of what it holds. */
  final String label;

  final String about;

  /** The first reference to it that was found, or null. */
  final Slot firstReference;

  final List<Slot> slots = new ArrayList<>();
  final List<Slot> references = new ArrayList<>();

  /** Has it more than was read? */
  boolean truncated;

  InspectedObject(long key, String name, String label, String about, Slot firstReference) {
    this.key = key;
    this.name = name;
    this.label = label;
    this.about = about;
    this.firstReference = firstReference;
  }
}
