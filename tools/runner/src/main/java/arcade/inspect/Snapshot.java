package arcade.inspect;

import arcade.inspect.InspectedObject.Slot;
import arcade.inspect.ObjectReader.Field;
import arcade.inspect.ObjectReader.Item;
import arcade.runner.drawing.DrawingOwners;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** All that a game holds in one frame, nearest to the sketch first. It keeps none of it alive. */
final class Snapshot {
  static final long SKETCH = -1;

  private static final int MOST_SLOTS = 100_000;
  private static final int MOST_ITEMS = 1000;

  final int frame;

  /** For each class that has any, its static fields. */
  final List<InspectedObject> statics = new ArrayList<>();

  /** What is on the canvas, and who drew it. */
  final ObjectPicker picker = new ObjectPicker();

  private final Map<Long, InspectedObject> things = new HashMap<>();

  Snapshot(ObjectReader game) {
    frame = game.frame();
    new Walk(game).through();
  }

  /** Null if nothing in this frame leads to it. */
  InspectedObject thing(long key) {
    return things.get(key);
  }

  private final class Walk {
    private final ObjectReader game;
    private final Map<Object, InspectedObject> met = new IdentityHashMap<>();
    private final Queue<Object> unread = new ArrayDeque<>();
    private int slots;

    Walk(ObjectReader game) {
      this.game = game;
    }

    void through() {
      if (game.sketch() != null) {
        meet(game.sketch(), SKETCH, null);
      }
      for (ObjectReader.Statics type : game.statics()) {
        String name = JavaNames.of(type.owner());
        InspectedObject thing =
            new InspectedObject(keyOf(0, type.owner().name()), name, name, "", null);
        things.put(thing.key, thing);
        statics.add(thing);
        fill(thing, type.fields());
      }
      readAll();
      // An object may have drawn itself and then been dropped.
      for (DrawingOwners.Mark mark : game.marks()) {
        List<InspectedObject> chain = new ArrayList<>();
        for (Object drawer : mark.owners()) {
          chain.add(meet(drawer, keyOf(0, "drawer " + met.size()), null));
        }
        picker.add(mark, chain);
      }
      readAll();
    }

    private void readAll() {
      while (!unread.isEmpty()) {
        Object object = unread.remove();
        InspectedObject thing = met.get(object);
        int most = slots < MOST_SLOTS ? MOST_ITEMS : 0;
        boolean wanted = most > 0 || thing.way == null;
        fill(thing, wanted ? game.fieldsOf(object) : List.of());
        int count = game.countOf(object);
        if (count > 0 && most > 0) {
          addItems(thing, game.itemsOf(object, Math.min(count, most)));
        }
        thing.cutShort = !wanted || count > most;
      }
    }

    private void fill(InspectedObject owner, List<Field> fields) {
      for (Field it : fields) {
        add(
            owner,
            JavaNames.of(it.owner()),
            JavaNames.ofDeclared(it.type()),
            it.name(),
            it.value());
      }
    }

    /** A map's are named by their keys, or come after them if those are objects. */
    private void addItems(InspectedObject owner, List<Item> items) {
      for (int i = 0; i < items.size(); i++) {
        Item it = items.get(i);
        String index = it.hasKey() ? JavaNames.ofPlain(it.key(), game) : String.valueOf(i);
        if (index == null) {
          add(owner, "", "", "[key " + i + "]", it.key());
          index = "value of key " + i;
        }
        add(owner, "", "", "[" + index + "]", it.value());
      }
    }

    private void add(InspectedObject owner, String group, String type, String name, Object value) {
      String plain = JavaNames.ofPlain(value, game);
      Slot slot = new Slot(owner, group, type, name, plain, null);
      if (plain == null) {
        InspectedObject target = meet(value, keyOf(owner.key, group + name), slot);
        slot = new Slot(owner, group, type, name, target.label, target);
        target.references.add(slot);
      }
      owner.slots.add(slot);
      slots++;
    }

    /** An object with no number is known by the way to it. */
    private InspectedObject meet(Object object, long keyOfWay, Slot way) {
      InspectedObject thing = met.get(object);
      if (thing == null) {
        int number = game.numberOf(object);
        String name = JavaNames.of(game.kindOf(object)) + (number == 0 ? "" : " #" + number);
        thing =
            new InspectedObject(
                number == 0 ? keyOfWay : keyOf(number, name),
                name,
                name + JavaNames.glimpseOf(object, game),
                JavaNames.familyOf(game.kindOf(object)),
                way);
        met.put(object, thing);
        things.put(thing.key, thing);
        unread.add(object);
      }
      return thing;
    }
  }

  private static long keyOf(long start, String name) {
    long key = start;
    for (char letter : name.toCharArray()) {
      key = (key ^ key >>> 31 ^ letter) * 0x9E3779B97F4A7C15L;
    }
    return key;
  }
}
