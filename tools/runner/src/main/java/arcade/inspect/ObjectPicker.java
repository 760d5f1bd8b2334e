package arcade.inspect;

import arcade.inspect.Card.Area;
import arcade.runner.drawing.DrawingOwners;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the object that drew at a pixel, and the box around what an object drew. */
final class ObjectPicker {
  /** A thin line or a dot can be clicked from this many pixels away. */
  private static final int SLACK = 4;

  private record Part(int frame, Area area, List<InspectedObject> chain) {}

  private final List<Part> parts = new ArrayList<>();
  private final Map<InspectedObject, InspectedObject> firstCallers = new HashMap<>();

  /** Objects that draw for several others, such as a brush. A click chooses their caller. */
  private final Set<InspectedObject> helpers = new HashSet<>();

  void add(DrawingOwners.Mark mark, List<InspectedObject> chain) {
    parts.add(
        new Part(
            mark.frame(), new Area(mark.left(), mark.top(), mark.right(), mark.bottom()), chain));
    for (int i = 1; i < chain.size(); i++) {
      InspectedObject owner = chain.get(i);
      InspectedObject caller = chain.get(i - 1);
      if (caller != owner && firstCallers.computeIfAbsent(owner, it -> caller) != caller) {
        helpers.add(owner);
      }
    }
  }

  /**
   * The owner of the smallest part here, so that an overlay hides nothing. Null if there is none.
   */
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
    return best == null ? null : ownerOf(best);
  }

  /** The box round all that it drew itself when it last drew, or null. */
  Area areaOf(InspectedObject inspected) {
    List<Part> own = parts.stream().filter(part -> ownerOf(part) == inspected).toList();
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

  private InspectedObject ownerOf(Part part) {
    for (int i = part.chain.size() - 1; i > 0; i--) {
      InspectedObject owner = part.chain.get(i);
      if (owner.key != Snapshot.SKETCH && (hasPosition(owner) || !helpers.contains(owner))) {
        return owner;
      }
    }
    return part.chain.get(0);
  }

  private static boolean hasPosition(InspectedObject inspected) {
    return inspected.slots.stream().anyMatch(slot -> slot.name().equals("x"));
  }

  private static float sizeOf(Area it) {
    return (it.right() - it.left() + SLACK) * (it.bottom() - it.top() + SLACK);
  }
}
