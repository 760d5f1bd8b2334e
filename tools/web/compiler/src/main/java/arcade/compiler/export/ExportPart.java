package arcade.compiler.export;

import arcade.compiler.Answer;
import arcade.compiler.Bundle;
import arcade.compiler.Packed;
import arcade.web.export.Assets;
import arcade.web.export.Player;
import arcade.web.export.SinglePage;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.JSExport;

/** The part that makes a game's script into a page of its own. */
public final class ExportPart {
  /** The folder of the tools' source, and the file that lists the track's sounds. */
  public static final String SOURCE = "offered/";

  public static final String SOUNDS = "sounds.txt";

  private ExportPart() {}

  @JSExport
  public static void load(Bundle packed) {
    Packed.open(packed);
  }

  /** The game's bundle has the folders classes, sources and assets. */
  @JSExport
  public static void page(String title, String module, String script, Bundle game, Answer answer)
      throws IOException {
    Collection<byte[]> classes = Bundle.readAll(game, "classes/").values();
    Set<String> shipped = Set.of(Bundle.text(Packed.file(SOUNDS)).split("\n"));
    Map<String, byte[]> source = Bundle.readAll(Packed.bundle(), SOURCE);
    Bundle.readAll(game, "sources/")
        .forEach((name, file) -> source.put(module + "/src/main/java/" + name, file));
    SinglePage page =
        new SinglePage(
            title,
            module,
            script,
            Player.attributesOf(module, "game.Sketch", classes),
            Assets.needed(Bundle.readAll(game, "assets/"), classes, shipped),
            source);
    answer.set("html", page.html());
  }
}
