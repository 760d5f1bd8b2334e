package arcade.marking.handin;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file or a folder on a disk. */
public record DiskNode(Path path) implements FileNode {
  public DiskNode {
    path = path.toAbsolutePath().normalize();
  }

  @Override
  public String name() {
    return Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
  }

  @Override
  public boolean isFolder() {
    return Files.isDirectory(path);
  }

  @Override
  public List<FileNode> children() throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      return entries
          .filter(entry -> Files.isDirectory(entry) || Files.isRegularFile(entry))
          .sorted()
          .<FileNode>map(DiskNode::new)
          .filter(node -> !node.name().matches(JUNK))
          .toList();
    } catch (AccessDeniedException e) {
      throw denied();
    }
  }

  @Override
  public Optional<FileNode> child(String name) {
    return Optional.of(path.resolve(name))
        .filter(
            it -> Files.isDirectory(it, NOFOLLOW_LINKS) || Files.isRegularFile(it, NOFOLLOW_LINKS))
        .map(DiskNode::new);
  }

  @Override
  public long size() {
    return path.toFile().length();
  }

  @Override
  public InputStream open() throws IOException {
    try {
      return Files.newInputStream(path);
    } catch (AccessDeniedException e) {
      throw denied();
    }
  }

  @Override
  public ZipReader zipReader() {
    return new DiskZipReader();
  }

  @Override
  public boolean isLink() {
    return Files.isSymbolicLink(path);
  }

  private UnusableHandInException denied() {
    return new UnusableHandInException("This account is not allowed to read " + name() + ".");
  }
}
