package arcade.benchmark;

import arcade.benchmark.Rounds.Series;
import arcade.exercises.Change;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;

/** How long arcade check and arcade mark take. */
record MarkingRows(Workshop shop) {
  private static final double CHECK_LIMIT = 5;
  private static final int STUDENTS = 30;

  /** One student in so many is also checked alone. */
  private static final int CHECK_EVERY = 5;

  private static final double FLAT_MEMORY = 1.25;
  private static final int LOAD_A_CORE = 3;

  /** One run of mark, and the rows that it wrote. */
  private record Marking(double seconds, double megabytes, List<String> rows) {}

  List<Row> check(Rounds rounds) throws IOException {
    for (Lesson lesson : shop.lessons()) {
      List<Change> solutions = solutionsOf(lesson);
      Lesson started = shop.copyOf(lesson, List.of());
      new FirstFrame(started);
      Series start = rounds.add(new CommandRows(shop).startOf(started.folder()));
      for (boolean solved : List.of(false, true)) {
        Path copy = shop.copyOf(lesson, solved ? solutions : List.of()).folder();
        Series check = rounds.add(() -> check(copy, solved ? solutions.size() : 0));
        String what = (solved ? "check solved, " : "check fresh, ") + Row.name(lesson);
        rounds.compare(what, check, "its start", start, "s", CHECK_LIMIT);
      }
    }
    return rounds.run();
  }

  /** Classes in the middle of the track. No two of their games are the same, or cached. */
  List<Row> mark() throws IOException {
    Lesson lesson = shop.lessons().get(shop.lessons().size() / 2);
    List<Change> solutions = solutionsOf(lesson);
    check(shop.copyOf(lesson, List.of()).folder(), 0); // The checks themselves are now compiled.
    double checks = 0;
    for (int student = 0; student < STUDENTS; student += CHECK_EVERY) {
      List<Change> answers = answersOf(student, solutions);
      checks += CHECK_EVERY * check(submit(lesson, shop.folder(), answers), answers.size());
    }
    Marking one = mark(lesson, STUDENTS);
    Marking ten = mark(lesson, 10 * STUDENTS);
    List<String> loaded = underLoad(() -> mark(lesson, STUDENTS)).rows;
    long same = loaded.stream().filter(one.rows::contains).count();
    String few = STUDENTS + " students";
    String many = "mark " + 10 * STUDENTS + " students";
    return List.of(
        new Row(
            "mark " + few + ", " + Row.name(lesson),
            one.seconds,
            STUDENTS + " checks",
            checks,
            "s",
            1),
        new Row(many, ten.seconds, few, one.seconds, "s", 11),
        new Row(many + ", memory", ten.megabytes, few, one.megabytes, "MB", FLAT_MEMORY),
        new Row("mark " + few + " under load", STUDENTS, "those the same", same, "rows", 1));
  }

  private Marking mark(Lesson lesson, int students) throws IOException {
    List<Change> solutions = solutionsOf(lesson);
    Path submissions = shop.folder();
    for (int student = 0; student < students; student++) {
      submit(lesson, submissions.resolve("student " + student), answersOf(student, solutions));
    }
    Path marks = shop.folder().resolve("marks.csv");
    Run run = shop.arcade("mark", lesson.name(), submissions, "--csv", marks);
    double seconds = run.succeed();
    String sheet = Files.readString(marks);
    for (int student = 0; student < students; student++) {
      int done = answersOf(student, solutions).size();
      if (!sheet.contains("\nstudent " + student + "," + done + ",")) {
        throw run.failure("did not give student " + student + " a mark of " + done);
      }
    }
    return new Marking(seconds, run.peakMegabytes(), sheet.lines().skip(1).toList());
  }

  private static Marking underLoad(IOSupplier<Marking> work) throws IOException {
    AtomicBoolean busy = new AtomicBoolean(true);
    for (int i = 0; i < LOAD_A_CORE * Runtime.getRuntime().availableProcessors(); i++) {
      new Thread(
              () -> {
                while (busy.get()) {
                  Thread.onSpinWait();
                }
              })
          .start();
    }
    try {
      return work.get();
    } finally {
      busy.set(false);
    }
  }

  /** A check that stopped early would be quick, so it has to find the right number done. */
  double check(Path copy, int done) throws IOException {
    Run run = shop.arcade("check", copy);
    double seconds = run.finish();
    if (!run.printed().contains("\n" + done + " of ")) {
      throw run.failure("did not find " + done + " exercises done");
    }
    return seconds;
  }

  private static Path submit(Lesson lesson, Path folder, List<Change> answers) throws IOException {
    Copy.write(lesson.game(), folder, answers);
    Path sketch = Lesson.copyAt(folder).game().sketchFile();
    Files.writeString(sketch, "// " + UUID.randomUUID() + "\n", StandardOpenOption.APPEND);
    return folder;
  }

  /** The bits of a student's number say which exercises are solved. */
  private static List<Change> answersOf(int student, List<Change> solutions) {
    return IntStream.range(0, solutions.size())
        .filter(exercise -> (student >> exercise & 1) == 1)
        .mapToObj(solutions::get)
        .toList();
  }

  static List<Change> solutionsOf(Lesson lesson) {
    return new Exercises(lesson).all().stream().map(Exercise::solution).toList();
  }
}
