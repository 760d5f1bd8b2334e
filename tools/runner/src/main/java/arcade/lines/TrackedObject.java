package arcade.lines;

import java.util.List;

/**
 * An object that a log refers to, with a copy of what it held when it was last read. In a log, and
 * in that copy, a value is either plain or one of these.
 */
final class TrackedObject {
  /** What it held when one log first saw it. The arrays are null if there was no room. */
  static final class FirstSight {
    final TrackedObject object;
    final int step;
    Object[] fields;
    Object[] items;
    int count;

    FirstSight(TrackedObject object, int step) {
      this.object = object;
      this.step = step;
    }
  }

  final Object object;
  final ObjectLayout layout;

  /** Null until it is read. */
  Object[] fields;

  List<Object> items;
  int count;

  /** The variable or field that last led to it, by which a change is told if a line names none. */
  String alias;

  /** In the log that is being filled. Later, in the report that is being written. */
  FirstSight firstSight;

  /** In that report: its index, and the step of its first sight. */
  int index = -1;

  int from;

  TrackedObject(Object object, ObjectLayout layout) {
    this.object = object;
    this.layout = layout;
    alias = layout.name;
  }
}
