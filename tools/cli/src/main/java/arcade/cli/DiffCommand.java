package arcade.cli;

import arcade.exercises.Edition;
import arcade.exercises.assignment.Assignment;
import arcade.marking.handin.OpenGame;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.diff.Diff;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diff", description = "Shows what changed from A to B, or from the one before A.")
final class DiffCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "A", description = Arcade.LESSON_HELP)
  private String first;

  @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "Another of the same.")
  private String second;

  @Option(names = "--stat", description = "Only counts the changed lines of each file.")
  private boolean stat;

  @Option(names = "--file", paramLabel = "NAME", description = "Only one file, such as Alien.java.")
  private String fileName;

  @Override
  public Integer call() throws IOException {
    Diff diff = compare();
    if (fileName != null) {
      diff = new Diff(diff.from(), diff.to(), named(diff.files()));
    }
    DiffPrinter printer = new DiffPrinter(Terminal.of(spec));
    printer.printSummary(diff);
    if (!stat) {
      printer.printChanges(diff);
    }
    return 0;
  }

  private Diff compare() throws IOException {
    try (OpenGame one = GameArgument.open(first, spec)) {
      if (second != null) {
        try (OpenGame other = GameArgument.open(second, spec)) {
          return Diff.between(one.program(), other.program());
        }
      }
      Optional<Assignment> assignment = AssignmentArgument.carriedBy(first);
      if (assignment.isPresent()) {
        try (OpenGame starter =
            OpenGame.of(assignment.get(), assignment.get().starter(), "starter", Track.locate())) {
          return Diff.between(starter.program(), one.program());
        }
      }
      Optional<Edition> fresh = one.madeFrom();
      if (fresh.isPresent()) {
        return Diff.since(fresh.get().program(), fresh.get().sources(), one.program());
      }
      String noneBefore =
          "Nothing comes before %s. Name two to compare, as in: %s diff 2 3"
              .formatted(one.program().label(), Track.COMMAND);
      Program before =
          Track.locate().before(one.program()).orElseThrow(() -> new TrackException(noneBefore));
      return Diff.between(before, one.program());
    }
  }

  private List<FileDiff> named(List<FileDiff> files) {
    String wanted = comparable(fileName);
    List<FileDiff> found =
        files.stream()
            .filter(
                file ->
                    Stream.of(file.name(), file.oldName())
                        .map(DiffCommand::comparable)
                        .anyMatch(name -> name.endsWith(wanted) || wanted.endsWith(name)))
            .toList();
    if (found.isEmpty()) {
      String names = files.stream().map(FileDiff::name).collect(Collectors.joining(", "));
      throw new TrackException("Neither has a file " + fileName + ". Choose from: " + names + ".");
    }
    return found;
  }

  /** Makes Alien, alien.java and game\Alien.java all end in the same way. */
  private static String comparable(String name) {
    return "/" + name.toLowerCase(Locale.ROOT).replace('\\', '/').replaceFirst("\\.java$", "");
  }
}
