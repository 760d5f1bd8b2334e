package arcade.cli;

import arcade.desktop.DesktopCode;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.LooseProgram;
import arcade.replay.ProgramLoader;
import arcade.runner.ConsoleProgram;
import arcade.track.Program;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A console program as a word names it: which main is run, and where its files lie. Unless it is a
 * whole copy, its sources have been gathered in a temporary folder, but its files stay where they
 * are.
 *
 * @param program what {@link GameArgument} opened for the word
 */
record ConsoleArgument(String word, Program program) {
  /** Compiles it, and prints the compiler's warnings. */
  DesktopCode load(PrintWriter err) throws IOException {
    Optional<LooseProgram> loose = loose();
    String wanted = loose.isPresent() ? loose.get().className() : "";
    DesktopCode code;
    try {
      code = ProgramLoader.loadConsole(program, folder(), wanted, it -> err.println(shortened(it)));
    } catch (CompileException e) {
      throw new CompileException(shortened(e.getMessage()));
    }
    boolean isWanted = ("." + code.startClass()).endsWith("." + wanted);
    if (!isWanted && ConsoleProgram.usualMain(code.mains()).isEmpty()) {
      throw new TrackException(
          "More than one class has a main: %s. Name the .java file of the one to run, or call it Main."
              .formatted(String.join(", ", code.mains())));
    }
    err.flush();
    return code;
  }

  /** Does it lie in a folder that is no project's, and so may hold anybody's files? */
  boolean sharesItsFolder() throws IOException {
    return !Files.isDirectory(folder().resolve("src"));
  }

  private Path folder() throws IOException {
    Path named = Path.of(word).toAbsolutePath().normalize();
    Optional<LooseProgram> loose = loose();
    if (loose.isPresent()) {
      return loose.get().folder();
    }
    return Files.isDirectory(named)
            && !HandIn.isInADownload(named)
            && AssignmentArgument.named(word).isEmpty()
        ? LooseProgram.projectOf(named)
        : program.lesson().folder();
  }

  private Optional<LooseProgram> loose() throws IOException {
    Path named = Path.of(word);
    return HandIn.isInADownload(named) ? Optional.empty() : LooseProgram.at(named);
  }

  /** A place in the temporary folder would mean nothing to the reader. */
  private String shortened(String report) {
    boolean isGathered = !Files.exists(program.lesson().folder().resolve("pom.xml"));
    return isGathered
        ? report.replace(program.lesson().sourceFolder() + File.separator, "")
        : report;
  }
}
