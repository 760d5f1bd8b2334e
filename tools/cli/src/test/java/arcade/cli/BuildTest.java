package arcade.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BuildTest {
  /** Stands for Maven: it starts the jar, and ends it when it is sent a line. */
  private static final String WRAPPER =
      "j=tools/cli/target/arcade.jar; echo half >> $j; echo started >&2; read x; echo whole >> $j";

  @TempDir Path root;
  private Path folder;
  private Path jar;
  private Build build;

  @BeforeEach
  void makeTrack() throws IOException {
    folder = Files.createDirectories(root.resolve("tools/cli/src/main"));
    jar = Files.createDirectories(root.resolve("tools/cli/target")).resolve("arcade.jar");
    Files.writeString(root.resolve("mvnw"), WRAPPER);
    date(folder, 1);
    build = new Build(root, List.of("cli"));
  }

  @Test
  void theJarIsStaleOnceASourceIsNewerOrGone() throws IOException {
    Path source = Files.createFile(folder.resolve("A.java"));
    assertFalse(build.isUpToDate());

    date(folder, 1);
    date(source, 1);
    date(Files.createFile(jar), 2);
    assertTrue(build.isUpToDate());

    date(source, 3);
    assertFalse(build.isUpToDate());

    Files.delete(source);
    assertFalse(build.isUpToDate());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void ofTwoCommandsOneBuildsAndOneWaits() throws Exception {
    Process first = startUntil("started");
    Process second = startUntil("Waiting");
    first.getOutputStream().close();
    assertEquals(0, first.waitFor());
    assertEquals(0, second.waitFor());
    assertEquals(List.of("half", "whole"), Files.readAllLines(jar));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aKilledBuildBlocksNobodyAndIsDoneAgain() throws Exception {
    Process killed = startUntil("started");
    List<ProcessHandle> maven = killed.descendants().toList();
    killed.toHandle().destroyForcibly();
    maven.forEach(ProcessHandle::destroyForcibly);
    killed.waitFor();
    assertFalse(build.isUpToDate());

    Process next = startUntil("started");
    next.getOutputStream().close();
    assertEquals(0, next.waitFor());
    assertTrue(build.isUpToDate());
  }

  private Process startUntil(String word) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = Jars.holding(Build.class).toString();
    Process process =
        new ProcessBuilder(java, "-cp", classes, Build.class.getName(), "run", ".", "cli")
            .directory(root.toFile())
            .start();
    assertTrue(process.errorReader().lines().anyMatch(line -> line.startsWith(word)), word);
    return process;
  }

  private static void date(Path file, int day) throws IOException {
    Files.setLastModifiedTime(file, FileTime.fromMillis(day * 86_400_000L));
  }
}
