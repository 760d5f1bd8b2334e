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

/**
 * A copy of a game's objects in one frame, read breadth first from the sketch. It holds no
 * reference to them.
 */
final class Snapshot {
  static final long SKETCH = -1;

  private static final int MOST_SLOTS = 100_000;
  private static final int MOST_ITEMS = 1000;

  final int frame;

  /** For each class that has any, its static fields. */
  final List<InspectedObject> statics = new ArrayList<>();

  /** What is on the canvas, and who drew it. */
  final ObjectPicker picker = new ObjectPicker();

  private final Map<Long, InspectedObject> byKey = new HashMap<>();

  Snapshot(ObjectReader game) {
    frame = game.frame();
    new Traversal(game).run();
  }

  /** Null if nothing in this frame leads to it. */
  InspectedObject find(long key) {
    return byKey.get(key);
  }

  private final class Traversal {
    private final ObjectReader game;
    private final Map<Object, InspectedObject> visited = new IdentityHashMap<>();
    private final Queue<Object> unread = new ArrayDeque<>();
    private int slots;

    Traversal(ObjectReader game) {
      this.game = game;
    }

    void run() {
      if (game.sketch() != null) {
        visit(game.sketch(), SKETCH, null);
      }
      for (ObjectReader.Statics type : game.statics()) {
        String name = JavaNames.of(type.owner());
        InspectedObject inspected =
            new InspectedObject(keyOf(0, type.owner().name()), name, name, "", null);
        byKey.put(inspected.key, inspected);
        statics.add(inspected);
        fill(inspected, type.fields());
      }
      readAll();
      // An object may have drawn itself and then been dropped.
      for (DrawingOwners.Mark mark : game.marks()) {
        List<InspectedObject> chain = new ArrayList<>();
        for (Object owner : mark.owners()) {
          chain.add(visit(owner, keyOf(0, "owner " + visited.size()), null));
        }
        picker.add(mark, chain);
      }
      readAll();
    }

    private void readAll() {
      while (!unread.isEmpty()) {
        Object object = unread.remove();
        InspectedObject inspected = visited.get(object);
        int most = slots < MOST_SLOTS ? MOST_ITEMS : 0;
        boolean wanted = most > 0 || inspected.firstReference == null;
        fill(inspected, wanted ? game.fieldsOf(object) : List.of());
        int count = game.countOf(object);
        if (count > 0 && most > 0) {
          addItems(inspected, game.itemsOf(object, Math.min(count, most)));
        }
        inspected.truncated = !wanted || count > most;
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

    /** A map's item is named by its key, or comes after its key if that is an object. */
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
        InspectedObject target = visit(value, keyOf(owner.key, group + name), slot);
        slot = new Slot(owner, group, type, name, target.label, target);
        target.references.add(slot);
      }
      owner.slots.add(slot);
      slots++;
    }

    /** An object with no number is identified by the path to it. */
    private InspectedObject visit(Object object, long keyOfPath, Slot firstReference) {
      InspectedObject inspected = visited.get(object);
      if (inspected == null) {
        int number = game.numberOf(object);
        String name = JavaNames.of(game.kindOf(object)) + (number == 0 ? "" : " #" + number);
        inspected =
            new InspectedObject(
                number == 0 ? keyOfPath : keyOf(number, name),
                name,
                name + JavaNames.summaryOf(object, game),
                JavaNames.supertypesOf(game.kindOf(object)),
                firstReference);
        visited.put(object, inspected);
        byKey.put(inspected.key, inspected);
        unread.add(object);
      }
      return inspected;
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
