package arcade.cli;

import arcade.exercises.Exercises;
import arcade.track.Track;
import arcade.track.TrackException;
import java.awt.Desktop;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "site", description = "Builds the book, unless it came ready built.")
final class SiteCommand implements Callable<Integer> {
  /** Maven's line after a program that it ran has failed. Only a stack trace follows. */
  private static final String MAVEN_TRACE_BEGINS = "[ERROR] Command execution failed.";

  @Spec private CommandSpec spec;

  @Option(names = "--open", description = "Opens it in your web browser.")
  private boolean open;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path root = Track.locate().root();
    PrintWriter err = spec.commandLine().getErr();
    ClassroomZip classroom = new ClassroomZip(root);
    Path front;
    if (classroom.hasBook()) {
      front = classroom.frontPage();
      err.println("This book came ready built, and does not show later edits.");
      err.println("To build it anew, which needs the internet, delete " + classroom.tool() + ".");
    } else if (build(root, err)) {
      front = root.resolve("docs/target/site/index.html");
    } else {
      err.println("The book could not be built: see the lines above.");
      return ErrorHandler.FAILED;
    }
    spec.commandLine().getOut().println("The book is at " + front.toUri());
    if (open && !show(front)) {
      err.println("No web browser could be started. Open that address in one yourself.");
    }
    return 0;
  }

  /** Runs Maven, so that this command need not carry Asciidoctor. */
  private static boolean build(Path root, PrintWriter err)
      throws IOException, InterruptedException {
    if (!Files.exists(root.resolve("docs/pom.xml"))) {
      throw new TrackException(root + " has no docs/pom.xml. Use a whole copy of Java Arcade.");
    }
    if (!Files.isWritable(root.resolve("docs"))) {
      throw new TrackException(root + " is read-only. Copy it to a folder of your own.");
    }
    Build.refuseShare(root);
    Exercises.requireComplete(new Track(root));
    err.println("Building the book: reading its pages, and replaying the games for its pictures.");
    err.println("The first time, this needs the internet and can take a few minutes.");
    Process process = Build.maven(root, "docs").redirectErrorStream(true).start();
    try (BufferedReader lines = process.inputReader()) {
      lines.lines().takeWhile(line -> !line.equals(MAVEN_TRACE_BEGINS)).forEach(err::println);
      lines.transferTo(Writer.nullWriter());
    }
    return process.waitFor() == 0;
  }

  private static boolean show(Path page) throws InterruptedException {
    try {
      if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
        Desktop.getDesktop().browse(page.toUri());
        return true;
      }
      Process opener = new ProcessBuilder("xdg-open", page.toString()).start();
      return !opener.waitFor(3, TimeUnit.SECONDS) || opener.exitValue() == 0;
    } catch (IOException noBrowser) {
      return false;
    }
  }
}
