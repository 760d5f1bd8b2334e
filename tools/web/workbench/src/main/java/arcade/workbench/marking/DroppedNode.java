package arcade.workbench.marking;

import arcade.marking.handin.FileNode;
import arcade.marking.handin.ZipReader;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A file or a folder that was dropped on the page. Nothing is read until it is needed. */
final class DroppedNode implements FileNode {
  private final String name;
  private final Map<String, DroppedNode> children = new TreeMap<>();
  private Blob file;

  private DroppedNode(String name) {
    this.name = Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** A folder with no name that holds a request's files. */
  static DroppedNode allIn(PlainObject request) {
    DroppedNode top = new DroppedNode("");
    request.list("files", it -> top.add(it.text("path"), it.blob("file")));
    return top;
  }

  static DroppedNode zip(Blob bytes) {
    return new DroppedNode("").add("the.zip", bytes);
  }

  /** Files from two folders may be dropped together, so a second of one name gets a number. */
  private DroppedNode add(String path, Blob bytes) {
    DroppedNode node = at(path);
    for (int copy = 1; node.file != null; copy++) {
      node = at(path.replaceFirst("(?=(\\.[^./]*)?$)", "(" + copy + ")"));
    }
    node.file = bytes;
    return node;
  }

  private DroppedNode at(String path) {
    DroppedNode node = this;
    for (String part : path.split("/")) {
      node = part.isEmpty() ? node : node.children.computeIfAbsent(part, DroppedNode::new);
    }
    return node;
  }

  SeekableBytes bytes() {
    return new SeekableBytes(file);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isFolder() {
    return file == null;
  }

  @Override
  public List<FileNode> children() {
    return children.values().stream()
        .filter(it -> !it.name.matches(JUNK))
        .map(it -> (FileNode) it)
        .toList();
  }

  @Override
  public Optional<FileNode> child(String childsName) {
    return Optional.ofNullable(children.get(childsName));
  }

  @Override
  public long size() {
    return isFolder() ? 0 : (long) file.size();
  }

  @Override
  public InputStream open() {
    return bytes().between(0, size());
  }

  @Override
  public ZipReader zipReader() {
    return PageZipReader::open;
  }
}
