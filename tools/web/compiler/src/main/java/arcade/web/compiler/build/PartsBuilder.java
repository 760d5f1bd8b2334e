package arcade.web.compiler.build;

import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import arcade.web.compiler.Unpacker;
import arcade.web.compiler.export.ExportPart;
import arcade.web.compiler.javac.JavacPart;
import arcade.web.compiler.teavm.TeaVmPart;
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
import java.util.zip.Deflater;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** Writes the three parts. Each is a module of WebAssembly, packed with the files that it reads. */
public final class PartsBuilder {
  private PartsBuilder() {}

  /** Takes the folder to write into, and this module's. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    BuildClassPath classPath = new BuildClassPath();
    PartContents contents = new PartContents(classPath);
    // Strict, because the help catches the exceptions that a broken program causes in javac.
    byte[] javac = new WasmCompiler(classPath, JavacPart.class, true).module();
    write(folder.resolve("javac"), javac, contents.forJavac());
    byte[] teaVm = new WasmCompiler(classPath, TeaVmPart.class, false).module();
    write(folder.resolve("teavm"), teaVm, contents.forTeaVm());
    byte[] export = new WasmCompiler(classPath, ExportPart.class, false).module();
    write(folder.resolve("export"), export, contents.forExport());
    Files.writeString(
        folder.resolve("unpacker.js"), Player.scriptOf(Unpacker.class.getName(), Map.of()));
    offerSource(folder, Path.of(args[1]), classPath);
  }

  /** The source of javac, and of all that changes it and Rhino. */
  private static void offerSource(Path folder, Path module, BuildClassPath classPath)
      throws IOException {
    Files.write(folder.resolve("javac-source.zip"), Files.readAllBytes(classPath.javacSource()));
    Files.write(folder.resolve("gpl.txt"), classPath.files("LICENSE.txt").get("LICENSE.txt"));
    Map<String, byte[]> source = new TreeMap<>();
    Jars.read(module, "pom.xml|src/main/.*")
        .forEach((name, file) -> source.put("tools/web/compiler/" + name, file));
    Files.write(folder.resolve("compiler-source.zip"), Jars.zip(source, Deflater.BEST_COMPRESSION));
  }

  /** For worker.js: a line with each file's length and name, an empty line, and the files. */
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
    options.setPb(0); // The data has no alignment for the packer to exploit.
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
    String key =
        "lzma-"
            + new Fingerprint()
                .add(options.getPb(), options.getLc(), options.getNiceLen())
                .addBytes(bytes)
                .finish();
    return Files.readAllBytes(ClassCache.forThisUser().jar(key, packer));
  }
}
