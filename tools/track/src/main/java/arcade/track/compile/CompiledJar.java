package arcade.track.compile;

import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A game that has compiled, now or earlier.
 *
 * @param jar its classes, without assets. It holds the warnings too, so the cache keeps them.
 * @param warnings in line order, each file named by its path from the current folder
 */
public record CompiledJar(Path jar, List<CompilerMessage> warnings) {
  private static final String WARNINGS = "META-INF/warnings";

  /** The warnings, ready to print. It is empty if there are none. */
  public String report() {
    return CompilerReport.ofWarnings(warnings);
  }

  static void write(Compilation compilation, Path jar) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> type : compilation.classes().entrySet()) {
        zip.putNextEntry(new ZipEntry(type.getKey()));
        zip.write(type.getValue());
      }
      zip.putNextEntry(new ZipEntry(WARNINGS));
      DataOutputStream out = new DataOutputStream(zip);
      out.writeInt(compilation.warnings().size());
      for (CompilerMessage message : compilation.warnings()) {
        out.writeUTF(message.file());
        out.writeInt(message.line());
        out.writeUTF(message.words());
        out.writeUTF(message.excerpt());
        out.writeUTF(message.help());
      }
    }
  }

  static List<CompilerMessage> warningsIn(Path jar) throws IOException {
    List<CompilerMessage> messages = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      DataInputStream in = new DataInputStream(zip.getInputStream(zip.getEntry(WARNINGS)));
      for (int left = in.readInt(); left > 0; left--) {
        messages.add(
            new CompilerMessage(
                in.readUTF(), in.readInt(), in.readUTF(), in.readUTF(), in.readUTF()));
      }
    }
    return messages;
  }
}
