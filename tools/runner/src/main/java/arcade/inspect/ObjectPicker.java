package arcade.inspect;

import arcade.inspect.Card.Area;
import arcade.runner.drawing.DrawingOwners;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which object each part of the picture stands for. */
final class ObjectPicker {
  /** A thin line or a dot can be clicked from this many pixels away. */
  private static final int SLACK = 4;

  private record Part(int frame, Area area, List<InspectedObject> chain) {}

  private final List<Part> parts = new ArrayList<>();
  private final Map<InspectedObject, InspectedObject> firstCallers = new HashMap<>();

  /** Those that draw for several others, such as a brush, and so stand for nothing themselves. */
  private final Set<InspectedObject> helpers = new HashSet<>();

  void add(DrawingOwners.Mark mark, List<InspectedObject> chain) {
    parts.add(
        new Part(
            mark.frame(), new Area(mark.left(), mark.top(), mark.right(), mark.bottom()), chain));
    for (int i = 1; i < chain.size(); i++) {
      InspectedObject drawer = chain.get(i);
      InspectedObject caller = chain.get(i - 1);
      if (caller != drawer && firstCallers.computeIfAbsent(drawer, it -> caller) != caller) {
        helpers.add(drawer);
      }
    }
  }

  /** The drawer of the smallest part here, so that a veil hides nothing. Null if there is none. */
  InspectedObject at(int x, int y) {
    Part best = null;
    for (Part part : parts) {
      Area it = part.area;
      boolean across = x >= it.left() - SLACK && x <= it.right() + SLACK;
      boolean down = y >= it.top() - SLACK && y <= it.bottom() + SLACK;
      if (across && down && (best == null || sizeOf(it) <= sizeOf(best.area))) {
        best = part;
      }
    }
    return best == null ? null : drawerOf(best);
  }

  /** The box round all that it drew itself when it last drew, or null. */
  Area areaOf(InspectedObject thing) {
    List<Part> own = parts.stream().filter(part -> drawerOf(part) == thing).toList();
    return own.stream()
        .filter(part -> part.frame == own.get(own.size() - 1).frame)
        .map(Part::area)
        .reduce(
            (a, b) ->
                new Area(
                    Math.min(a.left(), b.left()),
                    Math.min(a.top(), b.top()),
                    Math.max(a.right(), b.right()),
                    Math.max(a.bottom(), b.bottom())))
        .orElse(null);
  }

  private InspectedObject drawerOf(Part part) {
    for (int i = part.chain.size() - 1; i > 0; i--) {
      InspectedObject drawer = part.chain.get(i);
      if (drawer.key != Snapshot.SKETCH && (hasPlace(drawer) || !helpers.contains(drawer))) {
        return drawer;
      }
    }
    return part.chain.get(0);
  }

  private static boolean hasPlace(InspectedObject thing) {
    return thing.slots.stream().anyMatch(slot -> slot.name().equals("x"));
  }

  private static float sizeOf(Area it) {
    return (it.right() - it.left() + SLACK) * (it.bottom() - it.top() + SLACK);
  }
}
