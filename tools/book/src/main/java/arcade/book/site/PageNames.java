package arcade.book.site;

import arcade.track.Lesson;
import java.util.List;
import java.util.Locale;

/** What lessons and their pages are called. A page's name has no ending. */
public final class PageNames {
  public static final String OWN_GAME = "your-own-game";
  public static final String SIDE_QUESTS = "side-quests";
  public static final List<String> QUESTS =
      List.of(
          "quest-console",
          "quest-numbers",
          "quest-strings",
          "quest-objects",
          "quest-sorting",
          "quest-recursion");
  public static final String WORKBENCH_HREF = "workbench.html";
  public static final String MARKING_HREF = "marking.html";

  private PageNames() {}

  /** Such as 03. A starter has none. */
  public static String number(Lesson lesson) {
    return lesson.isStarter() ? "" : String.format(Locale.ROOT, "%02d", lesson.number().getAsInt());
  }

  /** A game's chapter. The starters share one. */
  public static String page(Lesson lesson) {
    return lesson.isStarter() ? OWN_GAME : chapter(lesson);
  }

  /** The text of a link to that chapter. */
  public static String label(Lesson lesson) {
    return lesson.isStarter() ? "Your own game" : "Chapter " + number(lesson);
  }

  public static String chapter(Lesson lesson) {
    return lesson.folder().getFileName().toString();
  }

  public static String source(Lesson lesson) {
    return chapter(lesson) + "-source";
  }

  public static String comparison(Lesson from, Lesson to) {
    return "diff-" + number(from) + "-" + number(to);
  }

  /** The id of a file on source and comparison pages: game.Alien for game/Alien.java. */
  public static String anchor(String file) {
    return file.replaceFirst("\\.java$", "").replace('/', '.');
  }

  /** Such as hit-box for "Hit box". */
  public static String id(String words) {
    return words
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\d%]+", "-")
        .replace("%", "percent")
        .replaceAll("^-|-$", "");
  }

  /** Such as Alien.java for game/Alien.java. */
  public static String withoutFolder(String file) {
    return file.substring(file.lastIndexOf('/') + 1);
  }
}
