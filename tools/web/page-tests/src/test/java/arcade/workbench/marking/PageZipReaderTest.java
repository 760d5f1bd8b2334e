package arcade.workbench.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.marking.handin.DiskNode;
import arcade.marking.handin.FileNode;
import arcade.marking.handin.ZipReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the page's reader of zips to the JDK's. */
class PageZipReaderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"Never, UTF-8, 8", "Always, UTF-8, 8", "Always, IBM437, 0", "Never, IBM437, 8"})
  void zipIsReadOrRefusedAsOnADisk(Zip64Mode mode, String names, int method) throws IOException {
    Path file = folder.resolve("a.zip");
    byte[] upperHalf = new byte[128];
    for (int i = 0; i < upperHalf.length; i++) {
      upperHalf[i] = (byte) (128 + i);
    }
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      zip.setUseZip64(mode);
      zip.setEncoding(names);
      zip.setMethod(method);
      zip.setComment("PK\5\6 is in this comment, and is not the end of the zip.");
      for (String name : List.of("a/", "a/b", new String(upperHalf, Charset.forName("IBM437")))) {
        zip.putArchiveEntry(new ZipArchiveEntry(name));
        zip.write(name.repeat(name.endsWith("/") ? 0 : 9).getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    byte[] sound = Files.readAllBytes(file);
    assertEquals(3, contentsOf(new DiskNode(file), PageZipReader::open).size());
    byte[] encrypted = sound.clone();
    encrypted[new String(sound, Charset.forName("ISO-8859-1")).indexOf("PK\1\2") + 8] |= 1;
    byte[] other = "Something else".getBytes(UTF_8);
    List<byte[]> zips =
        new ArrayList<>(List.of(sound, encrypted, joined(sound, other), joined(other, sound)));
    for (int length = 0; length < sound.length - 100; length += 50) {
      zips.add(Arrays.copyOf(sound, length));
    }
    for (byte[] bytes : zips) {
      FileNode zip = new DiskNode(Files.write(folder.resolve(zips.indexOf(bytes) + ".zip"), bytes));
      assertEquals(
          contentsOf(zip, zip.zipReader()), contentsOf(zip, PageZipReader::open), zip.name());
    }
  }

  private static byte[] joined(byte[] first, byte[] second) {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    both.writeBytes(first);
    both.writeBytes(second);
    return both.toByteArray();
  }

  private static List<String> contentsOf(FileNode file, ZipReader reader) {
    List<String> contents = new ArrayList<>();
    try {
      ZipReader.OpenZip zip = reader.open(file, 10);
      for (ZipReader.ZippedFile it : zip.files()) {
        try (InputStream bytes = it.bytes().get()) {
          contents.add(
              List.of(it.path(), it.size(), it.crc(), new String(bytes.readAllBytes(), UTF_8))
                  .toString());
        }
      }
      zip.resources().close();
      return contents;
    } catch (IOException e) {
      return List.of("refused");
    }
  }
}
