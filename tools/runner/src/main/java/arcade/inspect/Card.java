package arcade.inspect;

import java.util.List;

/**
 * What the inspector shows of one object in one frame, as text.
 *
 * @param path the shortest path to it from the sketch
 * @param title such as Alien #12
 * @param about what it extends and implements, or why there is nothing to show
 * @param area where it is drawn, or null
 * @param address what a search for it watches, or nothing: see {@link Row#address}
 */
public record Card(
    List<Step> path,
    String title,
    String about,
    List<Group> groups,
    Area area,
    List<String> address) {
  /** The target of a row that leads nowhere. */
  public static final long NOWHERE = 0;

  /** A field or an item on the way, and the object that it leads to. */
  public record Step(String name, long target) {}

  /** Some rows, which are either inside the object or only about it. */
  public record Group(String title, boolean inside, List<Row> rows) {}

  /**
   * A field, an item of a list, or a reference that leads here.
   *
   * @param was its value before the last frame if that differs, or else nothing
   * @param target what to give {@link Inspector#open} to follow it
   * @param aliasNumber from 1, the same for the card's rows that lead to one object; or 0
   * @param inner whether it is an item of the row above
   * @param address the root and the path that a search for its changes takes, or nothing
   */
  public record Row(
      String type,
      String name,
      String value,
      String was,
      long target,
      int aliasNumber,
      boolean inner,
      List<String> address) {}

  /** A box in the canvas's pixels. */
  public record Area(float left, float top, float right, float bottom) {}
}
