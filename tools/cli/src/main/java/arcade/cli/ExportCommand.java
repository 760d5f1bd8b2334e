package arcade.cli;

import arcade.exercises.Copy;
import arcade.marking.handin.OpenGame;
import arcade.replay.ProgramLoader;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.files.Jars;
import arcade.track.output.Output;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Makes a game into one web page, to play or to share.")
final class ExportCommand implements Callable<Integer> {
  private static final List<String> MODULES =
      List.of("web/translator", "web/jdk", "web/runtime", "help", "runner", "track", "weaver");

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "LESSON", description = Arcade.LESSON_HELP)
  private String lesson;

  @Option(
      names = "--html",
      required = true,
      paramLabel = "FILE",
      description = "The page to write, such as game.html.")
  private Path html;

  @Override
  public Integer call() throws Exception {
    System.setProperty("java.awt.headless", "true");
    try (OpenGame game = GameArgument.open(lesson, spec);
        Outputs outputs = new Outputs()) {
      Output page =
          outputs.protect(game.program().lesson(), List.of()).file(html, OutputKinds.PAGE);
      // A game's own mistakes are told first, and before anything is downloaded.
      ProgramLoader.load(game.program(), spec.commandLine().getErr()::println);
      Files.writeString(
          page.draft(), pageOf(withoutStudent(game), spec.commandLine().getErr()::println));
      page.commit();
    }
    spec.commandLine().getOut().println("Wrote " + html + ". Open it in a browser, or share it.");
    return 0;
  }

  /**
   * A hand-in is named after its zip, and so after its student. Its page takes its lesson's name.
   */
  static Program withoutStudent(OpenGame game) {
    Lesson own = game.program().lesson();
    if (Files.exists(own.folder().resolve("pom.xml"))) {
      return game.program();
    }
    Optional<Lesson> began = game.origin().map(Program::lesson);
    return new Lesson(
            own.folder(),
            own.number(),
            began.map(Lesson::name).orElse("my-game"),
            began.map(Lesson::title).orElse("My game"),
            own.idea(),
            own.assets(),
            game.origin().map(Program::word),
            own.confined())
        .game();
  }

  /** TeaVM is large, so the exporter is a folder of jars that only this command loads. */
  private static String pageOf(Program program, Consumer<String> notes) throws Exception {
    List<URL> jars = new ArrayList<>();
    try (Stream<Path> files = Files.list(exporter())) {
      for (Path jar : files.filter(it -> it.toString().endsWith(".jar")).sorted().toList()) {
        jars.add(Jars.url(jar));
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(jars.toArray(URL[]::new), ExportCommand.class.getClassLoader())) {
      Class<?> pages = loader.loadClass("arcade.web.export.SinglePage");
      Map<String, String> sources =
          program.lesson().isCopy() ? program.texts() : Copy.sourcesOf(program);
      return (String)
          pages
              .getMethod("of", Program.class, Map.class, Consumer.class)
              .invoke(null, program, sources, notes);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception cause ? cause : e;
    }
  }

  private static Path exporter() throws IOException, InterruptedException {
    Path root = Track.locate().root();
    Path readyBuilt = root.resolve("tools/exporter");
    if (Files.exists(new ClassroomZip(root).tool()) && Files.isDirectory(readyBuilt)) {
      return readyBuilt;
    }
    Build build = new Build(root, MODULES);
    if (!build.isUpToDate() && !Files.isWritable(root.resolve("tools/web/translator"))) {
      throw new TrackException(
          "The exporter has to be built, but %s is read-only. Copy it to a folder of your own."
              .formatted(root));
    } else if (!build.isUpToDate() && !build.run()) {
      throw new TrackException(
          "The exporter could not be built: see the lines above. If a download failed, check the"
              + " connection and try again.");
    }
    return root.resolve("tools/web/translator/target/exporter");
  }
}
