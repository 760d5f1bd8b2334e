package arcade.lines;

/** The weaver's FieldAccessors makes each of a game's classes implement this. */
public interface ReadableObject {
  /** What {@link ObjectLayout} reads. */
  String arcade$layout();

  /** Fields count from 0, and from the topmost superclass. -1 gives its number, or null. */
  Object arcade$field(int index);
}
