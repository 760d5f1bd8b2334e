package arcade.marking.handin;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A file that has been read already, and is no zip. */
record MemoryNode(String name, byte[] bytes) implements FileNode {
  @Override
  public boolean isFolder() {
    return false;
  }

  @Override
  public List<FileNode> children() {
    return List.of();
  }

  @Override
  public Optional<FileNode> child(String childsName) {
    return Optional.empty();
  }

  @Override
  public long size() {
    return bytes.length;
  }

  @Override
  public InputStream open() {
    return new ByteArrayInputStream(bytes);
  }

  @Override
  public ZipReader zipReader() {
    throw new UnsupportedOperationException(name + " is no zip.");
  }
}
