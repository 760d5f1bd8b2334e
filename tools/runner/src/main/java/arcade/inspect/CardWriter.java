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

/** Builds the {@link Card} for one object. */
final class CardWriter {
  static final Step HOME = new Step("Sketch", Snapshot.SKETCH);

  /** A list shows this many of its items under the field that holds it. */
  private static final int INNER_ITEMS = 8;

  private static final String STATIC = "static fields of ";
  private static final int MOST_REFERENCES = 50;

  private final Snapshot now;
  private final Snapshot before;
  private final InspectedObject inspected;
  private final Map<String, List<Slot>> groups = new LinkedHashMap<>();

  /** The objects that several of the card's rows refer to. */
  private final List<InspectedObject> aliased = new ArrayList<>();

  /** The earlier snapshot may be null. */
  CardWriter(Snapshot now, Snapshot before, InspectedObject inspected) {
    this.now = now;
    this.before = before;
    this.inspected = inspected;
  }

  Card write() {
    inspected.slots.forEach(slot -> addToGroup(titleOf(slot), slot));
    for (InspectedObject type : now.statics) {
      if (inspected.key == Snapshot.SKETCH || isOfClass(type)) {
        type.slots.forEach(slot -> addToGroup(STATIC + type.name, slot));
      }
    }
    findAliased();
    List<Group> written = new ArrayList<>();
    groups.forEach(
        (title, slots) -> written.add(new Group(title, !title.startsWith(STATIC), rowsOf(slots))));
    if (inspected.truncated) {
      written.add(new Group("It holds more than can be shown.", false, List.of()));
    } else if (written.isEmpty()) {
      written.add(new Group("There is nothing in it to show.", true, List.of()));
    }
    if (inspected.key != Snapshot.SKETCH && !now.statics.contains(inspected)) {
      written.add(references());
    }
    Card.Area area = inspected.key == Snapshot.SKETCH ? null : now.picker.areaOf(inspected);
    boolean wasMade = inspected.key != Snapshot.SKETCH && !now.statics.contains(inspected);
    List<String> address = wasMade ? addressOf(inspected) : List.of();
    return new Card(path(), inspected.label, inspected.about, written, area, address);
  }

  private String titleOf(Slot slot) {
    String kind = now.statics.contains(inspected) ? STATIC : "fields from ";
    return slot.isItem() ? "items" : kind + slot.group();
  }

  private boolean isOfClass(InspectedObject type) {
    return type != inspected
        && List.of((inspected.name + " " + inspected.about).split("[ ,;]")).contains(type.name);
  }

  private void addToGroup(String title, Slot slot) {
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

  private void findAliased() {
    Map<InspectedObject, Integer> counts = new LinkedHashMap<>();
    groups.values().stream()
        .flatMap(List::stream)
        .flatMap(slot -> Stream.concat(Stream.of(slot), innerOf(slot).stream()))
        .distinct()
        .filter(slot -> slot.target() != null)
        .forEach(slot -> counts.merge(slot.target(), 1, Integer::sum));
    counts.keySet().stream().filter(it -> counts.get(it) > 1).forEach(aliased::add);
  }

  private List<Row> rowsOf(List<Slot> slots) {
    List<Row> rows = new ArrayList<>();
    List<InspectedObject> listed = new ArrayList<>();
    for (Slot slot : slots) {
      rows.add(rowOf(slot, false));
      List<Slot> inner = listed.contains(slot.target()) ? List.of() : innerOf(slot);
      inner.forEach(item -> rows.add(rowOf(item, true)));
      if (inner.size() == INNER_ITEMS && slot.target().slots.size() > INNER_ITEMS) {
        rows.add(new Row("", "…", "all of them", "", slot.target().key, 0, true, List.of()));
      }
      if (!inner.isEmpty()) {
        listed.add(slot.target());
      }
    }
    return rows;
  }

  private Row rowOf(Slot slot, boolean inner) {
    long target = slot.target() == null ? Card.NOWHERE : slot.target().key;
    int aliasNumber = aliased.indexOf(slot.target()) + 1;
    return new Row(
        slot.type(),
        slot.name(),
        slot.value(),
        wasOf(slot),
        target,
        aliasNumber,
        inner,
        addressOf(slot));
  }

  /** It starts at the nearest object that is known in every frame without a path. */
  private List<String> addressOf(InspectedObject object) {
    int numberAt = object.name.indexOf('#');
    if (object.key == Snapshot.SKETCH) {
      return List.of(HOME.name());
    } else if (numberAt >= 0) {
      return List.of(object.name.substring(numberAt));
    } else if (now.statics.contains(object)) {
      return List.of("static " + object.name);
    }
    return object.firstReference == null ? List.of() : addressOf(object.firstReference);
  }

  private List<String> addressOf(Slot slot) {
    List<String> address = new ArrayList<>(addressOf(slot.owner()));
    if (!address.isEmpty()) {
      address.add(slot.name());
    }
    return address;
  }

  private String wasOf(Slot slot) {
    InspectedObject earlier = before == null ? null : before.find(slot.owner().key);
    if (earlier == null || earlier.truncated && earlier.slots.isEmpty()) {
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
    int count = inspected.references.size();
    String title =
        switch (count) {
          case 0 -> "no field or list refers to it";
          case 1 -> "1 reference leads here";
          default -> count + " references lead to this one object";
        };
    return new Group(
        title,
        false,
        inspected.references.stream()
            .limit(MOST_REFERENCES)
            .map(it -> new Row("", "", it.place(), "", it.owner().key, 0, false, List.of()))
            .toList());
  }

  private List<Step> path() {
    LinkedList<Step> steps = new LinkedList<>();
    InspectedObject at = inspected;
    for (; at.firstReference != null; at = at.firstReference.owner()) {
      steps.addFirst(new Step(at.firstReference.name(), at.key));
    }
    if (at.key != Snapshot.SKETCH) {
      steps.addFirst(new Step(at.name, at.key));
    }
    steps.addFirst(HOME);
    return steps;
  }
}
