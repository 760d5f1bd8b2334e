package arcade.inspect;

import arcade.inspect.ObjectReader.Field;
import arcade.inspect.ObjectReader.Item;
import arcade.inspect.ObjectReader.Kind;
import arcade.runner.Game;
import java.awt.Point;
import java.awt.Rectangle;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import processing.core.PApplet;
import processing.core.PImage;
import processing.core.PShape;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;

/**
 * What the inspector shows and may open, on the desktop and in a page. Nothing that is allowed here
 * can run a game's own code.
 *
 * <p>The methods that take an object are translated into a game's script at every edit, so they use
 * no streams, regular expressions or static fields.
 */
public final class InspectionRules {
  /** The class file's flag for a member that javac or the weaver has added. */
  private static final int SYNTHETIC = 0x1000;

  /**
   * Some fields of a library's class.
   *
   * @param declarations such as "float x, float y"
   */
  public record LibraryFields(String owner, String declarations, Object... values) {
    /** The same, as a card shows them. */
    public List<Field> toList() {
      List<Field> fields = new ArrayList<>();
      for (String declaration : declarations.split(", ")) {
        String[] typeAndName = declaration.split(" ");
        Object value = values[fields.size()];
        fields.add(new Field(Kind.library(owner), typeAndName[0], typeAndName[1], value));
      }
      return fields;
    }
  }

  private InspectionRules() {}

  /** Is a field of a game's class shown? Constants, which are named in capitals, are not. */
  public static boolean showsField(int modifiers, String name) {
    boolean constant =
        Modifier.isStatic(modifiers)
            && Modifier.isFinal(modifiers)
            && name.chars().noneMatch(Character::isLowerCase);
    return (modifiers & SYNTHETIC) == 0 && !constant;
  }

  /** The few of a library's many fields that a game cares for, or null if the object has none. */
  public static LibraryFields libraryFieldsOf(Object object, Game game) {
    return libraryFieldsOf(object, game.fault() == null && !game.wasCutShort());
  }

  /** The same, during a frame or when it has ended. */
  public static LibraryFields libraryFieldsOf(Object object, boolean hasEnded) {
    if (object instanceof PApplet it) {
      // Processing adds 1 to frameCount once draw() has ended. Show what that draw() saw.
      return new LibraryFields(
          "processing.core.PApplet",
          "int width, int height, int mouseX, int mouseY, boolean mousePressed, char key,"
              + " int keyCode, int frameCount",
          it.width,
          it.height,
          it.mouseX,
          it.mouseY,
          it.mousePressed,
          it.key,
          it.keyCode,
          hasEnded ? it.frameCount - 1 : it.frameCount);
    } else if (object instanceof PVector it) {
      return new LibraryFields(
          "processing.core.PVector", "float x, float y, float z", it.x, it.y, it.z);
    } else if (object instanceof PImage it) {
      return new LibraryFields(
          "processing.core.PImage", "int width, int height", it.width, it.height);
    } else if (object instanceof PShape it) {
      return new LibraryFields(
          "processing.core.PShape", "float width, float height", it.width, it.height);
    } else if (object instanceof Point it) {
      return new LibraryFields("java.awt.Point", "int x, int y", it.x, it.y);
    } else if (object instanceof Rectangle it) {
      return new LibraryFields(
          "java.awt.Rectangle",
          "int x, int y, int width, int height",
          it.x,
          it.y,
          it.width,
          it.height);
    }
    return null;
  }

  /** Is it shown in quotes, in place of being opened? */
  public static boolean isText(Object value) {
    return value instanceof String || value instanceof StringBuilder;
  }

  /** A number, a boolean or an enum's constant as it is written, or null for any other value. */
  public static String literalOf(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    boolean javasNumber = value instanceof Number && value.getClass().getName().startsWith("java.");
    return javasNumber || value instanceof Boolean ? value.toString() : null;
  }

  /**
   * How to name a class that a game has not declared. The JVM and TeaVM mark lambdas differently.
   */
  public static Kind kindOfUndeclared(String name, boolean isList) {
    if (name.contains("$$Lambda") || name.contains("$lambda$")) {
      return Kind.library("lambda");
    }
    // A student knows the result of List.of as a List, and not by the name of its private class.
    boolean privateList = isList && name.startsWith("java.") && name.contains("$");
    return Kind.library(privateList ? "java.util.List" : name);
  }

  /**
   * May {@link #countOf} and {@link #itemsOf} be called? A view, such as an unmodifiable list, may
   * pass the call on to one of the game's own collections.
   *
   * @param libraryClass the object's class, or its nearest superclass that is not the game's
   * @param gameMethods the names of the methods that the game's classes add to that
   */
  public static boolean mayReadItems(String libraryClass, Collection<String> gameMethods) {
    List<String> calledByReading =
        List.of("size", "isEmpty", "get", "iterator", "listIterator", "entrySet", "toArray");
    return holdsItsOwnItems(libraryClass) && Collections.disjoint(gameMethods, calledByReading);
  }

  /** How many items an array, a collection or a map has. */
  public static int countOf(Object container) {
    if (container instanceof Collection<?> items) {
      return items.size();
    }
    return container instanceof Map<?, ?> map ? map.size() : Array.getLength(arrayOf(container));
  }

  /** Its first items. There are fewer if one of the game's threads changes it meanwhile. */
  public static List<Item> itemsOf(Object container, int count) {
    List<Item> items = new ArrayList<>();
    try {
      if (container instanceof Map<?, ?> map) {
        Iterator<? extends Map.Entry<?, ?>> entries = map.entrySet().iterator();
        while (items.size() < count && entries.hasNext()) {
          Map.Entry<?, ?> entry = entries.next();
          items.add(new Item(true, entry.getKey(), entry.getValue()));
        }
      } else if (container instanceof Collection<?> all) {
        Iterator<?> values = all.iterator();
        while (items.size() < count && values.hasNext()) {
          items.add(new Item(false, null, values.next()));
        }
      } else {
        Object array = arrayOf(container);
        while (items.size() < count) {
          items.add(new Item(false, null, Array.get(array, items.size())));
        }
      }
      return items;
    } catch (ConcurrentModificationException byAnotherThread) {
      return items;
    }
  }

  private static boolean holdsItsOwnItems(String className) {
    String whole =
        " ArrayList LinkedList ArrayDeque Vector Stack PriorityQueue Hashtable TreeSet TreeMap"
            + " HashSet HashMap LinkedHashSet LinkedHashMap ConcurrentHashMap IdentityHashMap"
            + " EnumMap CopyOnWriteArrayList CopyOnWriteArraySet ConcurrentLinkedQueue"
            + " ConcurrentLinkedDeque Arrays$ArrayList Arrays$ArrayAsList IntList FloatList StringList ";
    String name = className.substring(className.lastIndexOf('.') + 1);
    boolean isLibrarys =
        className.startsWith("java.util.") || className.startsWith("processing.data.");
    boolean isFixed =
        (name.startsWith("ImmutableCollections$")
                || name.startsWith("TemplateCollections$")
                || name.startsWith("Collections$Empty")
                || name.startsWith("Collections$Singleton"))
            && name.indexOf('$') == name.lastIndexOf('$')
            && !name.endsWith("Itr")
            && !name.endsWith("Iterator");
    return className.startsWith("[")
        || isLibrarys && (whole.contains(" " + name + " ") || name.endsWith("EnumSet") || isFixed);
  }

  /** Processing's own lists are read as arrays. */
  private static Object arrayOf(Object container) {
    if (container instanceof IntList it) {
      return it.toArray();
    } else if (container instanceof FloatList it) {
      return it.toArray();
    }
    return container instanceof StringList it ? it.toArray() : container;
  }
}
