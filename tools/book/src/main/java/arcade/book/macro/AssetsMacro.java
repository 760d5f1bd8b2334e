package arcade.book.macro;

import arcade.book.site.Markup;
import arcade.book.site.Site;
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
final class AssetsMacro {
  private AssetsMacro() {}

  static Markup assets(MacroContext context, MacroCall call) throws IOException {
    call.allow();
    Site site = context.site();
    Map<String, List<Markup>> byFolder = new LinkedHashMap<>();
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
    return Markup.each(
        byFolder.entrySet(),
        folder ->
            Markup.of(
                "<h2 id='%s'>%s</h2><ul class='assets'>%s</ul>",
                folder.getKey(), folder.getKey(), Markup.join(folder.getValue())));
  }

  private static Markup picture(String name, String address, Path file) throws IOException {
    BufferedImage size = ImageIO.read(file.toFile());
    return Markup.of(
        "<li><span><img src='%s' alt=''></span><code>%s</code> <small>%s × %s</small></li>",
        address, name, size.getWidth(), size.getHeight());
  }

  private static Markup sound(String name, String address) {
    return Markup.of(
        "<li class='sound'><audio controls preload='none' src='%s' aria-label='%s'></audio><code>%s</code></li>",
        address, name, name);
  }
}
