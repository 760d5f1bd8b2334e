package arcade.cli;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.CheckSuite.Check;
import arcade.exercises.Exercises;
import arcade.marking.MarkedHandIn;
import arcade.marking.Marker;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.Roster;
import arcade.marking.results.ClassReport;
import arcade.marking.results.Gradebook;
import arcade.marking.results.MarkRow;
import arcade.marking.results.MarkSheet;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.output.Output;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "mark",
    description = "Checks a whole class's copies, and writes a spreadsheet of marks.",
    footer =
        "%nMarking runs the students' code, and stops it before it uses files outside a scratch"
            + " folder, the network, other programs or reflection. That is done inside Java, and does not"
            + " limit disk space. The teacher's guide has the rest.")
final class MarkCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "LESSON", description = "A number (3) or a module's name.")
  private String lessonWord;

  @Parameters(
      index = "1",
      paramLabel = "CLASS",
      description = "The zip from Canvas or Moodle, or a folder of what the students sent.")
  private Path place;

  @Option(
      names = "--csv",
      required = true,
      paramLabel = "FILE",
      description = "Where the marks go: a row a student, and a column an exercise.")
  private Path csv;

  @Option(
      names = "--report",
      paramLabel = "FOLDER",
      description = "Writes a page for the class, and one to hand back to each student.")
  private Path reportFolder;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Fills a copy of the sheet that Canvas or Moodle exported.")
  private Path gradebookFile;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The assignment to fill in Canvas's sheet, if its name does not tell.")
  private String column;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      description = "Marks one student, by name or ID, and keeps the other rows.")
  private String only;

  @Option(
      names = "--checks",
      paramLabel = "FOLDER",
      description = "Uses your own JUnit tests in place of the exercises, a column a class.")
  private Path ownChecks;

  private MarkSheet marks;
  private Output marksOutput;
  private Gradebook gradebook;
  private Output gradebookOutput;
  private ClassReport report;
  private int marked;

  @Override
  public Integer call() throws IOException {
    Track track = Track.locate();
    Program named = track.resolve(lessonWord);
    Lesson lesson =
        (named.lesson().origin().isPresent() ? track.before(named).orElse(named) : named).lesson();
    Exercises exercises = new Exercises(lesson);
    CheckSuite checks =
        ownChecks == null ? CheckSuite.of(exercises) : CheckSuite.in(ownChecks, exercises);
    try (Roster roster = Roster.read(place, this::isTeachers);
        Outputs outputs = new Outputs()) {
      List<HandIn> handIns = only == null ? roster.handIns() : List.of(roster.named(only));
      refuseToWriteInto(roster);
      prepare(outputs, lesson, checks.all().stream().map(Check::title).toList());
      Marker marker = new Marker(track, new CheckRunner(checks, report != null));
      int count = handIns.size();
      say(
          "Marking %s for %s. This runs the students' code.",
          count == 1 ? "1 submission" : count + " submissions", lesson.name());
      List<String> unfilled;
      try {
        marker.mark(handIns, result -> take(result, count));
        unfilled = draft();
      } catch (IOException | UncheckedIOException | TrackException e) {
        say("No marks were written.");
        throw e;
      }
      commit();
      printList("Passed over, as nothing says whose they are:", roster.passedOver());
      printList("In the gradebook:", unfilled);
      printList(
          "Look at:",
          marks.rows().stream()
              .filter(row -> row.isNew() && !row.lookAt().isEmpty())
              .map(row -> row.student() + ": " + row.lookAt())
              .toList());
    }
    return 0;
  }

  /** The teacher's own files may lie among the hand-ins. */
  private boolean isTeachers(Path entry) throws IOException {
    for (Path own : Stream.of(csv, gradebookFile, ownChecks).filter(Objects::nonNull).toList()) {
      if (Outputs.isWithin(entry, own)) {
        return true;
      }
    }
    boolean isSheet =
        entry.toString().endsWith(".csv") && Files.isReadable(entry) && Files.isRegularFile(entry);
    return ClassReport.isOne(entry)
        || isSheet
            && (MarkSheet.KIND.recognises().test(entry) || Gradebook.KIND.recognises().test(entry));
  }

  private void refuseToWriteInto(Roster roster) throws IOException {
    for (Path output : Stream.of(csv, reportFolder).filter(Objects::nonNull).toList()) {
      for (HandIn handIn : roster.handIns()) {
        if (handIn.holds(output)) {
          throw new TrackException(
              "Writing %s would change the work of %s. Choose another place."
                  .formatted(output, handIn.student()));
        }
      }
    }
  }

  /** Whatever can be refused is refused before the long wait. */
  private void prepare(Outputs outputs, Lesson lesson, List<String> titles) throws IOException {
    if (gradebookFile != null) {
      outputs.protect(gradebookFile, "the gradebook");
      gradebook = Gradebook.read(gradebookFile, lesson, Optional.ofNullable(column), titles.size());
    } else if (column != null) {
      throw new TrackException("--column names a column of the gradebook, so add --gradebook.");
    }
    marksOutput = outputs.file(csv, MarkSheet.KIND);
    marks = only == null ? MarkSheet.empty(titles) : MarkSheet.read(csv, titles);
    if (gradebook != null) {
      gradebookOutput = outputs.file(Gradebook.copyOf(gradebookFile, csv), Gradebook.KIND);
    }
    if (reportFolder != null) {
      report = new ClassReport(reportFolder, lesson, marks, outputs);
    }
  }

  private void take(MarkedHandIn result, int count) throws IOException {
    MarkRow row = marks.put(result);
    if (report != null) {
      Optional<String> name =
          Optional.ofNullable(gradebook).flatMap(it -> it.nameOf(row.student()));
      report.add(row, name.orElse(row.student().name()), result);
    }
    say(
        "[%s/%s] %s: %s of %s done%s",
        ++marked,
        count,
        result.student().name(),
        result.done(),
        result.verdicts().size(),
        result.hasOneCause() ? ". " + result.verdicts().get(0).reason().replace('\n', ' ') : "");
  }

  /** Returns what there is to say about the gradebook. */
  private List<String> draft() throws IOException {
    marks.write(marksOutput.draft());
    if (report != null) {
      report.finish();
    }
    if (gradebook == null) {
      return List.of();
    }
    List<String> notes = gradebook.fill(marks, only != null);
    gradebook.write(gradebookOutput.draft());
    return notes;
  }

  private void commit() throws IOException {
    say("The marks are in %s.%s", csv, kept(marksOutput.commit()));
    if (report != null) {
      report.commit();
      say("The report starts at %s.", report.frontPage());
    }
    if (gradebook != null) {
      String kept = kept(gradebookOutput.commit());
      say(
          "Upload %s. It has the marks in %s.%s",
          Gradebook.copyOf(gradebookFile, csv), gradebook.place(), kept);
    }
  }

  private static String kept(Optional<Path> earlier) {
    return earlier.map(file -> " The earlier file is now " + file + ".").orElse("");
  }

  private void printList(String heading, List<String> lines) {
    if (!lines.isEmpty()) {
      say("");
      say(heading);
      lines.forEach(line -> say("  %s", line));
    }
  }

  private void say(String sentence, Object... values) {
    spec.commandLine().getOut().println(Terminal.plain(sentence.formatted(values)));
    spec.commandLine().getOut().flush();
  }
}
