package arcade.marking.handin;

import arcade.marking.MarkedHandIn;
import arcade.marking.results.TeachersFiles;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOPredicate;

/** A class's hand-ins, one a student, out of a school's download or a folder of what was sent. */
public final class Roster implements AutoCloseable {
  private static final String WANTED =
      " the zip that you downloaded, or a folder that holds a folder or a zip for each student.";
  private static final int MOST_WRAPPERS = 5;

  private final ZipOpener zips = ZipOpener.ofAClass();
  private final IOPredicate<FileNode> isTeachers;
  private final Map<String, HandIn> handIns = new HashMap<>();
  private final List<String> passedOver = new ArrayList<>();

  private Roster(IOPredicate<FileNode> isTeachers) {
    this.isTeachers = isTeachers;
  }

  /** Reads a folder or a zip, without the teacher's sheets and reports, or these other files. */
  public static Roster read(Path place, IOPredicate<Path> isTeachers) throws IOException {
    FileNode top = new DiskNode(place);
    if (!Files.exists(place)) {
      throw new TrackException(place + " is not a folder or a zip. Name" + WANTED);
    }
    return read(
        top,
        place.toString(),
        "Name",
        node ->
            node instanceof DiskNode disk && isTeachers.test(disk.path())
                || TeachersFiles.includes(node));
  }

  /**
   * Reads what was dropped on a page, which this folder holds. One zip or folder alone is the
   * class, unless it is one student's work.
   */
  public static Roster ofDropped(FileNode all) throws IOException {
    IOPredicate<FileNode> isTeachers = TeachersFiles::includes;
    List<FileNode> dropped = all.children();
    boolean isClass = dropped.size() == 1 && !new Roster(isTeachers).isOneHandIn(dropped.get(0));
    return isClass
        ? read(dropped.get(0), dropped.get(0).name(), "Drop", isTeachers)
        : read(all, "What was dropped", "Drop", isTeachers);
  }

  private boolean isOneHandIn(FileNode node) throws IOException {
    if (SubmissionName.ofDownload(node.name()).isPresent() || !node.isFolder() && !node.isZip()) {
      return SubmissionName.of(node).isPresent();
    }
    try (ZipOpener peek = ZipOpener.ofAClass()) {
      List<FileNode> nodes = childrenOf(node, peek);
      String name = SubmissionName.plain(node.name()).student().name();
      return FolderClassifier.areOneGame(nodes)
          || studentsIn(nodes) == 1 && !FolderClassifier.isOnlyAClass(name);
    }
  }

  /**
   * @param place what a message calls it
   * @param verb how a teacher gives another
   */
  private static Roster read(
      FileNode top, String place, String verb, IOPredicate<FileNode> isTeachers)
      throws IOException {
    String cure = " " + verb + WANTED;
    if (!top.isFolder() && !top.isZip()) {
      throw new TrackException(place + " is not a folder or a zip." + cure);
    }
    Roster roster = new Roster(isTeachers);
    try {
      List<FileNode> nodes = roster.childrenOf(top, roster.zips);
      if (AssignmentOpener.areOne(nodes)) {
        throw new TrackException(place + " is an assignment, and no work on it." + cure);
      } else if (FolderClassifier.areOneGame(nodes)) {
        throw new TrackException(place + " is one student's game." + cure);
      }
      boolean isTeams = top.name().equals(SubmissionName.TEAMS_SUBMITTED);
      roster.addAll(nodes, isTeams ? List.of(top.name()) : List.of());
      roster.handIns.values().forEach(HandInContents::survey);
      roster.passOverAssignments();
      if (roster.handIns.isEmpty()) {
        throw new TrackException(place + " holds no submissions." + cure);
      }
      TypedNames.apply(roster.handIns.values());
      roster.noteNamesakes();
      roster.noteUnsureClasses();
      return roster;
    } catch (IOException | RuntimeException e) {
      roster.close();
      throw e;
    }
  }

  /** In order of name. */
  public List<HandIn> handIns() {
    return handIns.values().stream()
        .sorted(Comparator.comparing(HandIn::student, Student.BY_NAME))
        .toList();
  }

  /** The loose files whose names fit no student, and an assignment's own that nobody sent. */
  public List<String> passedOver() {
    return List.copyOf(passedOver);
  }

  /** The one student with this ID or name, or failing that this part of a name. */
  public HandIn named(String word) {
    Student wanted = Student.of(word);
    List<HandIn> found =
        handIns().stream()
            .filter(
                it ->
                    it.student().toString().equals(word)
                        || !word.isEmpty() && it.student().id().equals(word)
                        || it.student().equals(wanted))
            .toList();
    if (found.isEmpty()) {
      found = handIns().stream().filter(it -> it.student().isCalled(word)).toList();
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    List<Student> all = handIns().stream().map(HandIn::student).toList();
    List<Student> alike = all.stream().filter(it -> it.resembles(word)).toList();
    throw new TrackException(
        "%s is called \"%s\". Give the name or the ID of one of: %s."
            .formatted(
                found.isEmpty() ? "No student" : "More than one student",
                word,
                String.join(
                    ", ",
                    (alike.isEmpty() ? all : alike).stream().map(Student::toString).toList())));
  }

  @Override
  public void close() throws IOException {
    zips.close();
  }

  /** Takes all that is in one folder or zip, which lies in these others. */
  private void addAll(List<FileNode> nodes, List<String> wrappers) throws IOException {
    boolean alone = studentsIn(nodes) == 1;
    String wrapper = wrappers.isEmpty() ? "" : wrappers.get(wrappers.size() - 1);
    boolean isTeams = wrapper.equals(SubmissionName.TEAMS_SUBMITTED);
    for (FileNode node : SubmissionName.inOrderOfUpload(nodes)) {
      Optional<Student> student = SubmissionName.of(node).map(SubmissionName::student);
      if (student.isEmpty()) {
        passedOver.add(node.name());
      } else if (node.name().equals(SubmissionName.TEAMS_DRAFTS) && hasTeamsFolder(nodes)) {
        continue;
      } else if (!isTeams && holdsAClass(node, alone, wrappers.size())) {
        List<String> deeper = new ArrayList<>(wrappers);
        deeper.add(student.get().name());
        addAll(childrenOf(node, zips), deeper);
      } else {
        add(node, student.get(), wrapper);
      }
    }
  }

  private void add(FileNode node, Student student, String wrapper) {
    String folder = wrapper.isEmpty() ? "" : wrapper + "/";
    // Two classes may each have a my-lesson3.zip. Canvas's anonymous IDs can differ only in case.
    String key =
        (FolderClassifier.isAProject(student.name()) && student.id().isEmpty() ? folder : "")
            + student.name().toLowerCase(Locale.ROOT)
            + "/"
            + student.id();
    HandIn handIn = handIns.computeIfAbsent(key, unused -> new HandIn(student));
    handIn.add(node);
    handIn.folder = folder;
    if (!wrapper.isEmpty() && student.id().isEmpty()) {
      handIn.classes.add(wrapper);
    }
  }

  private static boolean hasTeamsFolder(List<FileNode> nodes) {
    return nodes.stream().anyMatch(it -> it.name().equals(SubmissionName.TEAMS_SUBMITTED));
  }

  /** A zip beside its unpacked folder counts once. */
  private static long studentsIn(List<FileNode> nodes) {
    return nodes.stream()
        .flatMap(it -> SubmissionName.of(it).stream())
        .map(SubmissionName::student)
        .distinct()
        .count();
  }

  /**
   * Is it a class's folder, and not one student's? Canvas's, Moodle's or Teams' download always is.
   * A folder of plain names is if it is alone, or is named like a class.
   */
  private boolean holdsAClass(FileNode node, boolean alone, int wrappers) throws IOException {
    if (wrappers == MOST_WRAPPERS
        || !node.isFolder() && !node.isZip()
        || SubmissionName.ofDownload(node.name()).isPresent()) {
      return false;
    }
    try (ZipOpener peek =
        alone || !(node instanceof ZipNode) ? ZipOpener.ofAClass() : ZipOpener.ofAStudent()) {
      List<FileNode> nodes = childrenOf(node, peek);
      long downloaded =
          nodes.stream()
              .filter(FileNode::mayHoldCode)
              .flatMap(it -> SubmissionName.ofDownload(it.name()).stream())
              .map(SubmissionName::student)
              .distinct()
              .count();
      String name = SubmissionName.plain(node.name()).student().name();
      if (downloaded > (alone ? 0 : 1)
          || name.equals(SubmissionName.TEAMS_SUBMITTED)
          || alone && hasTeamsFolder(nodes)) {
        return true;
      }
      if (!alone && !FolderClassifier.isOnlyAClass(name) || FolderClassifier.areOneGame(nodes)) {
        return false;
      }
      List<FileNode> labelled =
          nodes.stream().filter(it -> SubmissionName.of(it).isPresent()).toList();
      return studentsIn(labelled) == 1
          ? holdsAClass(labelled.get(0), true, wrappers + 1)
          : areOfSeveralStudents(name, labelled);
    } catch (UnusableHandInException reportedInItsRow) {
      return false;
    }
  }

  private static boolean areOfSeveralStudents(String folder, List<FileNode> nodes) {
    List<FileNode> zips = nodes.stream().filter(FileNode::isZip).toList();
    List<String> typed =
        zips.stream().flatMap(it -> HandInContents.typedNamesIn(List.of(it)).stream()).toList();
    if (typed.size() == nodes.size()
        && typed.stream().allMatch(new Student(folder, "")::mayBeCalled)) {
      return false;
    }
    return typed.stream().distinct().count() > 1
        || zips.size() > 1 && FolderClassifier.areNumberedByDrive(folder, zips)
        || FolderClassifier.areAClass(folder, nodes);
  }

  private void passOverAssignments() throws IOException {
    for (HandIn handIn : handIns()) {
      FileNode file = handIn.parts.get(0).node();
      if (handIn.isOnlyAnAssignment && !AssignmentOpener.isNamedAfterAStudent(file)) {
        handIns.values().remove(handIn);
        passedOver.add(file.name() + " (the assignment's own file)");
      }
    }
  }

  /** A browser saves a second Ana.zip as Ana (1).zip, whichever Ana it is from. */
  private void noteNamesakes() {
    Map<List<Integer>, List<HandIn>> byLetters =
        handIns().stream()
            .filter(it -> !FolderClassifier.isAProject(it.student().withoutVersion().name()))
            .collect(Collectors.groupingBy(it -> it.student().withoutVersion().letters()));
    for (List<HandIn> alike : byLetters.values()) {
      for (HandIn one : alike) {
        alike.stream()
            .map(HandIn::student)
            .filter(other -> !other.equals(one.student()))
            .filter(other -> other.id().isEmpty() || one.student().id().isEmpty())
            .filter(other -> other.withoutVersion().isCalled(one.student().withoutVersion().name()))
            .limit(3)
            .forEach(other -> one.doubts.add("This may be the same student as " + other + "."));
      }
    }
  }

  private void noteUnsureClasses() {
    for (HandIn handIn : handIns.values()) {
      String classes = String.join(" and ", handIn.classes);
      if (handIn.classes.size() > 1) {
        handIn.doubts.add(
            "%s This name is in %s. Rename one, or put both in one folder."
                .formatted(MarkedHandIn.NOT_MARKED, classes));
      } else if (handIns.size() == 2 && FolderClassifier.isLikeAName(classes)) {
        handIn.doubts.add(
            classes
                + " was taken for a class of two. If it is one student, leave one version in it.");
      }
    }
  }

  private List<FileNode> childrenOf(FileNode node, ZipOpener opener) throws IOException {
    List<FileNode> nodes = new ArrayList<>();
    for (FileNode child : (node.isZip() ? opener.open(node) : node).children()) {
      if (child instanceof ZipNode || !isTeachers.test(child)) {
        nodes.add(child);
      }
    }
    return nodes;
  }
}
