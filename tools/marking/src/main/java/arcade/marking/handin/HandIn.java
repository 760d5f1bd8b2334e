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
  private final Student student;
  final List<HandInFile> parts = new ArrayList<>();
  final List<String> doubts = new ArrayList<>();

  /** The folders that it was found in, if it has only a name to go by. */
  final Set<String> classes = new TreeSet<>();

  HandIn(Student student) {
    this.student = student;
  }

  /** One folder, zip or file. In an unpacked download, it brings the same student's other files. */
  public static HandIn at(Path path) throws IOException {
    DiskNode named = new DiskNode(path);
    Optional<Student> student =
        SubmissionName.ofDownload(named.name()).map(SubmissionName::student);
    HandIn handIn = new HandIn(Student.of(named.name()));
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
