package arcade.workbench;

import arcade.track.files.Folders;
import arcade.web.export.ModuleBundler;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The site's folder theme, which the book's pages and the workbench share. */
public final class ThemeFiles {
  private ThemeFiles() {}

  /**
   * The files by their names in the site. A script at the top of the folder is linked with the
   * modules that it imports from the folder scripts, which is not published. The style of the
   * viewer of lines is added from the workbench.
   */
  public static Map<String, byte[]> of(Path folder) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    Map<String, String> modules = new HashMap<>();
    for (Map.Entry<String, Path> file : Folders.files(folder).entrySet()) {
      String name = "theme/" + file.getKey();
      if (name.endsWith(".js")) {
        modules.put(name, Files.readString(file.getValue()));
      } else if (!name.equals("theme/page.html")) {
        files.put(name, Files.readAllBytes(file.getValue()));
      }
    }
    for (String name : modules.keySet()) {
      if (!name.startsWith("theme/scripts/")) {
        files.put(name, new ModuleBundler(modules).script(name).getBytes(StandardCharsets.UTF_8));
      }
    }
    String viewerStyle = PageFiles.joined("web/page/viewer", ".css");
    files.put("theme/viewer.css", viewerStyle.getBytes(StandardCharsets.UTF_8));
    return files;
  }
}
