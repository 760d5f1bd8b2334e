package arcade.web.runtime;

import org.teavm.jso.JSObject;

/**
 * A game's objects, as an inspector in another script reads them. Two scripts share no classes, so
 * the inspector can only pass an object back here to ask about it.
 */
public interface RemoteObjects extends JSObject {
  /** Sends the sketch, the static fields of each initialised class, and who drew what. */
  void sendRoots(Receiver to);

  /** The binary name of its class. */
  String classOf(Object object);

  boolean isList(Object object);

  /** Sends its fields: those of the game's classes from the topmost down, and then a library's. */
  void sendFields(Object object, Receiver to);

  /** Only for an object that {@link arcade.inspect.InspectionRules#mayReadItems} allows. */
  int countOf(Object object);

  /** Sends the first items of such an object. */
  void sendItems(Object object, int count, Receiver to);

  /** Receives some values, and then one call that says what those values were. */
  interface Receiver extends JSObject {
    void text(String text);

    void character(int code);

    /** A number, a boolean or an enum's constant, as it is written. */
    void literal(String text);

    /** Any other value, or null. */
    void object(Object object);

    /**
     * The values were the fields of one of the game's classes. The description's first line has the
     * names of the class, its superclass and its interfaces, and the second those of its public
     * methods. Each further line has a field's name and signature. Spaces separate the names.
     */
    void endClass(String description);

    /** The values were those of an {@link arcade.inspect.InspectionRules.LibraryFields}. */
    void endLibraryClass(String owner, String declarations);

    /** The value was an item, or the two values were a key and its item. */
    void endItem();

    /** The values were the owners of a {@link arcade.runner.drawing.DrawingOwners.Mark}. */
    void endMark(int frame, float left, float top, float right, float bottom);

    /** The value was the sketch. */
    void endSketch();
  }
}
