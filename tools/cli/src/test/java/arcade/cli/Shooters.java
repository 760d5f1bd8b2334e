package arcade.cli;

import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes students' copies of lesson 03. */
final class Shooters {
  static final Program LESSON = Track.locate().resolve("3");
  static final String GAME = "src/main/java/game/";

  private Shooters() {}

  /** A copy with its first few exercises done. */
  static Path solved(Path folder, int count) throws IOException {
    Exercises exercises = new Exercises(LESSON.lesson());
    Copy.write(
        LESSON, folder, exercises.all().stream().limit(count).map(Exercise::solution).toList());
    return folder;
  }

  static Path zip(Path folder, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, Path> entry : Folders.files(folder).entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        Files.copy(entry.getValue(), zip);
      }
    }
    return file;
  }

  static void replace(Path file, String old, String replacement) throws IOException {
    Files.writeString(file, Files.readString(file).replace(old, replacement));
  }
}
