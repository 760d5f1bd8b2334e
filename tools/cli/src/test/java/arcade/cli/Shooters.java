package arcade.cli;

import arcade.marking.HandInFixtures;
import arcade.track.Program;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;

/** Makes students' copies of lesson 03. */
final class Shooters {
  static final Program LESSON = Track.locate().resolve("3");
  static final String GAME = "src/main/java/game/";

  private Shooters() {}

  /** A copy with its first few exercises done. */
  static Path solved(Path folder, int count) throws IOException {
    return HandInFixtures.solvedShooter(folder, count);
  }

  static Path zip(Path folder, Path file) throws IOException {
    return HandInFixtures.zipOf(folder, file);
  }

  static void replace(Path file, String old, String replacement) throws IOException {
    HandInFixtures.replace(file, old, replacement);
  }
}
