package arcade.web.compiler.export;

import arcade.web.compiler.FileMap;
import arcade.web.compiler.PartFiles;
import arcade.web.compiler.WorkerReply;
import arcade.web.export.Assets;
import arcade.web.export.Player;
import arcade.web.export.SinglePage;
import arcade.web.export.SourceListing;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.teavm.jso.JSExport;

/** The part that makes a game's script into a page of its own. */
public final class ExportPart {
  /** The folder of the tools' source, and the file that lists the track's sounds. */
  public static final String SOURCE = "offered/";

  public static final String SOUNDS = "sounds.txt";

  private ExportPart() {}

  @JSExport
  public static void load(FileMap packed) {
    PartFiles.open(packed);
  }

  /** The game's files are in the folders classes, sources and assets, beside origin and edition. */
  @JSExport
  public static void page(
      String title, String module, String script, FileMap game, WorkerReply reply)
      throws IOException {
    Collection<byte[]> classes = FileMap.readAll(game, "classes/").values();
    Set<String> shipped = Set.of(FileMap.text(PartFiles.file(SOUNDS)).split("\n"));
    Map<String, byte[]> source = FileMap.readAll(PartFiles.all(), SOURCE);
    Map<String, String> texts = new TreeMap<>();
    for (Map.Entry<String, byte[]> file : FileMap.readAll(game, "sources/").entrySet()) {
      source.put(module + "/src/main/java/" + file.getKey(), file.getValue());
      texts.put(file.getKey(), FileMap.text(file.getValue()));
    }
    String origin = FileMap.text(FileMap.read(game, "origin"));
    String edition = FileMap.text(FileMap.read(game, "edition"));
    SinglePage page =
        new SinglePage(
            title,
            module,
            script,
            Player.attributesOf(module, "game.Sketch", classes),
            Assets.needed(FileMap.readAll(game, "assets/"), classes, shipped),
            source,
            new SourceListing(origin, edition, texts));
    reply.set("html", page.html());
  }
}
