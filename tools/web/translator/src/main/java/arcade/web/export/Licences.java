package arcade.web.export;

import arcade.track.Lesson;
import arcade.track.files.Fingerprint;
import arcade.track.files.Folders;
import arcade.track.files.Jars;
import arcade.web.jdk.PageLibrary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** What has to go with a game's script: the notices, and the source that the LGPL asks for. */
public final class Licences {
  private static String fingerprint;

  private Licences() {}

  static String text() {
    StringBuilder text = new StringBuilder(Player.text("licences.txt"));
    String processing = Player.text("/source/licences/processing.txt");
    for (String part :
        List.of(
            Player.text("/source/LICENSE"),
            processing.substring(processing.indexOf("GNU LESSER GENERAL PUBLIC LICENSE")),
            Player.text("/font/ProcessingSansPro-LICENSE.txt"))) {
      text.append('\n').append("-".repeat(80)).append("\n\n").append(part);
    }
    return text.toString();
  }

  /** The source of Processing, of the tools that link it, and of these games. */
  public static Map<String, byte[]> sourceOf(List<Lesson> games) throws IOException {
    Map<String, byte[]> files = tools();
    // The player and the licences come with every script already, as plain text.
    files.keySet().removeIf(name -> name.matches(".*(\\.js|\\.css|licences.*\\.txt)"));
    JarURLConnection core =
        (JarURLConnection)
            Licences.class.getResource("/processing/core/PApplet.java").openConnection();
    Path jar = Path.of(URI.create(core.getJarFileURL().toString()));
    files.putAll(filesIn(jar, PageLibrary.CORE + "\\.java"));
    for (Lesson game : games) {
      filesIn(game.sourceFolder(), "(?!(.*/)?\\.).*\\.java")
          .forEach((name, bytes) -> files.put(game.name() + "/src/main/java/" + name, bytes));
    }
    return files;
  }

  /** A .tar.bz2 file. */
  static byte[] archive(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new BZip2CompressorOutputStream(packed))) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(file.getValue().length);
        entry.setModTime(0);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    }
    return packed.toByteArray();
  }

  /** Changes with the source of the tools, and with the versions in their POMs. */
  public static synchronized String fingerprint() throws IOException {
    if (fingerprint == null) {
      Fingerprint all = new Fingerprint();
      tools().values().forEach(all::addBytes);
      fingerprint = all.finish();
    }
    return fingerprint;
  }

  private static Map<String, byte[]> tools() throws IOException {
    return filesIn(Jars.holding(Licences.class), "source/.*");
  }

  /** The files in a folder or a jar whose names match. */
  private static Map<String, byte[]> filesIn(Path place, String names) throws IOException {
    try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place);
        Stream<Path> walk = Files.walk(jar == null ? place : jar.getPath("/"))) {
      Map<String, byte[]> files = new TreeMap<>();
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        String name = Folders.nameWithin(jar == null ? place : jar.getPath("/"), file);
        if (name.matches(names)) {
          files.put(name, Files.readAllBytes(file));
        }
      }
      return files;
    }
  }
}
