package arcade.lines;

import java.util.List;

/** What a search waits for. A query is a text, so that it can pass from one script to another. */
public final class Watch {
  /** The root of a path that begins at the sketch. */
  public static final String SKETCH = "Sketch";

  /** A drawing counts if it comes this many pixels near, since a line's box may have no width. */
  private static final int NEAR = 2;

  /** The line that is watched, or -1. */
  final int line;

  private final String kind;
  private final String subject;
  private final WatchedPath path;
  private final int number;
  private final int otherNumber;

  /** The end of what has been printed, as far as it may be the start of the subject. */
  private String printed = "";

  Watch(String query, ObjectLayouts layouts) {
    List<String> parts = ValueFormat.split(query, '\0');
    kind = parts.get(0);
    subject = parts.get(1);
    boolean hasNumbers = kind.equals("line") || isOfDrawings();
    number = hasNumbers ? Integer.parseInt(parts.get(2)) : 0;
    otherNumber = isOfDrawings() ? Integer.parseInt(parts.get(3)) : 0;
    line = kind.equals("line") ? number : -1;
    path =
        kind.equals("change")
            ? new WatchedPath(subject, parts.subList(2, parts.size()), layouts)
            : null;
  }

  /** A pass of a line begins. The file is such as game/Alien.java. */
  public static String line(String file, int line) {
    return "line\0" + file + "\t\0" + line;
  }

  /**
   * The value at the end of a path changes. If it never has, this finds where it was first given,
   * or else where its object was made.
   *
   * @param root such as #12 or static Game, or {@link #SKETCH}
   * @param path the names of the inspector's rows, such as enemies and [2]
   */
  public static String change(String root, String... path) {
    return "change\0" + root + (path.length == 0 ? "" : "\0" + String.join("\0", path));
  }

  /** The same, for a root and its path in one array. */
  public static String changeAt(String[] address) {
    return "change\0" + String.join("\0", address);
  }

  /** The object with this number is made. It is found at the line that says new. */
  public static String made(int number) {
    return change("#" + number);
  }

  /** Something is drawn over a pixel. All frames are painted for this, so it is the slowest. */
  public static String drawnAt(int x, int y) {
    return "drawn\0\0" + x + "\0" + y;
  }

  /** The last character of this text is printed. */
  public static String printed(String text) {
    return "printed\0" + text;
  }

  boolean isOfObjects() {
    return path != null;
  }

  boolean isOfDrawings() {
    return kind.equals("drawn");
  }

  boolean isOfOutput() {
    return kind.equals("printed");
  }

  /** A method's description begins with its file. */
  boolean isInFileOf(String description) {
    return line > 0 && description.startsWith(subject);
  }

  boolean made(Object object) {
    return path != null && path.made(object);
  }

  /** The object is null if it may be any, and the slot is -1 if that may. */
  boolean changed(Object object, int slot) {
    return path != null && path.changed(object, slot);
  }

  boolean covers(float left, float top, float right, float bottom) {
    return isOfDrawings()
        && left - NEAR <= number
        && number <= right + NEAR
        && top - NEAR <= otherNumber
        && otherNumber <= bottom + NEAR;
  }

  boolean isPrinted(String text) {
    if (!isOfOutput() || subject.isEmpty()) {
      return false;
    }
    String all = printed + text;
    printed = all.substring(Math.max(0, all.length() - subject.length() + 1));
    return all.contains(subject);
  }
}
