package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The files of all their work that came under one student's name, for the class's progress. */
public final class StudentsAnswers {
  private static final int MOST_ZIPS_DEEP = 3;
  private static final String NOT_ALL_WORK =
      "This is not a file of all work. Ask for the one that Download my work makes.";

  /**
   * @param path of a zip, a folder or a loose file, as the student sent it
   * @param student what it would be called by itself
   * @param owner the same for files that the school's ID or one folder or zip shows to be one
   *     student's. Others may be a namesake's
   * @param index the JSON of its answers; empty if there is a problem
   */
  public record AnswersFile(
      String path, Student student, String owner, byte[] index, String problem) {}

  private final HandIn whose;
  private final List<AnswersFile> files = new ArrayList<>();

  /** The student and the owner of the files that are being added. */
  private Student sender;

  private String owner = "";

  private StudentsAnswers(Student student) {
    sender = student;
    whose = new HandIn(student);
    whose.typedNames = new TreeSet<>();
  }

  /**
   * In order of name. Each folder holds what was dropped at one time. Hand-ins of one name stay
   * together, since a student sends this file again and again. The page, which reads the answers,
   * then parts those of namesakes.
   */
  public static List<StudentsAnswers> ofClass(List<FileNode> drops) throws IOException {
    List<StudentsAnswers> all = new ArrayList<>();
    for (FileNode drop : drops) {
      try (Roster roster = Roster.ofDropped(drop)) {
        for (HandIn handIn : roster.handIns()) {
          ownerOf(handIn, all).add(handIn);
        }
        roster.passedOver().forEach(name -> all.add(unusable(name, NOT_ALL_WORK)));
      } catch (TrackException | UnusableHandInException e) {
        String why = e instanceof TrackException ? NOT_ALL_WORK : e.getMessage();
        for (FileNode node : drop.children()) {
          if (node.name().equals(AllWorkFile.INDEX)) {
            HandIn loose = HandIn.of(node);
            loose.student = new Student(AllWorkFile.typedNameIn(drop).orElse(node.name()), "");
            ownerOf(loose, all).add(loose);
          } else {
            all.add(unusable(node.name(), why));
          }
        }
      }
    }
    all.forEach(it -> TypedNames.noteOtherNames(it.whose));
    all.sort(Comparator.comparing(StudentsAnswers::student, Student.BY_NAME));
    return all;
  }

  public Student student() {
    return whose.student;
  }

  /** There is at least one. */
  public List<AnswersFile> files() {
    return List.copyOf(files);
  }

  /** What is unsure about whose they are. */
  public List<String> doubts() {
    return whose.doubts();
  }

  private static StudentsAnswers unusable(String name, String why) {
    StudentsAnswers nobodys = new StudentsAnswers(new Student(name, ""));
    nobodys.refuse(name, why);
    return nobodys;
  }

  private static StudentsAnswers ownerOf(HandIn handIn, List<StudentsAnswers> all) {
    Student student = senderOf(handIn);
    List<StudentsAnswers> same =
        all.stream()
            .filter(it -> it.files.stream().allMatch(file -> file.student().mayBe(student)))
            .toList();
    if (same.size() == 1 && !FolderClassifier.isAProject(student.name())) {
      return same.get(0);
    }
    all.add(
        new StudentsAnswers(
            FolderClassifier.isAProject(student.name()) ? handIn.student : student));
    return all.get(all.size() - 1);
  }

  private static Student senderOf(HandIn handIn) {
    return handIn.asTyped.orElse(handIn.student.withoutVersion());
  }

  private void add(HandIn handIn) throws IOException {
    sender = senderOf(handIn);
    whose.typedNames.addAll(handIn.typedNames);
    whose.mayBeAnonymous |= handIn.mayBeAnonymous;
    Set<String> classes = handIn.classes;
    if (classes.size() > 1) {
      whose.doubts.add("This name is in " + String.join(" and ", classes) + ".");
    }
    for (HandInFile part : handIn.parts) {
      int before = files.size();
      owner = sender.id().isEmpty() ? "part " + before : "ID " + sender.id();
      try (ZipOpener zips = ZipOpener.ofAllWork()) {
        search(part, handIn, zips, 0);
      }
      if (files.size() == before) {
        refuse(handIn.withoutHiddenName(part.path()), NOT_ALL_WORK);
      }
    }
  }

  /** Goes into every folder and zip, except for the projects beside an index. */
  private void search(HandInFile file, HandIn handIn, ZipOpener zips, int zipsDeep) {
    FileNode node = file.node();
    String path = handIn.withoutHiddenName(file.path());
    try {
      if (node.isFolder() || node.isZip() && zipsDeep < MOST_ZIPS_DEEP) {
        FileNode folder = node.isFolder() ? node : zips.open(node);
        FileNode index = folder.child(AllWorkFile.INDEX).filter(it -> !it.isFolder()).orElse(null);
        if (index != null) {
          read(path, index, zips);
          return;
        }
        for (FileNode child : folder.children()) {
          HandInFile inner = new HandInFile(file.path() + "/" + child.name(), child);
          search(inner, handIn, zips, zipsDeep + (node.isFolder() ? 0 : 1));
        }
      } else if (file.name().equals(AllWorkFile.INDEX)) {
        read(path, node, zips);
      } else if (node.isOtherArchive()) {
        refuse(path, "Only a zip can be opened. Unpack this one, and drop its folder.");
      }
    } catch (IOException e) {
      refuse(path, e.getMessage());
    }
  }

  private void read(String path, FileNode index, ZipOpener zips) throws IOException {
    if (index.size() > AllWorkFile.LARGEST_INDEX) {
      long most = AllWorkFile.LARGEST_INDEX / CopyLimits.MB;
      refuse(path, "Its answers are too large: over " + most + " MB.");
    } else {
      zips.count(index);
      files.add(new AnswersFile(path, sender, owner, AllWorkFile.bytesOf(index), ""));
    }
  }

  private void refuse(String path, String why) {
    files.add(new AnswersFile(path, sender, owner, new byte[0], why));
  }
}
