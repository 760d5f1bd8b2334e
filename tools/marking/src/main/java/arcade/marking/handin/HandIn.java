package arcade.marking.handin;

import arcade.track.output.Outputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** All that one student sent: folders, zips and loose files. */
public final class HandIn {
  Student student;
  final List<HandInFile> parts = new ArrayList<>();
  final List<String> doubts = new ArrayList<>();

  /** The folders that it was found in, if it has only a name to go by. */
  final Set<String> classes = new TreeSet<>();

  /** The folder that it was found in and a slash, or nothing at the top. */
  String folder = "";

  /** What was typed as the student's name in the workbench. Anybody can type anything. */
  Set<String> typedNames = Set.of();

  /** Who it is from, if only what they typed says so. A namesake does not change this. */
  Optional<Student> asTyped = Optional.empty();

  boolean mayBeAnonymous;

  /** Whether it holds an assignment's own file, and nothing else. */
  boolean isOnlyAnAssignment;

  HandIn(Student student) {
    this.student = student;
  }

  /** One folder, zip or file. In an unpacked download, it brings the same student's other files. */
  public static HandIn at(Path path) throws IOException {
    DiskNode named = new DiskNode(path);
    Optional<Student> student =
        SubmissionName.ofDownload(named.name()).map(SubmissionName::student);
    boolean isSources = named.name().equals("src");
    String name = isSources ? new DiskNode(named.path().getParent()).name() : named.name();
    HandIn handIn = new HandIn(Student.of(name));
    if (student.isEmpty()) {
      handIn.add(named);
      return handIn;
    }
    for (FileNode node :
        SubmissionName.inOrderOfUpload(new DiskNode(named.path().getParent()).children())) {
      if (SubmissionName.ofDownload(node.name()).map(SubmissionName::student).equals(student)) {
        handIn.add(node);
      }
    }
    return handIn;
  }

  /** One folder, zip or file by itself. */
  public static HandIn of(FileNode node) {
    HandIn handIn = new HandIn(Student.of(node.name()));
    handIn.parts.add(new HandInFile(node.name(), node));
    return handIn;
  }

  /** For a late hand-in: the one of these that is surely the same student's. It lends its ID. */
  public Optional<HandIn> replaceOneOf(List<HandIn> earlier) {
    List<HandIn> same = earlier.stream().filter(it -> it.student.equals(student)).toList();
    if (same.isEmpty()) {
      same = earlier.stream().filter(it -> it.student.mayBe(student)).toList();
    }
    if (same.size() != 1) {
      return Optional.empty();
    }
    student = same.get(0).student.id().isEmpty() ? student : same.get(0).student;
    return Optional.of(same.get(0));
  }

  /** For a class from which one has been left out: whoever has no namesake now gets a grade. */
  public static void restoreNames(List<HandIn> rest) {
    TypedNames.restoreNames(rest);
  }

  /** Does this path lie in what Canvas, Moodle or Teams gave? Then it is not the user's own. */
  public static boolean isInADownload(Path path) {
    for (Path part : path.toAbsolutePath().normalize()) {
      if (SubmissionName.isASchoolsFolder(part.toString())) {
        return true;
      }
    }
    return false;
  }

  /** Adds a file or a folder under the name that the student gave it. */
  void add(FileNode node) {
    String given = SubmissionName.of(node).map(SubmissionName::file).orElse("");
    parts.add(new HandInFile(given.isEmpty() ? node.name() : given, node));
  }

  public Student student() {
    return student;
  }

  /** What is unsure about whose it is. This may name another student. */
  public List<String> doubts() {
    return List.copyOf(doubts);
  }

  /** The name of its file or folder, if only the student's own word says whose it is. */
  public Optional<String> fileIfNamedAsTyped() {
    return Optional.of(folder + parts.get(0).path()).filter(it -> asTyped.isPresent());
  }

  /** For a text that may quote a file such as "my-sea - Ana Li.zip" under anonymous marking. */
  public String withoutHiddenName(String text) {
    if (!mayBeAnonymous) {
      return text;
    }
    String hidden = text.replaceAll("(?i) - [^/]{1,150}?(?=( ?\\(\\d+\\))?\\.zip)", "");
    for (String name : typedNames) {
      hidden = hidden.replace(" - " + name, "");
    }
    return hidden;
  }

  /** Would a file written here change the student's work? */
  public boolean holds(Path file) throws IOException {
    for (HandInFile part : parts) {
      if (part.node() instanceof DiskNode disk && Outputs.isWithin(file, disk.path())) {
        return true;
      }
    }
    return false;
  }
}
