package arcade.inspect;

import arcade.runner.drawing.DrawingOwners;
import java.util.List;

/**
 * Reads a game's objects without running any of its code, by the {@link InspectionRules}. A string
 * or a character comes as itself. Any other value means something only to this reader, which gives
 * the same one each time.
 */
public interface ObjectReader {
  /**
   * A class, by its binary name.
   *
   * @param parent null unless it is one of the game's own
   */
  record Kind(String name, Kind parent, List<String> interfaces) {

    public static Kind library(String name) {
      return new Kind(name, null, List.of());
    }
  }

  /** A field, with the class that declares it, and its type as Java would print that. */
  record Field(Kind owner, String type, String name, Object value) {}

  /** The static fields of a class whose initialiser has run, apart from constants. */
  record Statics(Kind owner, List<Field> fields) {}

  /** An item of an array or a collection, or one of a map's. */
  record Item(boolean hasKey, Object key, Object value) {}

  int frame();

  /** Null if its constructor crashed. */
  Object sketch();

  List<Statics> statics();

  List<DrawingOwners.Mark> marks();

  /** A number, a boolean or an enum's constant as it is written, or null for any other value. */
  String literalOf(Object value);

  Kind kindOf(Object object);

  /** The number that the object has in every replay, or 0 if it has none. */
  int numberOf(Object object);

  /** From the topmost superclass down. A library's come last. */
  List<Field> fieldsOf(Object object);

  /** How many items it has, or -1 if it is no array or collection that may be read. */
  int countOf(Object object);

  /** Its first items. The count is at most that of {@link #countOf}. */
  List<Item> itemsOf(Object object, int count);
}
