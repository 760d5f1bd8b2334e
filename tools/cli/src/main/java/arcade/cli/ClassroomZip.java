package arcade.cli;

import arcade.track.files.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A track that may have come from the classroom zip, with its tool and book ready built. */
public record ClassroomZip(Path root) {
  /** For the zip's build: takes the track, its built tool, and a file for the sources' sums. */
  public static void main(String[] args) throws IOException {
    new ClassroomZip(Path.of(args[0])).writeSums(Path.of(args[1]), Path.of(args[2]));
  }

  /** The track whose script started this process. */
  static Optional<ClassroomZip> ofThisTool() {
    return Optional.ofNullable(System.getProperty("arcade.root"))
        .map(Path::of)
        .map(ClassroomZip::new);
  }

  /** While this file is there, the scripts start it and build nothing. */
  Path tool() {
    return root.resolve("tools/arcade.jar").normalize();
  }

  Path frontPage() {
    return root.resolve("site/index.html");
  }

  boolean hasBook() {
    return Files.exists(tool()) && Files.exists(frontPage());
  }

  /** Present if a source of the ready-built tool has been edited. */
  Optional<String> warningAboutEdits() {
    if (!Files.exists(tool())) {
      return Optional.empty();
    }
    Properties sums = new Properties();
    try (InputStream bytes = Files.newInputStream(root.resolve("tools/arcade.sums"))) {
      sums.load(bytes);
      for (String name : sums.stringPropertyNames()) {
        if (edited(root.resolve(name), sums.getProperty(name))) {
          return Optional.of(
              ("%s has been edited, but the tool came ready built and does not use it.%n"
                      + "To build the tool anew, which needs the internet, delete %s.")
                  .formatted(name, tool()));
        }
      }
      return Optional.empty();
    } catch (IOException nothingToCompare) {
      return Optional.empty();
    }
  }

  void writeSums(Path jar, Path file) throws IOException {
    Properties sums = new Properties();
    for (String module : modulesIn(jar)) {
      for (Path source : Folders.files(root.resolve("tools/" + module + "/src/main")).values()) {
        sums.setProperty(Folders.nameWithin(root, source), sum(source));
      }
    }
    Files.createDirectories(file.getParent());
    try (OutputStream bytes = Files.newOutputStream(file)) {
      sums.store(bytes, "The CRC-32 of each file that arcade.jar was built from.");
    }
  }

  /** The date saves reading every file, but cannot decide: copying a folder changes dates too. */
  private boolean edited(Path source, String packaged) throws IOException {
    return source.toFile().lastModified() > tool().toFile().lastModified()
        && !sum(source).equals(packaged);
  }

  private static String sum(Path file) throws IOException {
    return Long.toHexString(FileUtils.checksumCRC32(file.toFile()));
  }

  private static List<String> modulesIn(Path jar) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(jar);
        Stream<Path> modules = Files.list(files.getPath("META-INF/maven/arcade"))) {
      return modules.map(module -> module.getFileName().toString()).toList();
    }
  }
}
