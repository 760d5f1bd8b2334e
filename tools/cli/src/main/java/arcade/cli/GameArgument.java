package arcade.cli;

import arcade.exercises.assignment.Assignment;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.LooseProgram;
import arcade.marking.handin.OpenGame;
import arcade.marking.handin.UnusableHandInException;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.TrackException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/** Opens what a LESSON word names: a lesson, a copy, an assignment's starter, or a hand-in. */
final class GameArgument {
  private static final String JAVA_NAME = "(?U)([\\w$]+|\\w+-info)\\.java";

  private GameArgument() {}

  /** Says what had to be guessed, so that nobody takes the game for one that it is not. */
  static OpenGame open(String word, CommandSpec command) throws IOException {
    Optional<Assignment> named = AssignmentArgument.named(word);
    if (named.isPresent()) {
      return OpenGame.of(named.get(), named.get().starter(), "starter", Track.locate());
    }
    return open(word, Optional.empty(), command);
  }

  /** The same for a student's work. If files are missing, they are the assignment's starter's. */
  static OpenGame openWorkOn(Assignment assignment, String word, CommandSpec command)
      throws IOException {
    return open(word, Optional.of(assignment), command);
  }

  private static OpenGame open(String word, Optional<Assignment> assignment, CommandSpec command)
      throws IOException {
    Track track = Track.locate();
    if (!isHandIn(word, track)) {
      Program program = track.resolve(word);
      return OpenGame.inPlace(
          MineOption.confineUnlessOwn(program, track, command), originOf(program, track));
    }
    try {
      Optional<Assignment> begun =
          assignment.isPresent() ? assignment : AssignmentArgument.carriedBy(word);
      OpenGame game =
          begun
              .map(it -> new HandInOpener(track, it))
              .orElseGet(() -> new HandInOpener(track))
              .open(handInAt(Path.of(word)));
      PrintWriter err = command.commandLine().getErr();
      if (!game.borrowed().isEmpty()) {
        err.printf(
            "%s is not a whole game, so it was laid over a fresh copy of %s.%n",
            word, game.assembled().orElseThrow().origin().orElseThrow().label());
      }
      if (Files.isDirectory(Path.of(word)) && HandIn.isInADownload(Path.of(word))) {
        err.printf(
            "%s lies among hand-ins, so it is confined, and edits are not followed.%n", word);
      }
      game.doubts().forEach(doubt -> err.println(Terminal.plain(doubt)));
      err.flush();
      return game;
    } catch (UnusableHandInException e) {
      throw new TrackException(
          "%s is not a game's folder or zip. %s Name the folder that has pom.xml or src, or a file with a main."
              .formatted(word, Terminal.plain(e.getMessage())));
    }
  }

  /** In a school's download, the files beside a source are other students'. */
  private static HandIn handInAt(Path path) throws IOException {
    Optional<LooseProgram> loose =
        HandIn.isInADownload(path) ? Optional.empty() : LooseProgram.at(path);
    return loose.isPresent() ? loose.get().asHandIn() : HandIn.at(path);
  }

  /**
   * Does it need opening as marking does? A whole copy does not, unless it lies in a school's
   * download, or a source has a name such as "Ufo (1).java".
   */
  private static boolean isHandIn(String word, Track track) {
    try {
      Path path = Path.of(word);
      if (word.matches("(\\d{1,4}(\\.\\d{1,4})?)?") || !Files.exists(path)) {
        return false;
      }
      Path sources = path.resolve("src/main/java");
      return HandIn.isInADownload(path)
          || !Files.isRegularFile(path.resolve("pom.xml"))
          || !Files.isRegularFile(sources.resolve(Lesson.SKETCH_FILE)) && !isConsole(path, track)
          || Sources.under(sources).stream()
              .anyMatch(file -> !file.getFileName().toString().matches(JAVA_NAME));
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }

  /** A few files of a lesson's game may well have nothing of Processing's in them. */
  private static boolean isConsole(Path folder, Track track) {
    return Lesson.isConsole(folder)
        && originOf(Lesson.copyAt(folder).game(), track)
            .map(origin -> origin.lesson().isConsole())
            .orElse(true);
  }

  /** A copy still plays if its lesson is not in this track. */
  private static Optional<Program> originOf(Program program, Track track) {
    try {
      return program.lesson().origin().isPresent() ? track.before(program) : Optional.empty();
    } catch (TrackException noSuchLesson) {
      return Optional.empty();
    }
  }
}
