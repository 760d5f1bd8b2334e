package arcade.compiler.build;

import arcade.compiler.Unpacker;
import arcade.compiler.export.ExportPart;
import arcade.compiler.javac.JavacPart;
import arcade.compiler.teavm.TeaVmPart;
import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Folders;
import arcade.web.export.Player;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** Writes the three parts. Each is a module of WebAssembly, packed with the files that it reads. */
public final class Parts {
  private Parts() {}

  /** Takes the folder to write into, and this module's. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    ClassPath classPath = new ClassPath();
    Libraries libraries = new Libraries(classPath);
    write(
        folder.resolve("javac"),
        new Wasm(classPath, JavacPart.class).module(),
        libraries.forJavac());
    write(
        folder.resolve("teavm"),
        new Wasm(classPath, TeaVmPart.class).module(),
        libraries.forTeaVm());
    write(
        folder.resolve("export"),
        new Wasm(classPath, ExportPart.class).module(),
        libraries.forExport());
    Files.writeString(
        folder.resolve("unpacker.js"), Player.scriptOf(Unpacker.class.getName(), Map.of()));
    offerSource(folder, Path.of(args[1]), classPath);
  }

  /** The source of javac, and of all that changes it and Rhino. */
  private static void offerSource(Path folder, Path module, ClassPath classPath)
      throws IOException {
    Files.write(folder.resolve("javac-source.zip"), Files.readAllBytes(classPath.javacSource()));
    Files.write(folder.resolve("gpl.txt"), classPath.files("LICENSE.txt").get("LICENSE.txt"));
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("compiler-source.zip")))) {
      Map<String, Path> files = new TreeMap<>(Map.of("pom.xml", module.resolve("pom.xml")));
      Folders.files(module.resolve("src")).forEach((name, file) -> files.put("src/" + name, file));
      for (Map.Entry<String, Path> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry("tools/web/compiler/" + file.getKey()));
        Files.copy(file.getValue(), zip);
      }
    }
  }

  /**
   * As worker.js reads it: a line with the length and name of each file, an empty line, and all.
   */
  private static void write(Path part, byte[] module, Map<String, byte[]> files)
      throws IOException {
    files.put("module.wasm", module);
    StringBuilder index = new StringBuilder();
    files.forEach((name, bytes) -> index.append(bytes.length + " " + name + "\n"));
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes((index + "\n").getBytes(StandardCharsets.UTF_8));
    files.values().forEach(all::writeBytes);
    Files.write(part, packed(all.toByteArray()));
  }

  /** As Unpacker reads it. This takes seconds, so it is done once. */
  private static byte[] packed(byte[] bytes) throws IOException {
    LZMA2Options options = new LZMA2Options();
    options.setPb(0); // Nothing here lies at multiples of four.
    options.setLc(4);
    options.setNiceLen(LZMA2Options.NICE_LEN_MAX);
    ClassCache.JarWriter packer =
        file -> {
          OutputStream to = new BufferedOutputStream(Files.newOutputStream(file));
          try (OutputStream out = new LZMAOutputStream(to, options, -1)) {
            out.write(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
            out.write(bytes);
          }
        };
    String key = "lzma-" + new Fingerprint().addBytes(bytes).finish();
    return Files.readAllBytes(ClassCache.forThisUser().jar(key, packer));
  }
}
