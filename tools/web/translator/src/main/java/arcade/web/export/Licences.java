package arcade.web.export;

import arcade.track.Lesson;
import arcade.track.files.Jars;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** What has to go with a game's script: the notices, and the source that the LGPL asks for. */
public final class Licences {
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
    Map<String, byte[]> files = Jars.read(Jars.holding(Licences.class), "source/.*");
    // The player and the licences come with every script already.
    files.keySet().removeIf(name -> name.matches(".*(\\.js|\\.css|licences.*\\.txt)"));
    files.put("pom.xml", ClassFiles.resource("/arcade/web/export/relink-pom.xml"));
    JarURLConnection core =
        (JarURLConnection)
            Licences.class.getResource("/processing/core/PApplet.java").openConnection();
    Path jar = Path.of(URI.create(core.getJarFileURL().toString()));
    files.putAll(Jars.read(jar, PageLibrary.CORE + "\\.java"));
    for (Lesson game : games) {
      Jars.read(game.sourceFolder(), "(?!(.*/)?\\.).*\\.java")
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
}
