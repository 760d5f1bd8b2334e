package arcade.cli;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.exercises.Copy;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.marking.Coursework;
import arcade.marking.KnownCodeReader;
import arcade.marking.MarkedHandIn;
import arcade.marking.Marker;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.Roster;
import arcade.marking.results.MarkRow;
import arcade.marking.results.MarkScheme;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "mark",
    description = "Checks a whole class's copies, and writes a spreadsheet of marks.",
    footer =
        "%nMarking runs the students' code, and stops it before it uses files outside a scratch"
            + " folder, the network, other programs or reflection. That is done inside Java."
            + " Reference, in the book, has the rest.")
final class MarkCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "LESSON",
      description = "A number (3), a module's name, or an assignment's file.")
  private String lessonWord;

  @Parameters(
      index = "1",
      paramLabel = "CLASS",
      description =
          "The zip from Canvas, Moodle, Teams or Drive, or a folder of what the students sent.")
  private Path place;

  @Mixin private MarkOutputs files;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      description = "Marks one student, by name or ID, and keeps the other rows.")
  private String only;

  @Option(
      names = "--refresh",
      description = "Marks nobody, and takes your changes to the marks into the other files.")
  private boolean refresh;

  @Option(
      names = "--checks",
      paramLabel = "FOLDER",
      description = "Uses your own JUnit tests in place of the exercises, a column a class.")
  private Path ownChecks;

  private Path assignmentFile;
  private Terminal terminal;
  private int marked;

  @Override
  public Integer call() throws IOException {
    terminal = Terminal.of(spec);
    Track track = Track.locate();
    CheckSuite checks = checksOf(track);
    Coursework work = Coursework.of(checks);
    String label = checks.assignment().map(Assignment::label).orElse(work.name());
    boolean isWholeClass = only == null && !refresh;
    try (Roster roster = Roster.read(place, this::isTeachers);
        Outputs outputs = new Outputs()) {
      List<HandIn> handIns = chosenFrom(roster);
      files.refuseToWriteInto(roster);
      files.prepare(
          outputs,
          work,
          MarkScheme.of(checks),
          () -> KnownCodeReader.read(track, checks),
          Optional.of(roster).filter(it -> isWholeClass));
      Marker marker = new Marker(track, new CheckRunner(checks, files.hasReport()));
      int count = handIns.size();
      if (count > 0) {
        terminal.printLine(
            "Marking %s for %s. This runs the students' code.",
            count == 1 ? "1 submission" : count + " submissions", label);
      }
      List<String> unfilled;
      try {
        marker.mark(handIns, result -> addResult(result, count));
        unfilled = files.draft(only != null);
      } catch (IOException | UncheckedIOException | TrackException e) {
        terminal.printLine("No marks were written.");
        throw e;
      }
      files.commit(terminal);
      checks
          .assignment()
          .flatMap(Assignment::missingChecksNote)
          .ifPresent(it -> terminal.printLine("%s", it));
      printList("Passed over, as nothing says whose they are:", roster.passedOver());
      printList(
          "Named by what the student typed, as nothing else says whose they are:",
          handIns.stream()
              .flatMap(
                  it -> it.fileIfNamedAsTyped().map(file -> it.student() + ": " + file).stream())
              .toList());
      printList(
          "Not among these hand-ins, but kept for what you wrote in their rows:",
          files.rows().stream()
              .filter(row -> isWholeClass && !row.isNew())
              .map(row -> row.student().toString())
              .toList());
      printList("In the gradebook:", unfilled);
      printList(
          "Look at:",
          files.rows().stream()
              .filter(row -> row.isNew() && !row.lookAt().isEmpty())
              .map(row -> row.student() + ": " + row.lookAt())
              .toList());
    }
    return 0;
  }

  private CheckSuite checksOf(Track track) throws IOException {
    Optional<Assignment> assignment = AssignmentArgument.inPlaceOfLesson(lessonWord);
    if (assignment.isPresent() && ownChecks != null) {
      throw new TrackException("An assignment has its own checks. Leave out --checks.");
    } else if (assignment.isPresent()) {
      assignmentFile = Path.of(lessonWord);
      return CheckSuite.of(assignment.get(), Copy.baseOf(assignment.get(), track));
    }
    Program named = track.resolve(lessonWord);
    if (AssignmentArgument.isCopyOfOne(named.lesson().folder())) {
      throw new TrackException(
          lessonWord + " is a copy of an assignment. Name the assignment's own file instead.");
    }
    Lesson lesson =
        (named.lesson().origin().isPresent() ? track.before(named).orElse(named) : named).lesson();
    Exercises exercises = new Exercises(lesson);
    return ownChecks == null ? CheckSuite.ofAny(exercises) : CheckSuite.in(ownChecks, exercises);
  }

  private List<HandIn> chosenFrom(Roster roster) {
    if (only != null) {
      return List.of(roster.named(only));
    } else if (refresh) {
      files.requireEarlierMarks();
      return List.of();
    }
    return roster.handIns();
  }

  private boolean isTeachers(Path entry) throws IOException {
    Path checks = ownChecks == null ? assignmentFile : ownChecks;
    return checks != null && Outputs.isWithin(entry, checks) || files.includes(entry);
  }

  private void addResult(MarkedHandIn result, int count) throws IOException {
    MarkRow row = files.add(result);
    String found =
        result.verdicts().isEmpty()
            ? result.wasPlayed() ? "compiles" : "cannot be played"
            : result.isJudged()
                ? result.done() + " of " + result.verdicts().size() + " done"
                : "Not marked";
    terminal.printLine(
        "[%s/%s] %s: %s%s%s",
        ++marked,
        count,
        result.student().name(),
        found,
        row.review().mark().isEmpty() ? "" : " (your mark: " + row.done() + ")",
        result.hasOneCause() ? ". " + result.verdicts().get(0).reason().replace('\n', ' ') : "");
  }

  private void printList(String heading, List<String> lines) {
    if (!lines.isEmpty()) {
      terminal.printLine("");
      terminal.printLine(heading);
      lines.forEach(line -> terminal.printLine("  %s", line));
    }
  }
}
