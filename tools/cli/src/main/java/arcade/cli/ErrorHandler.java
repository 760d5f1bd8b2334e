package arcade.cli;

import arcade.runner.fault.Fault;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import javax.imageio.IIOException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into a message and an exit code. */
final class ErrorHandler {
  static final int FAILED = 1;
  static final int WRONG_USE = 2;

  private ErrorHandler() {}

  static int wrongUse(ParameterException problem, String[] args) {
    CommandLine command = problem.getCommandLine();
    PrintWriter err = command.getErr();
    if (args.length == 0) {
      command.usage(err);
      return WRONG_USE;
    }
    if (problem instanceof UnmatchedArgumentException && command.getParent() == null) {
      String commands = String.join(", ", command.getSubcommands().keySet());
      err.println("There is no command \"" + args[0] + "\". The commands are " + commands + ".");
    } else if (problem instanceof UnmatchedArgumentException extra && !extra.isUnknownOption()) {
      err.println(
          "\"%s\" is more than %s takes. If a name has spaces in it, put it in quotes."
              .formatted(String.join(" ", extra.getUnmatched()), command.getCommandName()));
    } else {
      err.println(problem.getMessage());
      UnmatchedArgumentException.printSuggestions(problem, err);
    }
    err.println("To see how it is used: " + command.getCommandSpec().qualifiedName() + " --help");
    return WRONG_USE;
  }

  static int failed(Exception problem, CommandLine command, ParseResult parsed) throws Exception {
    PrintWriter err = command.getErr();
    if (problem instanceof Fault fault) {
      err.println(problem.getMessage());
      return fault.exitCode();
    }
    if (problem instanceof CompileException || problem instanceof TrackException) {
      err.println(problem.getMessage());
      return problem instanceof CompileException ? FAILED : WRONG_USE;
    }
    if (problem instanceof InvalidPathException name) {
      err.println(
          "No file can be called " + Terminal.plain(name.getInput()) + " on this computer.");
      return WRONG_USE;
    }
    Exception cause = problem instanceof UncheckedIOException io ? io.getCause() : problem;
    if (cause instanceof IOException io) {
      err.println(describe(io));
      return WRONG_USE;
    }
    throw problem; // Our own bug, and no mistake of the user's.
  }

  /** Java's own message for these is the bare name of the file. */
  static String describe(IOException problem) {
    if (problem instanceof NoSuchFileException) {
      return problem.getMessage() + " was not found. Check its name and its folder.";
    }
    if (problem instanceof AccessDeniedException) {
      return "You are not allowed to use " + problem.getMessage() + ". Choose a place of your own.";
    }
    // ImageIO wraps the real cause, such as a full disk.
    boolean wrapped = problem instanceof IIOException && problem.getCause() != null;
    String message = String.valueOf((wrapped ? problem.getCause() : problem).getMessage());
    return message.matches("(?is).*(no space left|not enough space|quota exceeded).*")
        ? message + ". Make room on the disk, and in the temporary folder, and try again."
        : message;
  }
}
