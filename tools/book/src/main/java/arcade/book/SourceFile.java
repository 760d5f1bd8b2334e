package arcade.book;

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
record SourceFile(Lesson lesson, String name, Path path, boolean isTest) {
  /** The lesson's game and steps, and then its tests. */
  static List<SourceFile> of(Lesson lesson) {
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
  static SourceFile find(Lesson lesson, String name) {
    List<SourceFile> found =
        of(lesson).stream().filter(file -> ("/" + file.name).endsWith("/" + name)).toList();
    if (found.isEmpty()) {
      throw new Fault(Names.chapter(lesson) + " has no file " + name + " under src/.");
    }
    if (found.size() > 1) {
      throw new Fault("Write one of " + found.stream().map(SourceFile::name).toList() + ".");
    }
    return found.get(0);
  }

  String text() {
    return Sources.read(path);
  }

  String anchor() {
    return (isTest ? "test." : "") + Names.anchor(name);
  }

  /** The address of the file on its source page. */
  String href() {
    return Names.source(lesson) + ".html#" + anchor();
  }

  /** Its path from the top of the project. */
  String place() {
    return Folders.nameWithin(lesson.folder().getParent(), path);
  }
}
