package arcade.marking;

import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes what students hand in. */
public final class HandInFixtures {
  private HandInFixtures() {}

  public static Path file(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  public static void replace(Path file, String old, String replacement) throws IOException {
    Files.writeString(file, Files.readString(file).replace(old, replacement));
  }

  /** A copy of lesson 03 with its first few exercises done. */
  public static Path solvedShooter(Path folder, int count) throws IOException {
    Program lesson = Track.locate().resolve("3");
    List<Exercise> exercises = new Exercises(lesson.lesson()).all();
    Copy.write(lesson, folder, exercises.stream().limit(count).map(Exercise::solution).toList());
    return folder;
  }

  /** A zip of entries with these names, each holding its own name. */
  public static Path zip(Path file, Charset namesIn, String... names) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), namesIn)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(name.getBytes(Charset.forName("US-ASCII")));
      }
    }
    return file;
  }

  /** A zip of all that is in a folder. */
  public static Path zipOf(Path folder, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, Path> entry : Folders.files(folder).entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        Files.copy(entry.getValue(), zip);
      }
    }
    return file;
  }
}
