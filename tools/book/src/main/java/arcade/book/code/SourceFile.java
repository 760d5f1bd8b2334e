package arcade.book.code;

import arcade.book.site.BookException;
import arcade.book.site.PageNames;
import arcade.track.Lesson;
import arcade.track.Sources;
import arcade.track.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Java file that Maven compiles for a lesson.
 *
 * @param name such as game/Alien.java
 */
public record SourceFile(Lesson lesson, String name, Path path, boolean isTest) {
  /** The lesson's game and steps, and then its tests. */
  public static List<SourceFile> of(Lesson lesson) {
    List<SourceFile> files = new ArrayList<>();
    Path tests = lesson.folder().resolve("src/test/java");
    for (Path folder : List.of(lesson.sourceFolder(), tests)) {
      for (Path file : Sources.under(folder)) {
        files.add(
            new SourceFile(lesson, Folders.nameWithin(folder, file), file, folder.equals(tests)));
      }
    }
    return files;
  }

  /** The one file called Alien.java, or game/Alien.java. */
  public static SourceFile find(Lesson lesson, String name) {
    List<SourceFile> found =
        of(lesson).stream().filter(file -> ("/" + file.name).endsWith("/" + name)).toList();
    if (found.isEmpty()) {
      throw new BookException(PageNames.chapter(lesson) + " has no file " + name + " under src/.");
    }
    if (found.size() > 1) {
      throw new BookException(
          "Write one of " + found.stream().map(SourceFile::name).toList() + ".");
    }
    return found.get(0);
  }

  public String text() {
    return Sources.read(path);
  }

  public String anchor() {
    return (isTest ? "test." : "") + PageNames.anchor(name);
  }

  /** The address of the file on its source page. */
  public String href() {
    return PageNames.source(lesson) + ".html#" + anchor();
  }

  /** Its path from the top of the project. */
  public String place() {
    return Folders.nameWithin(lesson.folder().getParent(), path);
  }
}
