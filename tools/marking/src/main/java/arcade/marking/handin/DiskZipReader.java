package arcade.marking.handin;

import arcade.track.files.TempFolder;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** The JDK's reader. A zip in a zip is first copied to a temporary folder. */
final class DiskZipReader implements ZipReader {
  @Override
  public OpenZip open(FileNode file, int mostFiles) throws IOException {
    try (InputStream bytes = file.open()) {
      if (file instanceof DiskNode disk) {
        return open(disk.path(), mostFiles);
      }
      TempFolder scratch = new TempFolder();
      try {
        Path copy = scratch.place("inner.zip");
        Files.copy(bytes, copy);
        OpenZip zip = open(copy, mostFiles);
        return new OpenZip(zip.files(), () -> IOUtils.close(zip.resources(), scratch::close));
      } catch (IOException | RuntimeException e) {
        scratch.close();
        throw e;
      }
    }
  }

  private static OpenZip open(Path file, int mostFiles) throws IOException {
    ZipFile zip = zipFileOf(file);
    try {
      List<ZippedFile> files =
          zip.stream()
              .limit(mostFiles)
              .map(
                  it ->
                      new ZippedFile(
                          it.getName(), it.getSize(), it.getCrc(), () -> zip.getInputStream(it)))
              .toList();
      return new OpenZip(files, zip);
    } catch (IllegalArgumentException badText) {
      zip.close();
      throw badText;
    }
  }

  /** macOS writes names in UTF-8 and Windows in a DOS code page, and neither says so. */
  private static ZipFile zipFileOf(Path zip) throws IOException {
    try {
      return new ZipFile(zip.toFile());
    } catch (ZipException notUtf8) {
      return new ZipFile(zip.toFile(), Charset.forName("IBM437"));
    } catch (EOFException cutShort) {
      throw new ZipException(cutShort.getMessage());
    }
  }
}
