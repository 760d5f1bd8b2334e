package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A file or a folder, on a disk, in a zip, or dropped on a page. */
public interface FileNode {
  String JUNK = "(?is)" + CopyLimits.JUNK;

  /** Its own name. An accent is one letter, though a Mac stores it as two. */
  String name();

  boolean isFolder();

  /** What a folder holds, by name and without junk. */
  List<FileNode> children() throws IOException;

  /** What a folder holds under this name, even if it is hidden. It is never a link. */
  Optional<FileNode> child(String name);

  long size();

  InputStream open() throws IOException;

  /** What can open it, if it is a zip. */
  ZipReader zipReader();

  default boolean isLink() {
    return false;
  }

  default boolean isZip() {
    return !isFolder() && name().matches("(?is).+\\.zip");
  }

  /** One that cannot be unpacked here, but is surely somebody's work. */
  default boolean isOtherArchive() {
    return !isFolder() && name().matches("(?is).+\\.(rar|7z|tar|tgz|gz)");
  }

  /** False for a file such as a screenshot, whose name may look like one of Canvas's by chance. */
  default boolean mayHoldCode() {
    return isFolder() || isZip() || isOtherArchive() || isJava() || name().endsWith(".html");
  }

  /** Notepad adds an ending of its own. */
  default boolean isJava() {
    return !isFolder() && name().matches("(?is).+\\.java(\\.txt)?");
  }
}
