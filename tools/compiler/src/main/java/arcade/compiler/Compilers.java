package arcade.compiler;

import arcade.player.Parts;
import arcade.player.Player;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The compiler's files, as scripts that a page can load even from a disk. */
public final class Compilers {
  private static final List<String> PARTS = List.of("javac", "teavm", "export");

  /** A page is told nothing of a script until it is whole, so progress is counted in pieces. */
  private static final int PIECE = 200_000;

  private Compilers() {}

  /** By name. The file compiler.js provides the worker's code, and the pieces of each part. */
  public static Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    StringBuilder pieces = new StringBuilder();
    for (String part : PARTS) {
      String all = Base64.getEncoder().encodeToString(resource("parts/" + part));
      List<String> names = new ArrayList<>();
      for (int start = 0; start < all.length(); start += PIECE) {
        // A piece that a browser has kept from an earlier edition must not meet a new one.
        String name = "%s-%08x-%d.js".formatted(part, all.hashCode(), names.size());
        String piece = all.substring(start, Math.min(all.length(), start + PIECE));
        files.put(name, Player.providing(Player.quoted(piece)));
        names.add(Player.quoted(name));
      }
      pieces.append(part + ": " + names + ", ");
    }
    String worker =
        text("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")
            + ";\n"
            + Parts.scripts("garbage")
            + text("worker.js");
    files.put(
        "compiler.js",
        Player.providing("{ pieces: { " + pieces + "}, worker: " + Player.quoted(worker) + " }"));
    return files;
  }

  /** The archives of source that have to be offered beside those files, by name. */
  public static Map<String, byte[]> source() throws IOException {
    return Map.of(
        "javac-source.zip", resource("parts/javac-source.zip"),
        "compiler-source.zip", resource("parts/compiler-source.zip"));
  }

  public static String licences() throws IOException {
    return text("licences.txt") + text("parts/gpl.txt");
  }

  private static String text(String name) throws IOException {
    return new String(resource(name), StandardCharsets.UTF_8);
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream file = Compilers.class.getResourceAsStream(name)) {
      return file.readAllBytes();
    }
  }
}
