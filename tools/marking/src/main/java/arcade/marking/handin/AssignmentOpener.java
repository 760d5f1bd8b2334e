package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import arcade.exercises.assignment.Assignment;
import arcade.exercises.assignment.AssignmentReader;
import arcade.track.TrackException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds an assignment in a zip or a folder, within the limits of a student's work. */
public final class AssignmentOpener {
  /** It may have been unpacked into a folder of its own name, and zipped again with that. */
  private static final int MOST_WRAPPERS = 3;

  /** How the workbench begins the names of an assignment's two files. */
  private static final String GIVEN_NAME = "(?is)(FOR.THE.CLASS|TEACHER.ONLY).*";

  private final ZipOpener zips;
  private final Map<String, byte[]> files = new TreeMap<>();
  private long size;

  private AssignmentOpener(ZipOpener zips) {
    this.zips = zips;
  }

  /** Throws a {@link TrackException} that says why, unless it is a sound assignment. */
  public static Assignment open(FileNode file) throws IOException {
    try (ZipOpener zips = ZipOpener.ofAnAssignment()) {
      AssignmentOpener opener = new AssignmentOpener(zips);
      FileNode top = opener.unwrap(file);
      if (top.child(Assignment.HEADER).isEmpty()) {
        throw new TrackException(
            "It is not an assignment, as it has no %s. Is it students' work? Choose the file that the workbench made for the teacher or for the class."
                .formatted(Assignment.HEADER));
      }
      opener.addAll(top, "");
      return AssignmentReader.read(opener.files);
    } catch (UnusableHandInException e) {
      throw new TrackException(e.getMessage());
    }
  }

  /** Is it meant as one? It may yet be damaged. */
  public static boolean isOne(FileNode file) throws IOException {
    try (ZipOpener zips = ZipOpener.ofAnAssignment()) {
      return areOne(new AssignmentOpener(zips).unwrap(file).children());
    } catch (UnusableHandInException noSoundZip) {
      return false;
    }
  }

  /** The same for what a folder holds. A student's may well hold notes with the header's name. */
  static boolean areOne(List<FileNode> nodes) {
    return nodes.stream()
        .map(FileNode::name)
        .toList()
        .containsAll(List.of(Assignment.HEADER, "starter"));
  }

  /** Does the name of an assignment's file, or of a folder round it, say who sent it? */
  static boolean isNamedAfterAStudent(FileNode file) throws IOException {
    if (SubmissionName.ofDownload(file.name()).isPresent()) {
      return true;
    }
    Student named = Student.of(file.name()).withoutVersion();
    String title;
    try {
      title = open(file).title();
    } catch (TrackException damagedOrWrapped) {
      title = "";
    }
    // A form adds " - " and the sender's name.
    return named.name().matches(GIVEN_NAME)
        ? named.name().split(" - ", -1).length > title.split(" - ", -1).length + 1
        : FolderClassifier.couldBeAPerson(named.name()) && !named.isCalled(title);
  }

  /** The one that a student's copy says that it began as. Marking must never go by this. */
  public static Optional<Assignment> carriedBy(FileNode copy) throws IOException {
    try (ZipOpener zips = ZipOpener.ofAnAssignment()) {
      Optional<FileNode> file = Optional.of(new AssignmentOpener(zips).unwrap(copy));
      for (String name : Assignment.PLACE_IN_COPY.split("/")) {
        file = file.flatMap(folder -> folder.child(name));
      }
      if (file.isEmpty()) {
        return Optional.empty();
      }
      zips.count(file.get());
      return Optional.of(open(file.get()));
    } catch (UnusableHandInException reportedWhenTheGameIsOpened) {
      return Optional.empty();
    }
  }

  private FileNode unwrap(FileNode file) throws IOException {
    FileNode top = file.isFolder() ? file : zips.open(file);
    for (int i = 0; i < MOST_WRAPPERS; i++) {
      List<FileNode> children = top.children();
      if (children.size() != 1 || !children.get(0).isFolder() || top.child(".arcade").isPresent()) {
        break;
      }
      top = children.get(0);
    }
    return top;
  }

  private void addAll(FileNode folder, String path) throws IOException {
    for (FileNode child : folder.children()) {
      // A link could bring any file of the user's along.
      if (!child.isLink() && child.isFolder()) {
        addAll(child, path + child.name() + "/");
      } else if (!child.isLink()) {
        add(child, path + child.name());
      }
    }
  }

  private void add(FileNode file, String path) throws IOException {
    zips.count(file);
    size += file.size();
    if (size > CopyLimits.MOST_UNPACKED || files.size() >= CopyLimits.MOST_FILES) {
      throw new TrackException("The assignment is too large. Ask for a smaller one.");
    }
    try (InputStream bytes = file.open()) {
      files.put(path, bytes.readAllBytes());
    }
  }
}
