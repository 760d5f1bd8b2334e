package arcade.book;

import arcade.track.files.Folders;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** The macro that shows every picture and sound, each with the name that the starter knows. */
final class AssetList {
  private AssetList() {}

  static Html assets(Book book, Call call) throws IOException {
    call.allow();
    Site site = book.site();
    Map<String, List<Html>> byFolder = new LinkedHashMap<>();
    for (String ending : List.of(".png", ".wav")) {
      for (Map.Entry<String, Path> file :
          Folders.files(site.track().root().resolve("assets")).entrySet()) {
        if (file.getKey().endsWith(ending)) {
          String name = file.getKey().replaceFirst("\\.\\w+$", "");
          String address = site.asset("assets/" + file.getKey());
          byFolder
              .computeIfAbsent(name.split("/")[0], folder -> new ArrayList<>())
              .add(
                  ending.equals(".png")
                      ? picture(name, address, file.getValue())
                      : sound(name, address));
        }
      }
    }
    return Html.each(
        byFolder.entrySet(),
        folder ->
            Html.of(
                "<h2 id='%s'>%s</h2><ul class='assets'>%s</ul>",
                folder.getKey(), folder.getKey(), Html.each(folder.getValue(), item -> item)));
  }

  private static Html picture(String name, String address, Path file) throws IOException {
    BufferedImage size = ImageIO.read(file.toFile());
    return Html.of(
        "<li><span><img src='%s' alt=''></span><code>%s</code> <small>%s × %s</small></li>",
        address, name, size.getWidth(), size.getHeight());
  }

  private static Html sound(String name, String address) {
    return Html.of(
        "<li class='sound'><audio controls preload='none' src='%s' aria-label='%s'></audio><code>%s</code></li>",
        address, name, name);
  }
}
