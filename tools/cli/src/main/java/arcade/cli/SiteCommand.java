package arcade.cli;

import arcade.track.Track;
import arcade.track.TrackException;
import java.awt.Desktop;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "site", description = "Builds the book, unless it came ready built.")
final class SiteCommand implements Callable<Integer> {
  private static final String FAULTS_BEGIN = "The book has faults:";

  @Spec private CommandSpec spec;

  @Option(names = "--open", description = "Opens it in your web browser.")
  private boolean open;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path root = Track.locate().root();
    PrintWriter err = spec.commandLine().getErr();
    Classroom classroom = new Classroom(root);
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
    err.println("Building the book: reading its pages, and replaying the games for its pictures.");
    err.println("The first time, this needs the internet and can take a few minutes.");
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    List<String> command =
        new ArrayList<>(windows ? List.of("cmd", "/c", ".\\mvnw.cmd") : List.of("sh", "./mvnw"));
    command.addAll(List.of("-B", "-q", "-pl", "docs", "-am", "-Dmaven.test.skip=true", "package"));
    ProcessBuilder maven = new ProcessBuilder(command).directory(root.toFile());
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = maven.redirectErrorStream(true).start();
    try (BufferedReader lines = process.inputReader()) {
      boolean explained = false;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        explained |= line.equals(FAULTS_BEGIN);
        // After the book's own list of faults, Maven adds only a stack trace.
        if (!explained || line.equals(FAULTS_BEGIN) || line.matches("  \\S.*")) {
          err.println(line);
        }
      }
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
