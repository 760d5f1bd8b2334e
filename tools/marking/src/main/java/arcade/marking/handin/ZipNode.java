package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import arcade.help.SharedSentence;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** A file or a folder in an open zip. Nothing is unpacked until it is needed. */
final class ZipNode implements FileNode {
  private final String name;
  private final ZipFile zip;
  private final Map<String, ZipNode> children = new TreeMap<>();
  private ZipEntry entry;

  private ZipNode(String name, ZipFile zip) {
    this.name = name;
    this.zip = zip;
  }

  /** A whole zip, as a folder. */
  static ZipNode rootOf(String name, ZipFile zip) throws UnusableHandInException {
    ZipNode root = new ZipNode(name, zip);
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String path = Normalizer.normalize(entry.getName(), Normalizer.Form.NFC).replace('\\', '/');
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
          node = node.children.computeIfAbsent(part, unused -> new ZipNode(part, zip));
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
    return entry.getSize();
  }

  @Override
  public InputStream open() throws IOException {
    return zip.getInputStream(entry);
  }

  /** Reads the file through, since a zip may lie about a size. It stops beyond the limit. */
  long measure(long limit) throws UnusableHandInException {
    if (size() > limit) {
      return size();
    }
    try (CheckedInputStream bytes = new CheckedInputStream(open(), new CRC32())) {
      long size = IOUtils.copyLarge(bytes, OutputStream.nullOutputStream(), 0, limit + 1);
      if (size > limit || size == size() && bytes.getChecksum().getValue() == entry.getCrc()) {
        return size;
      }
    } catch (IOException e) {
      throw ZipOpener.damaged();
    }
    throw ZipOpener.damaged();
  }
}
