package arcade.cli;

import arcade.track.Lesson;
import arcade.track.OwnCopies;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** For a command that runs a copy's code: it confines a copy that may be somebody else's. */
final class MineOption {
  private static final String NAME = "--mine";

  @Option(
      names = NAME,
      description = "Says, once, that a game's folder is your own work, and need not be confined.")
  private boolean mine;

  /**
   * The program, confined where it lies unless it is the track's or the user's own game. Work on an
   * assignment is never that, since it began as somebody else's code.
   */
  static Program confineUnlessOwn(Program program, Track track, CommandSpec command)
      throws IOException {
    OptionSpec option = command.findOption(NAME);
    Lesson lesson = program.lesson();
    if (option == null || track.ownFolders().contains(lesson.folder())) {
      return program;
    }
    if (!lesson.isConsole() && !AssignmentArgument.isCopyOfOne(lesson.folder())) {
      if (Boolean.TRUE.equals(option.getValue())) {
        OwnCopies.add(lesson.folder());
        return program;
      } else if (OwnCopies.contains(lesson.folder())) {
        return program;
      }
    }
    return lesson.asHandedIn(safeAssets(lesson, track)).game();
  }

  /** Is it the user's own? A console program is confined even so, but its tests need not be. */
  boolean covers(Lesson lesson) throws IOException {
    return !lesson.confined()
        || lesson.isConsole()
            && !AssignmentArgument.isCopyOfOne(lesson.folder())
            && (mine || OwnCopies.contains(lesson.folder()));
  }

  /** Says why a game is confined where it lies, and what to do. For any other it says nothing. */
  static void explain(Program program, CommandSpec command) {
    Lesson lesson = program.lesson();
    if (lesson.confined()
        && !lesson.isConsole()
        && !AssignmentArgument.isCopyOfOne(lesson.folder())
        && Files.exists(lesson.folder().resolve("pom.xml"))) {
      PrintWriter err = command.commandLine().getErr();
      err.printf(
          "%s was not made here by new, so it is confined. If it is your own, add %s once.%n",
          Terminal.plain(program.label()), NAME);
      err.flush();
    }
  }

  /** A confined game may read its assets, and its POM could name any folder for those. */
  private static List<Path> safeAssets(Lesson lesson, Track track) throws IOException {
    List<Path> safe = new ArrayList<>();
    for (Path assets : lesson.assets()) {
      if (Outputs.isWithin(assets, lesson.folder())
          || Outputs.isWithin(assets, track.root().resolve("assets"))) {
        safe.add(assets);
      }
    }
    return safe;
  }
}
