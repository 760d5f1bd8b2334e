package arcade.workbench.session;

import arcade.inspect.InspectionRules;
import arcade.inspect.InspectionRules.LibraryFields;
import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import arcade.runner.drawing.DrawingOwners;
import arcade.weaver.ObjectNumbers;
import arcade.web.runtime.RemoteObjects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Reads the objects of a game that runs in another script, for the inspector. */
final class RemoteObjectReader implements ObjectReader {
  /** A number, a boolean or an enum's constant, which must not be taken for a string. */
  private record Literal(String text) {}

  private final int frame;
  private final RemoteObjects objects;
  private final ValueCollector collector = new ValueCollector();
  private final List<Statics> statics = new ArrayList<>();
  private final List<DrawingOwners.Mark> marks = new ArrayList<>();
  private final Map<Object, ObjectInfo> infos = new IdentityHashMap<>();
  private final Map<String, List<List<String>>> descriptions = new HashMap<>();
  private final Map<String, Boolean> readableClasses = new HashMap<>();
  private Object sketch;

  RemoteObjectReader(Game game) {
    frame = game.frame();
    objects = ((RemoteGameAdapter) game).remote.objects();
    objects.sendRoots(collector);
  }

  @Override
  public int frame() {
    return frame;
  }

  @Override
  public Object sketch() {
    return sketch;
  }

  @Override
  public List<Statics> statics() {
    return statics;
  }

  @Override
  public List<DrawingOwners.Mark> marks() {
    return marks;
  }

  @Override
  public String literalOf(Object value) {
    return value instanceof Literal literal ? literal.text : null;
  }

  @Override
  public Kind kindOf(Object object) {
    return read(object).kind;
  }

  @Override
  public int numberOf(Object object) {
    return read(object).number;
  }

  @Override
  public List<Field> fieldsOf(Object object) {
    return read(object).fields;
  }

  @Override
  public int countOf(Object object) {
    ObjectInfo it = read(object);
    boolean readable =
        readableClasses.computeIfAbsent(
            objects.classOf(object),
            name -> InspectionRules.mayReadItems(it.libraryClass, it.methods));
    return readable ? objects.countOf(object) : -1;
  }

  @Override
  public List<Item> itemsOf(Object object, int count) {
    collector.items = new ArrayList<>();
    objects.sendItems(object, count, collector);
    return collector.items;
  }

  private ObjectInfo read(Object object) {
    ObjectInfo info = infos.get(object);
    if (info == null) {
      info = new ObjectInfo();
      infos.put(object, info);
      collector.info = info;
      objects.sendFields(object, collector);
      if (info.kind == null) {
        info.libraryClass = objects.classOf(object);
        info.kind = libraryKind(info.libraryClass, objects.isList(object));
      }
    }
    return info;
  }

  /** A class that a page has put in is named as the one that it replaces. */
  private static Kind libraryKind(String name, boolean isList) {
    return switch (name) {
      case "arcade.web.runtime.hooks.PageSketch" -> Kind.library("processing.core.PApplet");
      case "arcade.web.runtime.canvas.PageCanvas", "arcade.web.runtime.canvas.CanvasRenderer" ->
          Kind.library("processing.core.PGraphics");
      case "arcade.web.runtime.canvas.CanvasRenderer$PageFont" ->
          Kind.library("processing.core.PFont");
      case "arcade.web.jdk.standin.PageClip" -> Kind.library("javax.sound.sampled.Clip");
      case "arcade.runner.hooks.WovenRandom" -> Kind.library("java.util.Random");
      default ->
          InspectionRules.kindOfUndeclared(
              name.startsWith("[") ? TypeSignature.toSource(name) : name, isList);
    };
  }

  private static List<List<String>> wordsByLine(String description) {
    List<List<String>> lines = new ArrayList<>();
    for (String line : description.split("\n")) {
      lines.add(List.of(line.split(" ")));
    }
    return lines;
  }

  /** What is known of one object. */
  private static final class ObjectInfo {
    final List<Field> fields = new ArrayList<>();
    final List<String> methods = new ArrayList<>();
    Kind kind;
    String libraryClass;
    int number;

    /** Adds one of the game's classes that it is an instance of, after that one's superclass. */
    void addClass(List<List<String>> lines, List<Object> values) {
      List<String> names = lines.get(0);
      if (kind == null) {
        libraryClass = names.get(1);
        kind = libraryKind(libraryClass, false);
      }
      kind = new Kind(names.get(0), kind, names.subList(2, names.size()));
      methods.addAll(lines.size() < 2 ? List.of() : lines.get(1));
      for (int i = 0; i < values.size(); i++) {
        List<String> field = lines.get(2 + i);
        if (field.get(0).equals(ObjectNumbers.FIELD)) {
          number = Integer.parseInt(((Literal) values.get(i)).text);
        } else {
          fields.add(
              new Field(kind, TypeSignature.toSource(field.get(1)), field.get(0), values.get(i)));
        }
      }
    }
  }

  private final class ValueCollector implements RemoteObjects.Receiver {
    /** The object whose fields are being sent, or null while static fields are. */
    ObjectInfo info;

    List<Item> items;

    private List<Object> values = new ArrayList<>();

    @Override
    public void text(String text) {
      values.add(text);
    }

    @Override
    public void character(int code) {
      values.add((char) code);
    }

    @Override
    public void literal(String text) {
      values.add(new Literal(text));
    }

    @Override
    public void object(Object object) {
      values.add(object);
    }

    @Override
    public void endClass(String description) {
      ObjectInfo into = info == null ? new ObjectInfo() : info;
      into.addClass(
          descriptions.computeIfAbsent(description, RemoteObjectReader::wordsByLine), take());
      if (info == null) {
        statics.add(new Statics(into.kind, into.fields));
      }
    }

    @Override
    public void endLibraryClass(String owner, String declarations) {
      info.fields.addAll(new LibraryFields(owner, declarations, take().toArray()).toList());
    }

    @Override
    public void endItem() {
      List<Object> it = take();
      items.add(
          it.size() == 2 ? new Item(true, it.get(0), it.get(1)) : new Item(false, null, it.get(0)));
    }

    @Override
    public void endMark(int drawn, float left, float top, float right, float bottom) {
      marks.add(new DrawingOwners.Mark(drawn, left, top, right, bottom, take().toArray()));
    }

    @Override
    public void endSketch() {
      sketch = take().get(0);
    }

    List<Object> take() {
      List<Object> taken = values;
      values = new ArrayList<>();
      return taken;
    }
  }
}
