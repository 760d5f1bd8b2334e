package arcade.track;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes lessons for a test. */
public final class SmallTrack {
  private SmallTrack() {}

  public static Path lesson(Path root, String name) throws IOException {
    Path folder = root.resolve(name);
    source(
        folder,
        "game/Sketch.java",
        "package game; public class Sketch extends processing.core.PApplet {}");
    Files.writeString(
        folder.resolve("pom.xml"),
        """
        <project xmlns="http://maven.apache.org/POM/4.0.0">
          <parent><artifactId>parent</artifactId></parent>
          <artifactId>%s</artifactId>
          <name>Cats &amp; dogs</name>
          <description>An idea
            on two lines</description>
          <build><resources><resource><directory>${project.basedir}/../assets</directory></resource></resources></build>
        </project>
        """
            .formatted(name));
    return folder;
  }

  public static Path source(Path lesson, String name, String text) throws IOException {
    Path file = lesson.resolve("src/main/java").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
