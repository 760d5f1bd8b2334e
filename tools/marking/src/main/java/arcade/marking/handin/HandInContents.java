package arcade.marking.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Every file of a hand-in, those in its zips included. */
final class HandInContents implements AutoCloseable {
  private static final int MOST_ZIPS_DEEP = 3;
  private static final int MOST_FILES = 100_000;

  private final ZipOpener zips = ZipOpener.ofAStudent();
  private final List<HandInFile> files = new ArrayList<>();

  /** An archive that was not opened, and why. */
  record UnopenedArchive(String path, String why) {}

  private final List<UnopenedArchive> unopened = new ArrayList<>();

  void add(HandIn handIn) throws IOException {
    for (HandInFile part : handIn.parts) {
      add(part, 0);
    }
  }

  List<HandInFile> files() {
    return files;
  }

  List<UnopenedArchive> unopened() {
    return unopened;
  }

  @Override
  public void close() throws IOException {
    zips.close();
  }

  private void add(HandInFile part, int zipsDeep) throws IOException {
    FileNode node = part.node();
    if (node.isFolder()) {
      addFolder(part, zipsDeep);
    } else if (node.isZip()) {
      addZip(part, zipsDeep);
    } else if (node.isOtherArchive()) {
      unopened.add(
          new UnopenedArchive(
              part.path(), "Only a zip can be opened. Unpack this one yourself, and mark again."));
    } else if (files.size() < MOST_FILES) {
      zips.count(node);
      files.add(part);
    } else {
      throw new UnusableHandInException(
          "There are over 100,000 files, which is too many for one game.");
    }
  }

  private void addFolder(HandInFile folder, int zipsDeep) throws IOException {
    List<FileNode> children = folder.node().children();
    boolean isTrack = children.stream().anyMatch(it -> it.name().equals("arcade.cmd"));
    for (FileNode child : children) {
      // A link may lead to another's work.
      boolean isLink = child instanceof DiskNode disk && Files.isSymbolicLink(disk.path());
      if (!isLink && !(isTrack && child.name().matches("assets|docs|site|tools"))) {
        add(new HandInFile(folder.path() + "/" + child.name(), child), zipsDeep);
      }
    }
  }

  private void addZip(HandInFile zip, int zipsDeep) throws IOException {
    int before = files.size();
    try {
      if (zipsDeep == MOST_ZIPS_DEEP) {
        throw new UnusableHandInException(
            "The zip lies inside three others. Ask for one plain zip.");
      }
      addFolder(new HandInFile(zip.path(), zips.open(zip.node())), zipsDeep + 1);
    } catch (UnusableHandInException e) {
      files.subList(before, files.size()).clear();
      unopened.add(new UnopenedArchive(zip.path(), e.getMessage()));
    }
  }
}
