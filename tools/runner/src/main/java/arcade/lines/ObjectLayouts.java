package arcade.lines;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The layout of each class that has been met, and the static fields of each that has started. */
final class ObjectLayouts {
  /** The static fields of a class, which are read as if they were an object's. */
  private static final class StaticFields implements ReadableObject {
    private final String description;
    private final IntFunction<Object> fields;
    private ObjectLayout layout;
    private boolean hasFailed;

    StaticFields(String description, IntFunction<Object> fields) {
      this.description = description;
      this.fields = fields;
    }

    @Override
    public String arcade$layout() {
      return description;
    }

    @Override
    public Object arcade$field(int index) {
      try {
        return index < 0 ? null : fields.apply(index);
      } catch (LinkageError initialiserFailed) {
        hasFailed = true;
        return null;
      }
    }

    /** Once a class's initialiser has thrown, Java lets nobody read its fields. */
    boolean isReadable() {
      arcade$field(0);
      return !hasFailed;
    }
  }

  /** In the order in which their classes started. */
  private final List<StaticFields> allStatics = new ArrayList<>();

  private final Map<String, ObjectLayout> byClass = new HashMap<>();
  private final Map<String, Object> staticsByClass = new HashMap<>();

  ObjectLayout of(Object object) {
    if (object instanceof StaticFields it) {
      it.layout = it.layout == null ? new ObjectLayout(it) : it.layout;
      return it.layout;
    }
    ObjectLayout layout = byClass.get(object.getClass().getName());
    if (layout == null) {
      layout = new ObjectLayout(object);
      byClass.put(object.getClass().getName(), layout);
    }
    return layout;
  }

  Object addStatics(String owner, String description, IntFunction<Object> fields) {
    StaticFields statics = new StaticFields(description, fields);
    staticsByClass.put(owner, statics);
    allStatics.add(statics);
    return statics;
  }

  List<Object> readableStatics() {
    List<Object> readable = new ArrayList<>();
    for (int i = 0; i < allStatics.size(); i++) {
      if (allStatics.get(i).isReadable()) {
        readable.add(allStatics.get(i));
      }
    }
    return readable;
  }

  /** By a name such as game/Alien. Null unless the class has started. */
  Object staticsOf(String owner) {
    return staticsByClass.get(owner);
  }

  /** Any value in short. */
  String describe(Object value) {
    return ValueFormat.isPlain(value) ? ValueFormat.brief(value) : of(value).nameOf(value);
  }
}
