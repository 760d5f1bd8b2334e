package arcade.window;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceWatchTest {
  @TempDir Path folder;
  private Path file;
  private SourceWatch watch;

  @BeforeEach
  void watchOneFile() throws IOException {
    file = Files.writeString(folder.resolve("Game.java"), "speed 4");
    watch = new SourceWatch(List.of(folder), it -> false);
  }

  @Test
  void aSaveByRenamingIsOneChange() throws IOException {
    Path draft = Files.writeString(folder.resolve("Game.java.tmp"), "speed 5");
    assertFalse(watch.hasChanged());
    Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
    assertTrue(watch.hasChanged());
    assertFalse(watch.hasChanged());
  }

  @Test
  void aChangeIsSeenOnADriveWhoseClockIsCoarse() throws IOException {
    FileTime time = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.writeString(file, "speed 5"), time);
    assertTrue(watch.hasChanged());
  }

  @Test
  void savingTheSameTextIsNoChange() throws IOException {
    Files.writeString(file, "speed 4");
    assertFalse(watch.hasChanged());
  }

  @Test
  void filesMayComeAndGo() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("more")).resolve("Hat.java"), "");
    assertTrue(watch.hasChanged());
    Files.delete(file);
    assertTrue(watch.hasChanged());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".Game.java.swp",
        "Game.java~",
        ".#Game.java",
        "#Game.java#",
        "4913",
        "Game.java.bak",
        "Game.java___jb_tmp___",
        ".DS_Store",
        "Thumbs.db",
        "._Game.java"
      })
  void anEditorsTemporaryFileIsNoChange(String name) throws IOException {
    Files.writeString(folder.resolve(name), "litter");
    assertFalse(watch.hasChanged());
  }
}
