package arcade.cli;

import arcade.exercises.Copy;
import arcade.exercises.assignment.Assignment;
import arcade.track.OwnCopies;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Makes your own copy of a lesson, or a blank game or program.")
final class NewCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "LESSON",
      description =
          "A number (3), a step (1.2), a module's name, starter for a blank game, console for a program with a main, or an assignment's file.")
  private String lesson;

  @Parameters(index = "1", paramLabel = "FOLDER", description = "A new folder for the copy.")
  private Path folder;

  @Override
  public Integer call() throws IOException {
    Track track = Track.locate();
    refuseIfPartOfALesson(track);
    Optional<Program> own = track.own(lesson);
    Optional<Assignment> assignment =
        own.isPresent() ? Optional.empty() : AssignmentArgument.inPlaceOfLesson(lesson);
    if (assignment.isPresent()) {
      return copyOf(assignment.get(), track);
    }
    Program program = own.orElseGet(() -> track.resolve(lesson));
    Copy.write(program, folder, List.of());
    OwnCopies.add(folder);
    PrintWriter out = spec.commandLine().getOut();
    out.println("Made " + folder + ", your own copy of " + program.label() + ".");
    if (program.lesson().isStarter() && program.lesson().isConsole()) {
      out.println("Its code is in " + folder.resolve("src/main/java/Main.java") + ".");
      out.println("  To run it:  " + Track.COMMAND + " play " + typed(folder));
      return 0;
    } else if (program.lesson().isStarter()) {
      out.println("Its code is in " + folder.resolve("src/main/java/game") + ".");
      out.println("Its pictures and sounds are in " + folder.resolve("src/main/resources") + ".");
      out.println("  To play:  " + Track.COMMAND + " play " + typed(folder));
      return 0;
    }
    out.println("Its tasks are in " + folder.resolve("README.md") + ".");
    if (program.step().isPresent()) {
      out.println(Copy.adviceForStep(program));
    }
    out.println("  To play:  " + Track.COMMAND + " play " + typed(folder));
    out.println("  To check: " + Track.COMMAND + " check " + typed(folder));
    return 0;
  }

  /** It is somebody else's code, so it does not join the user's own copies. */
  private int copyOf(Assignment assignment, Track track) throws IOException {
    Copy.write(assignment, assignment.starter(), track, folder);
    Terminal terminal = Terminal.of(spec);
    terminal.printLine("Made %s, your copy of %s.", folder, assignment.label());
    if (assignment.isTeachers()) {
      terminal.printLine("It has no answer, and none of the checks that were kept back.");
    }
    terminal.printLine("Its task is in %s.", folder.resolve("README.md"));
    terminal.printLine("  To play:  %s play %s", Track.COMMAND, typed(folder));
    terminal.printLine("  To check: %s check %s", Track.COMMAND, typed(folder));
    return 0;
  }

  /** A lesson would take the copy's files for its own. */
  private void refuseIfPartOfALesson(Track track) throws IOException {
    for (Path lessonFolder : track.ownFolders()) {
      for (String part : List.of("src", "exercises", "../assets")) {
        if (Outputs.isWithin(folder, lessonFolder.resolve(part))) {
          throw new TrackException(
              folder + " would become part of a lesson. Choose another place, such as my-game.");
        }
      }
    }
  }

  /** A folder as it has to be typed: in quotes if it has spaces, and never like a lesson. */
  static String typed(Path folder) {
    String name = folder.toString().replaceFirst("^(?=[\\d.]*\\d$)", "./");
    return name.matches("[\\p{L}\\d_./\\\\:-]+") ? name : '"' + name + '"';
  }
}
