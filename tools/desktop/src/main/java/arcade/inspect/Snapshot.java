package arcade.inspect;

import arcade.inspect.Members.Member;
import arcade.inspect.Thing.Slot;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.Trail;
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
  final List<Thing> statics = new ArrayList<>();

  /** What is on the canvas, and who drew it. */
  final Drawers drawers = new Drawers();

  private final Map<Long, Thing> things = new HashMap<>();

  Snapshot(Game game) {
    frame = game.frame();
    new Walk().through(game);
  }

  /** Null if nothing in this frame leads to it. */
  Thing thing(long key) {
    return things.get(key);
  }

  private final class Walk {
    private final Members members = new Members();
    private final Map<Object, Thing> met = new IdentityHashMap<>();
    private final Queue<Object> unread = new ArrayDeque<>();
    private int slots;

    void through(Game game) {
      if (LocalGame.of(game).sketch() != null) {
        meet(LocalGame.of(game).sketch(), SKETCH, null);
      }
      for (Class<?> type : LocalGame.of(game).trail().readyClasses()) {
        String name = Names.of(type);
        Thing thing = new Thing(keyOf(0, type.getName()), name, name, "", null);
        things.put(thing.key, thing);
        statics.add(thing);
        fill(thing, members.staticsOf(type));
      }
      readAll();
      // An object may have drawn itself and then been dropped.
      for (Trail.Mark mark : LocalGame.of(game).trail().marks()) {
        List<Thing> chain = new ArrayList<>();
        for (Object drawer : mark.drawers()) {
          chain.add(meet(drawer, keyOf(0, "drawer " + met.size()), null));
        }
        drawers.add(mark, chain);
      }
      readAll();
    }

    private void readAll() {
      while (!unread.isEmpty()) {
        Object object = unread.remove();
        Thing thing = met.get(object);
        int most = slots < MOST_SLOTS ? MOST_ITEMS : 0;
        boolean wanted = most > 0 || thing.way == null;
        fill(thing, wanted ? members.of(object) : List.of());
        fill(thing, Members.itemsOf(object, most));
        thing.cutShort = !wanted || Members.countOf(object) > most;
      }
    }

    private void fill(Thing owner, List<Member> found) {
      for (Member it : found) {
        String plain = Names.ofPlain(it.value());
        Slot slot = new Slot(owner, it.group(), it.type(), it.name(), plain, null);
        if (plain == null) {
          Thing target = meet(it.value(), keyOf(owner.key, it.group() + it.name()), slot);
          slot = new Slot(owner, it.group(), it.type(), it.name(), target.label, target);
          target.references.add(slot);
        }
        owner.slots.add(slot);
        slots++;
      }
    }

    /** An object with no number is known by the way to it. */
    private Thing meet(Object object, long keyOfWay, Slot way) {
      Thing thing = met.get(object);
      if (thing == null) {
        int number = members.numberOf(object);
        String name = Names.of(object.getClass()) + (number == 0 ? "" : " #" + number);
        thing =
            new Thing(
                number == 0 ? keyOfWay : keyOf(number, name),
                name,
                name + Names.glimpseOf(object),
                Names.familyOf(object.getClass()),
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
