package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import arcade.help.SharedSentence;
import arcade.marking.handin.ZipReader.ZippedFile;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** A file or a folder in an open zip. Nothing is unpacked until it is needed. */
final class ZipNode implements FileNode {
  private static final int BUFFER_SIZE = 8192;

  private final String name;
  private final ZipReader reader;
  private final Map<String, ZipNode> children = new TreeMap<>();
  private ZippedFile entry;

  private ZipNode(String name, ZipReader reader) {
    this.name = name;
    this.reader = reader;
  }

  /** A whole zip, as a folder. */
  static ZipNode rootOf(FileNode zip, List<ZippedFile> files) throws UnusableHandInException {
    ZipNode root = new ZipNode(zip.name(), zip.zipReader());
    for (ZippedFile entry : files) {
      String path = Normalizer.normalize(entry.path(), Normalizer.Form.NFC).replace('\\', '/');
      List<String> parts = List.of(path.split("/"));
      if (path.matches("(?s)(/.|[A-Za-z]:).*") || parts.contains("..")) {
        throw new UnusableHandInException(SharedSentence.ZIP_ENTRY_OUTSIDE.say(path));
      }
      if (parts.size() > CopyLimits.MOST_FOLDERS_DEEP) {
        throw new UnusableHandInException(
            SharedSentence.ZIP_TOO_DEEP.say(CopyLimits.MOST_FOLDERS_DEEP));
      }
      ZipNode node = root;
      for (String part : parts) {
        if (!part.isEmpty() && !part.equals(".")) {
          node = node.children.computeIfAbsent(part, unused -> new ZipNode(part, root.reader));
        }
      }
      if (node != root && !path.endsWith("/")) {
        node.entry = entry;
      }
    }
    return root;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isFolder() {
    return entry == null || !children.isEmpty();
  }

  @Override
  public List<FileNode> children() {
    return children.values().stream()
        .filter(it -> !it.name.matches(JUNK))
        .map(FileNode.class::cast)
        .toList();
  }

  @Override
  public Optional<FileNode> child(String childsName) {
    return Optional.ofNullable(children.get(childsName));
  }

  @Override
  public long size() {
    return entry.size();
  }

  @Override
  public InputStream open() throws IOException {
    return entry.bytes().get();
  }

  @Override
  public ZipReader zipReader() {
    return reader;
  }

  /**
   * Reads the file through, since a zip may lie about a size. It stops beyond the limit, and is
   * empty for a damaged file.
   */
  Optional<Long> measure(long limit) {
    if (size() > limit) {
      return Optional.of(size());
    }
    try (InputStream bytes = open()) {
      CRC32 crc = new CRC32();
      byte[] buffer = new byte[BUFFER_SIZE];
      long size = 0;
      for (int read = 0; read >= 0 && size <= limit; read = bytes.read(buffer)) {
        crc.update(buffer, 0, read);
        size += read;
      }
      boolean isSound = size == size() && crc.getValue() == entry.crc();
      return size > limit || isSound ? Optional.of(size) : Optional.empty();
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }
}
