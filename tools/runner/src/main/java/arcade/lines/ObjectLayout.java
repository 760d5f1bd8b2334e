package arcade.lines;

import arcade.inspect.InspectionRules;
import arcade.inspect.JavaNames;
import arcade.inspect.ObjectReader;
import arcade.runner.fault.Fault;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import processing.core.PGraphics;
import processing.core.PImage;

/** What the objects of one class hold, and how to read that, by the inspector's rules. */
final class ObjectLayout {
  static final int MOST_ITEMS = 1000;

  private static final int LONGEST_TEXT = 201;

  final String name;

  /** As ReportClass in messages.js has it. */
  final String shape;

  /** Each is a class's name, and then its fields as "name type". */
  final List<List<String>> layers = new ArrayList<>();

  final List<String> fieldNames = new ArrayList<>();

  /** How many of the fields are declared by the game. The library's come after them. */
  final int ownFields;

  final boolean hasItems;

  /** Its index in the report that is being written. */
  int index = -1;

  private final boolean hasOwnMessage;

  /**
   * A game's object gives lines whose parts are between tabs: its class's name with any of "items",
   * "ownMessage" and "statics", and then its {@link #layers}.
   */
  ObjectLayout(Object sample) {
    List<String> head = List.of();
    if (sample instanceof ReadableObject it) {
      for (String line : ValueFormat.split(it.arcade$layout(), '\n')) {
        if (head.isEmpty()) {
          head = ValueFormat.split(line, '\t');
        } else {
          addLayer(ValueFormat.split(line, '\t'));
        }
      }
    }
    name = head.isEmpty() ? libraryNameOf(sample) : head.get(0);
    hasItems =
        head.isEmpty()
            ? InspectionRules.mayReadItems(sample.getClass().getName(), List.of())
            : head.contains("items");
    hasOwnMessage = head.contains("ownMessage");
    shape = head.contains("statics") ? "statics" : hasItems ? shapeOf(sample) : "object";
    ownFields = fieldNames.size();
    InspectionRules.LibraryFields library = libraryFieldsOf(sample);
    if (library != null) {
      List<String> layer = new ArrayList<>();
      layer.add(JavaNames.ofDeclared(library.owner()));
      for (String declaration : ValueFormat.split(library.declarations(), ',')) {
        List<String> typeAndName = ValueFormat.split(declaration.trim(), ' ');
        layer.add(typeAndName.get(1) + " " + typeAndName.get(0));
      }
      addLayer(layer);
    }
  }

  /** Each platform has subclasses of its own for these. */
  private static String libraryNameOf(Object sample) {
    if (sample instanceof PImage) {
      return sample instanceof PGraphics ? "PGraphics" : "PImage";
    } else if (sample instanceof Set && sample.getClass().getName().endsWith("EnumSet")) {
      return "EnumSet";
    } else if (sample instanceof Iterator && !sample.getClass().getName().endsWith("Scanner")) {
      return "Iterator";
    }
    return libraryName(sample.getClass(), sample instanceof List);
  }

  static boolean hasFields(ReadableObject object) {
    return object.arcade$layout().indexOf('\t') >= 0;
  }

  static int numberOf(Object object) {
    return object instanceof ReadableObject it && it.arcade$field(-1) instanceof Integer number
        ? number
        : 0;
  }

  private void addLayer(List<String> layer) {
    layers.add(layer);
    for (int i = 1; i < layer.size(); i++) {
      fieldNames.add(layer.get(i).substring(0, layer.get(i).indexOf(' ')));
    }
  }

  private static String libraryName(Class<?> type, boolean isList) {
    if (type.isArray()) {
      return libraryName(type.getComponentType(), false) + "[]";
    } else if (type.getName().startsWith("arcade.")) {
      return libraryName(type.getSuperclass(), isList);
    }
    String name =
        JavaNames.ofDeclared(InspectionRules.kindOfUndeclared(type.getName(), isList).name());
    return name.isEmpty() ? "Object" : name;
  }

  private static String shapeOf(Object container) {
    if (container instanceof Map) {
      return "map";
    }
    return container instanceof Set ? "set" : container.getClass().isArray() ? "array" : "list";
  }

  private InspectionRules.LibraryFields libraryFieldsOf(Object object) {
    if (object instanceof StringBuilder it) {
      String start = it.substring(0, Math.min(it.length(), LONGEST_TEXT));
      return new InspectionRules.LibraryFields("StringBuilder", "String text", start);
    } else if (object instanceof Throwable it && !hasOwnMessage) {
      return new InspectionRules.LibraryFields(
          "Throwable", "String message", Fault.withoutAside(it, it.getMessage()));
    } else if (object instanceof Number it && InspectionRules.literalOf(it) != null) {
      return new InspectionRules.LibraryFields(name, "long value", it.longValue());
    }
    return InspectionRules.libraryFieldsOf(object, false);
  }

  /** What a reference to it shows, such as Board #12 or int[5]. */
  String nameOf(Object object) {
    if (object instanceof Enum<?> constant) {
      return constant.name();
    } else if (shape.equals("array")) {
      int inside = name.indexOf('[') + 1;
      return name.substring(0, inside) + countOf(object) + name.substring(inside);
    }
    int number = numberOf(object);
    return number == 0 ? name : name + " #" + number;
  }

  Object field(Object object, int index) {
    return index < ownFields
        ? ((ReadableObject) object).arcade$field(index)
        : libraryFieldsOf(object).values()[index - ownFields];
  }

  int countOf(Object object) {
    return hasItems ? InspectionRules.countOf(object) : 0;
  }

  /**
   * The item at an index below the count. For a map, twice that is a key, and the next its value.
   */
  Object item(Object object, int index) {
    if (object instanceof List<?> list) {
      return list.get(index);
    }
    return shape.equals("array") ? Array.get(object, index) : items(object, index + 1).get(index);
  }

  /** Its first items. A map gives a key and then a value for each. */
  List<Object> items(Object object, int most) {
    List<Object> values = new ArrayList<>();
    if (hasItems) {
      int count = Math.min(most, countOf(object));
      for (ObjectReader.Item item : InspectionRules.itemsOf(object, count)) {
        if (item.hasKey()) {
          values.add(item.key());
        }
        values.add(item.value());
      }
    }
    return values;
  }

  /** Might a change to it be a change to another object, as with an iterator or a keySet()? */
  boolean isView(Object object) {
    boolean leadsToItems =
        object instanceof Collection
            || object instanceof Map
            || object instanceof Iterator
            || object instanceof Map.Entry;
    return hasItems ? name.equals("List") : leadsToItems;
  }
}
