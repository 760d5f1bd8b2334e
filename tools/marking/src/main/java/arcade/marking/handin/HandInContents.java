package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipException;

/** Every file of a hand-in, those in its zips included. */
public final class HandInContents implements AutoCloseable {
  private static final int MOST_ZIPS_DEEP = 3;
  private static final int MOST_FILES = 100_000;
  private static final int MOST_BYTES_OF_A_NAME = 400;

  /** Teams makes such a folder each time that work is turned in. */
  private static final String VERSION = "(?i)versi\\p{L}+ \\d{1,6}";

  private final ZipOpener zips;
  private final List<HandInFile> files = new ArrayList<>();

  /** An archive that was not opened, and why. */
  record UnopenedArchive(String path, String why) {}

  private final List<UnopenedArchive> unopened = new ArrayList<>();

  private final List<HandInFile> lastVersions = new ArrayList<>();
  private final Map<String, FileNode> folders = new HashMap<>();
  private final Set<String> typedNames = new TreeSet<>();
  private final List<FileNode> projectFiles = new ArrayList<>();

  /** The path and a slash of each folder or zip that is an assignment's own file. */
  private final List<String> assignments = new ArrayList<>();

  private HandInContents() {
    this(ZipOpener.ofAStudent());
  }

  private HandInContents(ZipOpener zips) {
    this.zips = zips;
  }

  /** The names that were typed into the workbench for the projects in these files or folders. */
  static Set<String> typedNamesIn(List<FileNode> nodes) {
    try (HandInContents contents = new HandInContents()) {
      for (FileNode node : nodes) {
        contents.add(new HandInFile(node.name(), node), 0);
      }
      return contents.typedNames;
    } catch (IOException reportedInItsRow) {
      return Set.of();
    }
  }

  /** Notes in a hand-in what shows whose it is. */
  static void survey(HandIn handIn) {
    try (HandInContents contents = of(handIn)) {
      handIn.typedNames = contents.typedNames;
      handIn.isOnlyAnAssignment =
          !contents.files.isEmpty()
              && contents.files.stream().allMatch(it -> contents.isInAnAssignment(it.path(), ""));
    } catch (IOException reportedInItsRow) {
      handIn.typedNames = Set.of();
    }
  }

  public static HandInContents of(HandIn handIn) throws IOException {
    HandInContents contents = new HandInContents();
    try {
      for (HandInFile part : handIn.parts) {
        contents.add(part, 0);
      }
      return contents;
    } catch (IOException | RuntimeException e) {
      contents.close();
      throw e;
    }
  }

  /** All that a zip holds but junk. No archive in it is opened, and no folder is passed over. */
  public static HandInContents ofOneZip(FileNode zip) throws IOException {
    HandInContents contents = new HandInContents(ZipOpener.ofOwnWork());
    try {
      contents.addAsItIs(new HandInFile(zip.name(), contents.zips.open(zip)));
      return contents;
    } catch (IOException | RuntimeException e) {
      contents.close();
      throw e;
    }
  }

  List<HandInFile> files() {
    return files;
  }

  /** The .arcade/project.json of each project from the workbench. */
  List<FileNode> projectFiles() {
    return projectFiles;
  }

  /** Does a path lie in an assignment's own file, under this folder of it or ""? */
  boolean isInAnAssignment(String path, String folder) {
    return assignments.stream().anyMatch(it -> path.startsWith(it + folder));
  }

  /** Adds the file with a hidden name, or all in such a folder. A zip among them stays whole. */
  void addHidden(String folder, String name) throws IOException {
    Optional<FileNode> hidden = folders.get(folder).child(name);
    if (hidden.isPresent()) {
      addAsItIs(new HandInFile(folder + name, hidden.get()));
    }
  }

  private void addAsItIs(HandInFile part) throws IOException {
    if (part.node().isFolder()) {
      folders.put(part.path() + "/", part.node());
      for (FileNode child : part.node().children()) {
        addAsItIs(new HandInFile(part.path() + "/" + child.name(), child));
      }
    } else {
      zips.count(part.node());
      files.add(part);
    }
  }

  List<UnopenedArchive> unopened() {
    return unopened;
  }

  /** The folders such as "Version 3" whose earlier versions were left out. */
  List<HandInFile> lastVersions() {
    return lastVersions;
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
    List<FileNode> children = withoutEarlierVersions(folder);
    addTypedName(folder.node());
    folder
        .node()
        .child(".arcade")
        .flatMap(it -> it.child("project.json"))
        .filter(it -> !it.isFolder())
        .ifPresent(projectFiles::add);
    if (AssignmentOpener.areOne(children)) {
      assignments.add(folder.path() + "/");
    }
    boolean isTrack = children.stream().anyMatch(it -> it.name().equals("arcade.cmd"));
    for (FileNode child : children) {
      // A link may lead to another's work.
      if (!child.isLink() && !(isTrack && child.name().matches("assets|docs|site|tools"))) {
        add(new HandInFile(folder.path() + "/" + child.name(), child), zipsDeep);
      }
    }
  }

  private List<FileNode> withoutEarlierVersions(HandInFile folder) throws IOException {
    List<FileNode> children = new ArrayList<>(folder.node().children());
    List<FileNode> versions =
        children.stream()
            .filter(it -> it.isFolder() && it.name().matches(VERSION))
            .sorted(Comparator.comparing(it -> -Integer.parseInt(it.name().replaceAll("\\D", ""))))
            .toList();
    if (versions.size() > 1) {
      lastVersions.add(
          new HandInFile(folder.path() + "/" + versions.get(0).name(), versions.get(0)));
      children.removeAll(versions.subList(1, versions.size()));
    }
    return children;
  }

  private void addTypedName(FileNode folder) throws IOException {
    AllWorkFile.typedNameIn(folder).ifPresent(typedNames::add);
    Optional<FileNode> file = folder.child(".arcade").flatMap(it -> it.child("student.txt"));
    if (file.isPresent() && !file.get().isFolder()) {
      try (InputStream bytes = file.get().open()) {
        TypedNames.nameIn(new String(bytes.readNBytes(MOST_BYTES_OF_A_NAME), UTF_8))
            .ifPresent(typedNames::add);
      } catch (ZipException | EOFException damaged) {
        return; // The game can be marked without it.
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
