package arcade.acceptance.support;

import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Lesson;
import arcade.track.OwnCopies;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;

/** Makes things in a test's temporary folder that the test is free to change or break. */
public final class Scratch {
  public static final Path REPOSITORY = Track.locate().root();
  private static final Set<String> NOT_IN_A_CLONE = Set.of("target", ".git", "node_modules");

  private Scratch() {}

  /** The repository as a fresh clone has it, with nothing built. */
  public static Path freshClone(Path folder) throws IOException {
    return copy(REPOSITORY, folder);
  }

  /** The lessons, the assets and a ready-built tool, with no Maven. */
  public static Path prebuiltTrack(Path folder) throws IOException {
    Command.arcade("list").run().succeeded();
    copy(REPOSITORY.resolve("tools/cli/target/arcade.jar"), folder.resolve("tools/arcade.jar"));
    for (String name : Set.of("arcade", "arcade.cmd", "assets", "console")) {
      copy(REPOSITORY.resolve(name), folder.resolve(name));
    }
    for (Lesson lesson : Track.locate().games()) {
      copy(lesson.folder(), folder.resolve(lesson.folder().getFileName()));
    }
    return folder;
  }

  /** A lesson's sources as a project by itself, with the assets in src/main/resources. */
  public static Path copyOfLesson(String word, Path folder) throws IOException {
    Lesson lesson = Track.locate().resolve(word).lesson();
    copy(lesson.sourceFolder(), folder.resolve("src/main/java"));
    for (Path assets : lesson.assets()) {
      copy(assets, folder.resolve("src/main/resources"));
    }
    write(
        folder.resolve("pom.xml"),
        "<project><properties><arcade.origin>" + word + "</arcade.origin></properties></project>");
    OwnCopies.add(folder);
    return folder;
  }

  /** A project whose game.Sketch has these members, starting on line 2. It may use Window. */
  public static Path sketch(Path folder, String members) throws IOException {
    Path window = Path.of("src/main/java/game/Window.java");
    copy(REPOSITORY.resolve("lesson01-ufo").resolve(window), folder.resolve(window));
    write(folder.resolve("pom.xml"), "<project/>");
    OwnCopies.add(folder);
    write(
        folder.resolve("src/main/java/game/Sketch.java"),
        "package game; public class Sketch extends processing.core.PApplet {\n"
            + members
            + "\n}\n");
    return folder;
  }

  /** Writes a file, and the folders that it needs. */
  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Replaces text in a file, and fails if it is not there. */
  public static void replace(Path file, String old, String replacement) throws IOException {
    String text = Files.readString(file);
    assertTrue(text.contains(old), () -> file + " does not contain " + old);
    Files.writeString(file, text.replace(old, replacement));
  }

  /** Copies a file or a folder, leaving out what has been built. */
  public static Path copy(Path from, Path to) throws IOException {
    Files.walkFileTree(
        from,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
            return NOT_IN_A_CLONE.contains(folder.getFileName().toString())
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes unused)
              throws IOException {
            Path target = to.resolve(from.relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(
                file,
                target,
                StandardCopyOption.COPY_ATTRIBUTES,
                StandardCopyOption.REPLACE_EXISTING);
            return FileVisitResult.CONTINUE;
          }
        });
    return to;
  }
}
