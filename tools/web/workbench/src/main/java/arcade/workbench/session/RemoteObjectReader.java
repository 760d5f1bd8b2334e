package arcade.workbench.session;

import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import arcade.runner.drawing.DrawingOwners;
import arcade.weaver.ObjectNumbers;
import arcade.web.runtime.RemoteObjects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Shows the inspector a game that lives in another script. */
final class RemoteObjectReader implements ObjectReader {
  /** A game's own collection that has one of these would have its code run by being read. */
  private static final List<String> READERS =
      List.of("size", "get", "iterator", "listIterator", "entrySet", "isEmpty");

  private record Word(String text) {}

  private final int frame;
  private final RemoteObjects objects;
  private final Ear ear = new Ear();
  private final List<Statics> statics = new ArrayList<>();
  private final List<DrawingOwners.Mark> marks = new ArrayList<>();
  private final Map<Object, Reading> readings = new IdentityHashMap<>();
  private final Map<String, List<List<String>>> descriptions = new HashMap<>();
  private Object sketch;

  RemoteObjectReader(Game game) {
    frame = game.frame();
    objects = ((ScriptGame) game).remote.objects();
    objects.tellRoots(ear);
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
    return value instanceof Word word ? word.text : null;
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
    return read(object).mayBeAsked ? objects.countOf(object) : -1;
  }

  @Override
  public List<Item> itemsOf(Object object, int count) {
    objects.tellItems(object, count, ear);
    List<Object> values = ear.take();
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      items.add(
          values.size() > count
              ? new Item(true, values.get(2 * i), values.get(2 * i + 1))
              : new Item(false, null, values.get(i)));
    }
    return items;
  }

  private Reading read(Object object) {
    Reading reading = readings.get(object);
    if (reading == null) {
      reading = new Reading();
      readings.put(object, reading);
      ear.reading = reading;
      objects.tellFields(object, ear);
      if (reading.kind == null) {
        String name = objects.classOf(object);
        boolean secret = name.startsWith("java.") && name.contains("$") && objects.isList(object);
        reading.kind = secret ? Kind.LIST : libraryKind(name);
        reading.mayBeAsked = !isWrapper(name);
      }
    }
    return reading;
  }

  /** Such as an unmodifiable list or a map's keys, which may be one of the game's underneath. */
  private static boolean isWrapper(String name) {
    return name.startsWith("java.")
        && name.contains("$")
        && !name.startsWith("java.util.TemplateCollections$")
        && !name.startsWith("java.util.Arrays$");
  }

  /** One that a page has put in is named as what it replaces. */
  private static Kind libraryKind(String name) {
    return switch (name) {
      case "arcade.web.runtime.hooks.PageSketch" -> Kind.library("processing.core.PApplet");
      case "arcade.web.runtime.canvas.PageCanvas", "arcade.web.runtime.canvas.CanvasRenderer" ->
          Kind.library("processing.core.PGraphics");
      case "arcade.web.runtime.canvas.CanvasRenderer$PageFont" ->
          Kind.library("processing.core.PFont");
      case "arcade.web.jdk.standin.PageClip" -> Kind.library("javax.sound.sampled.Clip");
      case "arcade.runner.hooks.WovenRandom" -> Kind.library("java.util.Random");
      default ->
          name.contains("$lambda$")
              ? Kind.LAMBDA
              : Kind.library(name.startsWith("[") ? TypeSignature.printed(name) : name);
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
  private static final class Reading {
    final List<Field> fields = new ArrayList<>();
    Kind kind;
    int number;
    boolean mayBeAsked = true;

    /** Takes in one of its classes, after that one's parent. */
    void add(List<List<String>> lines, List<Object> values) {
      List<String> family = lines.get(0);
      Kind owner = Kind.library(family.get(0));
      if (family.size() > 1) {
        Kind parent = kind == null ? libraryKind(family.get(1)) : kind;
        owner = new Kind(family.get(0), parent, family.subList(2, family.size()));
        kind = owner;
        mayBeAsked &= lines.size() < 2 || Collections.disjoint(lines.get(1), READERS);
      }
      for (int i = 0; i < values.size(); i++) {
        List<String> field = lines.get(2 + i);
        if (field.get(0).equals(ObjectNumbers.FIELD)) {
          number = Integer.parseInt(((Word) values.get(i)).text);
        } else {
          fields.add(
              new Field(owner, TypeSignature.printed(field.get(1)), field.get(0), values.get(i)));
        }
      }
    }
  }

  private final class Ear implements RemoteObjects.Listener {
    /** Null while it hears of static fields. */
    Reading reading;

    private List<Object> values = new ArrayList<>();

    @Override
    public void plain(String sort, String text) {
      switch (sort) {
        case "String" -> values.add(text);
        case "Character" -> values.add(text.charAt(0));
        default -> values.add(new Word(text));
      }
    }

    @Override
    public void object(Object object) {
      values.add(object);
    }

    @Override
    public void fields(String description) {
      Reading into = reading == null ? new Reading() : reading;
      into.add(descriptions.computeIfAbsent(description, RemoteObjectReader::wordsByLine), take());
      if (reading == null) {
        statics.add(new Statics(into.kind, into.fields));
      }
    }

    @Override
    public void mark(int drawn, float left, float top, float right, float bottom) {
      marks.add(new DrawingOwners.Mark(drawn, left, top, right, bottom, take().toArray()));
    }

    @Override
    public void sketch() {
      sketch = take().get(0);
    }

    List<Object> take() {
      List<Object> taken = values;
      values = new ArrayList<>();
      return taken;
    }
  }
}
