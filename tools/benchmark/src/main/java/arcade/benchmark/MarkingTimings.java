package arcade.benchmark;

import arcade.exercises.AnswerDiff;
import arcade.exercises.Copy;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** How long arcade mark takes for one class and for ten, and how much memory. */
final class MarkingTimings {
  static final int STUDENTS = 30;

  /** One student in so many is also checked alone. */
  private static final int CHECK_EVERY = 5;

  record MarkingCost(double seconds, double megabytes) {
    /** Holds ten classes against one. */
    List<ResultRow> rowsAgainst(MarkingCost one, String what) {
      String few = STUDENTS + " students";
      return List.of(
          new ResultRow(what, seconds, few, one.seconds, "s", 11),
          new ResultRow(what + ", memory", megabytes, few, one.megabytes, "MB", 1.25));
    }
  }

  private final ScratchTrack scratch;
  private final Lesson lesson;
  private final List<AnswerDiff> solutions;

  MarkingTimings(ScratchTrack scratch, Lesson lesson) {
    this.scratch = scratch;
    this.lesson = lesson;
    solutions = ScratchTrack.solutionsOf(lesson);
  }

  List<ResultRow> measure() throws IOException {
    compileTheChecks();
    double checks = 0;
    for (int student = 0; student < STUDENTS; student += CHECK_EVERY) {
      Path copy = submit(student, scratch.newFolder());
      checks += CHECK_EVERY * scratch.check(copy, markOf(student));
    }
    MarkingCost one = mark(STUDENTS);
    List<ResultRow> rows = new ArrayList<>();
    String few = "mark " + STUDENTS + " students";
    rows.add(new ResultRow(few, one.seconds, STUDENTS + " checks", checks, "s", 1));
    rows.addAll(mark(10 * STUDENTS).rowsAgainst(one, "mark " + 10 * STUDENTS + " students"));
    return rows;
  }

  void compileTheChecks() throws IOException {
    scratch.check(scratch.copyOf(lesson, List.of()).folder(), 0);
  }

  /** A folder with a copy for each of "student 0" and the rest. */
  Path newClass(int students) throws IOException {
    Path submissions = scratch.newFolder();
    for (int student = 0; student < students; student++) {
      submit(student, submissions.resolve("student " + student));
    }
    return submissions;
  }

  int markOf(int student) {
    return answersOf(student).size();
  }

  MarkingCost mark(int students) throws IOException {
    Path submissions = newClass(students);
    Path marks = scratch.newFolder().resolve("marks.csv");
    TimedProcess process = scratch.arcade("mark", lesson.name(), submissions, "--csv", marks);
    double seconds = process.succeed();
    String sheet = Files.readString(marks);
    for (int student = 0; student < students; student++) {
      int done = markOf(student);
      if (!sheet.contains("\nstudent " + student + "," + done + ",")) {
        throw process.failure("did not give student " + student + " a mark of " + done);
      }
    }
    return new MarkingCost(seconds, process.peakMegabytes());
  }

  /** A unique comment keeps each student's game out of the cache. */
  private Path submit(int student, Path folder) throws IOException {
    Copy.write(lesson.game(), folder, answersOf(student));
    Path sketch = Lesson.copyAt(folder).game().sketchFile();
    Files.writeString(sketch, "// " + UUID.randomUUID() + "\n", StandardOpenOption.APPEND);
    return folder;
  }

  /** The bits of a student's number say which exercises are solved. */
  private List<AnswerDiff> answersOf(int student) {
    return IntStream.range(0, solutions.size())
        .filter(exercise -> (student >> exercise & 1) == 1)
        .mapToObj(solutions::get)
        .toList();
  }
}
