package arcade.inspect;

import arcade.inspect.Card.Group;
import arcade.inspect.Card.Row;
import arcade.inspect.Card.Step;
import arcade.inspect.InspectedObject.Slot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sets one object out on a card. */
final class CardWriter {
  static final Step HOME = new Step("Sketch", Snapshot.SKETCH);

  /** A list shows this many of its items under the field that holds it. */
  private static final int INNER_ITEMS = 8;

  private static final String STATIC = "static fields of ";
  private static final int MOST_REFERENCES = 50;

  private final Snapshot now;
  private final Snapshot before;
  private final InspectedObject thing;
  private final Map<String, List<Slot>> groups = new LinkedHashMap<>();
  private final List<InspectedObject> twins = new ArrayList<>();

  /** The earlier snapshot may be null. */
  CardWriter(Snapshot now, Snapshot before, InspectedObject thing) {
    this.now = now;
    this.before = before;
    this.thing = thing;
  }

  Card write() {
    thing.slots.forEach(slot -> file(titleOf(slot), slot));
    for (InspectedObject type : now.statics) {
      if (thing.key == Snapshot.SKETCH || isOfClass(type)) {
        type.slots.forEach(slot -> file(STATIC + type.name, slot));
      }
    }
    findTwins();
    List<Group> written = new ArrayList<>();
    groups.forEach(
        (title, slots) -> written.add(new Group(title, !title.startsWith(STATIC), rowsOf(slots))));
    if (thing.cutShort) {
      written.add(new Group("It holds more than can be shown.", false, List.of()));
    } else if (written.isEmpty()) {
      written.add(new Group("There is nothing in it to show.", true, List.of()));
    }
    if (thing.key != Snapshot.SKETCH && !now.statics.contains(thing)) {
      written.add(references());
    }
    Card.Area area = thing.key == Snapshot.SKETCH ? null : now.picker.areaOf(thing);
    return new Card(path(), thing.label, thing.about, written, area);
  }

  private String titleOf(Slot slot) {
    String kind = now.statics.contains(thing) ? STATIC : "fields from ";
    return slot.isItem() ? "items" : kind + slot.group();
  }

  private boolean isOfClass(InspectedObject type) {
    return type != thing
        && List.of((thing.name + " " + thing.about).split("[ ,;]")).contains(type.name);
  }

  private void file(String title, Slot slot) {
    groups.computeIfAbsent(title, it -> new ArrayList<>()).add(slot);
  }

  /** The items that are shown under a field. */
  private static List<Slot> innerOf(Slot slot) {
    List<Slot> items =
        slot.isItem() || slot.target() == null
            ? List.of()
            : slot.target().slots.stream().filter(Slot::isItem).toList();
    return items.subList(0, Math.min(items.size(), INNER_ITEMS));
  }

  private void findTwins() {
    Map<InspectedObject, Integer> counts = new LinkedHashMap<>();
    groups.values().stream()
        .flatMap(List::stream)
        .flatMap(slot -> Stream.concat(Stream.of(slot), innerOf(slot).stream()))
        .distinct()
        .filter(slot -> slot.target() != null)
        .forEach(slot -> counts.merge(slot.target(), 1, Integer::sum));
    counts.keySet().stream().filter(it -> counts.get(it) > 1).forEach(twins::add);
  }

  private List<Row> rowsOf(List<Slot> slots) {
    List<Row> rows = new ArrayList<>();
    List<InspectedObject> listed = new ArrayList<>();
    for (Slot slot : slots) {
      rows.add(rowOf(slot, false));
      List<Slot> inner = listed.contains(slot.target()) ? List.of() : innerOf(slot);
      inner.forEach(item -> rows.add(rowOf(item, true)));
      if (inner.size() == INNER_ITEMS && slot.target().slots.size() > INNER_ITEMS) {
        rows.add(new Row("", "…", "all of them", "", slot.target().key, 0, true));
      }
      if (!inner.isEmpty()) {
        listed.add(slot.target());
      }
    }
    return rows;
  }

  private Row rowOf(Slot slot, boolean inner) {
    long target = slot.target() == null ? Card.NOWHERE : slot.target().key;
    int twin = twins.indexOf(slot.target()) + 1;
    return new Row(slot.type(), slot.name(), slot.value(), wasOf(slot), target, twin, inner);
  }

  private String wasOf(Slot slot) {
    InspectedObject earlier = before == null ? null : before.thing(slot.owner().key);
    if (earlier == null || earlier.cutShort && earlier.slots.isEmpty()) {
      return "";
    }
    for (Slot old : earlier.slots) {
      if (old.name().equals(slot.name()) && old.group().equals(slot.group())) {
        return old.value().equals(slot.value()) ? "" : old.value();
      }
    }
    return "not there";
  }

  private Group references() {
    int count = thing.references.size();
    String title =
        switch (count) {
          case 0 -> "no field or list refers to it";
          case 1 -> "1 reference leads here";
          default -> count + " references lead to this one object";
        };
    return new Group(
        title,
        false,
        thing.references.stream()
            .limit(MOST_REFERENCES)
            .map(it -> new Row("", "", it.place(), "", it.owner().key, 0, false))
            .toList());
  }

  private List<Step> path() {
    LinkedList<Step> steps = new LinkedList<>();
    InspectedObject at = thing;
    for (; at.way != null; at = at.way.owner()) {
      steps.addFirst(new Step(at.way.name(), at.key));
    }
    if (at.key != Snapshot.SKETCH) {
      steps.addFirst(new Step(at.name, at.key));
    }
    steps.addFirst(HOME);
    return steps;
  }
}
