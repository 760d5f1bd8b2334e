package arcade.web.compiler;

import arcade.web.export.ModuleBundler;
import arcade.web.export.Player;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The compiler's files, as scripts that a page can load even from a disk. */
public final class CompilerFiles {
  private static final List<String> PARTS = List.of("javac", "teavm", "export");

  /** A page gets no event until a script has loaded whole, so progress is counted in pieces. */
  private static final int PIECE = 100_000;

  private CompilerFiles() {}

  /** By name. The file compiler.js provides the worker's code, and the pieces of each part. */
  public static Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    StringBuilder pieces = new StringBuilder();
    for (String part : PARTS) {
      String all = encoded(resource("parts/" + part));
      List<String> names = new ArrayList<>();
      for (int start = 0; start < all.length(); start += PIECE) {
        // The hash keeps a browser from mixing cached pieces of an older build with new ones.
        String name = "%s-%08x-%d.js".formatted(part, all.hashCode(), names.size());
        String piece = all.substring(start, Math.min(all.length(), start + PIECE));
        // This begins with a byte order mark, which outranks whatever encoding a host claims.
        files.put(name, Player.providing('"' + piece + '"').getBytes(StandardCharsets.UTF_16));
        names.add(Player.quoted(name));
      }
      pieces.append(part + ": " + names + ", ");
    }
    String list = "{ pieces: { " + pieces + "}, worker: " + Player.quoted(worker()) + " }";
    files.put("compiler.js", Player.providing(list).getBytes(StandardCharsets.UTF_8));
    return files;
  }

  private static String worker() throws IOException {
    return text("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")
        + (";\nself.unpack = " + text("parts/unpacker.js") + ";\n")
        + ModuleBundler.scriptOf("#compiler/worker.js");
  }

  /** Fifteen bits to each character, which needs no escape. Base64 would be a quarter larger. */
  private static String encoded(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    int bits = 0;
    int count = 0;
    for (byte next : Arrays.copyOf(bytes, bytes.length + 2)) {
      bits = bits << 8 | next & 0xff;
      count += 8;
      if (count >= 15) {
        count -= 15;
        text.append((char) (0x4000 + (bits >> count & 0x7fff)));
      }
    }
    return text.toString();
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
    try (InputStream file = CompilerFiles.class.getResourceAsStream(name)) {
      return file.readAllBytes();
    }
  }
}
