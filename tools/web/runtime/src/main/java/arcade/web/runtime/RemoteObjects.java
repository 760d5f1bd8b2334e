package arcade.web.runtime;

import org.teavm.jso.JSObject;

/** A game's objects, as an inspector in another script sees them. It can only hand them back. */
public interface RemoteObjects extends JSObject {
  /** Tells the sketch as a value, each class with ready statics, and each mark of the trail. */
  void tellRoots(Listener to);

  /** The binary name of its class. */
  String classOf(Object object);

  /** Tells each of the game's classes that it is of, and then the library's. */
  void tellFields(Object object, Listener to);

  /** How many items it has, or -1 if it is no array or collection. */
  int countOf(Object object);

  /** Tells its first items as values, each after its key if it has one. */
  void tellItems(Object object, int count, Listener to);

  boolean isList(Object object);

  /** Hears values, and then what they belong to. */
  interface Listener extends JSObject {
    /** The sort is String, Character or Word. */
    void plain(String sort, String text);

    void object(Object object);

    /**
     * The values were some fields of a class, which is described in lines. The first has its name,
     * its parent's and its interfaces'. The second has the names of its methods. Each other has a
     * field's name and its signature. Spaces part the words.
     */
    void fields(String description);

    /** The values were its drawers. */
    void mark(int frame, float left, float top, float right, float bottom);

    /** The value was the sketch. */
    void sketch();
  }
}
