package arcade.marking.handin;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOSupplier;

/** Reads the list at a zip's end, by whatever way the platform has to seek in a file. */
public interface ZipReader {
  /** A file or a folder in a zip, with the size and the checksum that the zip claims for it. */
  record ZippedFile(String path, long size, long crc, IOSupplier<InputStream> bytes) {}

  /** The files can be read until the resources are closed. */
  record OpenZip(List<ZippedFile> files, Closeable resources) {}

  /** Lists at most so many of its files. Throws a {@link ZipException} if it is damaged. */
  OpenZip open(FileNode zip, int mostFiles) throws IOException;
}
