package arcade.workbench;

import arcade.track.Track;
import arcade.web.export.Player;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** A site with the workbench and no book, in tools/web/page-tests/target/site. */
public final class TestSite {
  private static Path folder;

  private TestSite() {}

  public static void main(String[] args) throws IOException {
    System.out.println(folder());
  }

  /** It is written once for all tests. */
  static synchronized Path folder() throws IOException {
    if (folder == null) {
      Track track = Track.locate();
      Map<String, byte[]> files = new TreeMap<>(Workbench.filesOf(track));
      Player.sharedFiles()
          .forEach(
              (name, text) -> files.put("play/" + name, text.getBytes(StandardCharsets.UTF_8)));
      files.putAll(ThemeFiles.of(track.root().resolve("docs/src/theme")));
      String icon = "assets/shooter/alien.png";
      files.put(icon, Files.readAllBytes(track.root().resolve(icon)));
      Path site = track.root().resolve("tools/web/page-tests/target/site");
      for (var file : files.entrySet()) {
        Files.createDirectories(site.resolve(file.getKey()).getParent());
        Files.write(site.resolve(file.getKey()), file.getValue());
      }
      folder = site;
    }
    return folder;
  }
}
