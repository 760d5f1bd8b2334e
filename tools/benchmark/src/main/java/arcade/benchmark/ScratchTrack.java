package arcade.benchmark;

import arcade.exercises.AnswerDiff;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;

/** A temporary copy of the track to run commands in, with its own screen and class cache. */
final class ScratchTrack implements AutoCloseable {
  private static final String TOOL = "tools/cli/target/arcade.jar";

  private final Path folder = Files.createTempDirectory("arcade-benchmark");
  private final Path root = folder.resolve("track");
  private final Thread onExit = new Thread(this::cleanUp);
  private final Track track;
  private final String display;

  /** The tool must be built. */
  ScratchTrack() throws IOException {
    Runtime.getRuntime().addShutdownHook(onExit);
    Path checkout = Track.locate().root();
    FileUtils.copyDirectory(
        checkout.toFile(),
        root.toFile(),
        file -> !List.of("target", ".git", "node_modules").contains(file.getName()));
    FileUtils.copyFile(checkout.resolve(TOOL).toFile(), toolJar().toFile());
    track = new Track(root);
    String own = System.getenv().getOrDefault("DISPLAY", "");
    display = own.isEmpty() ? startXvfb() : own;
  }

  static List<AnswerDiff> solutionsOf(Lesson lesson) {
    return new Exercises(lesson).all().stream().map(Exercise::solution).toList();
  }

  Track track() {
    return track;
  }

  Path toolJar() {
    return root.resolve(TOOL);
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(folder, "folder");
  }

  /** A student's copy of a lesson, with these answers made. */
  Lesson copyOf(Lesson lesson, List<AnswerDiff> answers) throws IOException {
    Path copy = newFolder();
    Copy.write(lesson.game(), copy, answers);
    return Lesson.copyAt(copy);
  }

  Path zipOf(Path top) throws IOException {
    Path file = newFolder().resolve("work.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, Path> part : Folders.files(top).entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        Files.copy(part.getValue(), zip);
      }
    }
    return file;
  }

  /** Builds the lesson's runnable jar. */
  Path jarOf(Lesson lesson) throws IOException {
    maven("-q", "-pl", lesson.name(), "-Dmaven.test.skip", "package").succeed();
    return lesson.folder().resolve("target/" + lesson.name() + ".jar");
  }

  TimedProcess arcade(Object... words) throws IOException {
    return start(List.of("sh", "arcade"), words);
  }

  /** Times arcade check. One that stopped early would be quick, so it must find so many done. */
  double check(Path copy, int done) throws IOException {
    TimedProcess process = arcade("check", copy, "--mine");
    double seconds = process.finish();
    process.expectPrinted("\n" + done + " of ");
    return seconds;
  }

  /** The options that the arcade script gives to Java. */
  List<String> toolOptions() throws IOException {
    String script = Files.readString(root.resolve("arcade"));
    return Stream.of(script.substring(script.lastIndexOf("\nexec ")).split(" "))
        .filter(word -> word.startsWith("-X"))
        .toList();
  }

  TimedProcess maven(Object... words) throws IOException {
    return start(List.of("sh", "mvnw"), words);
  }

  /** Java with its default settings, and the benchmark's classes and this jar on its class path. */
  TimedProcess java(Path jar, Object... words) throws IOException {
    String own = System.getProperty("java.class.path").split(File.pathSeparator)[0];
    String classPath = Path.of(own).toAbsolutePath() + File.pathSeparator + jar;
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return start(List.of(java, "-cp", classPath), words);
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onExit);
    cleanUp();
  }

  private TimedProcess start(List<String> program, Object... words) throws IOException {
    List<String> command = new ArrayList<>(program);
    Stream.of(words).map(Object::toString).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().put("DISPLAY", display);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    return new TimedProcess(builder);
  }

  private static String startXvfb() throws IOException {
    Process server =
        new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String number = server.inputReader().readLine();
    if (number == null) {
      throw new IOException("Xvfb did not start. Mend it, or set DISPLAY.");
    }
    return ":" + number;
  }

  private void cleanUp() {
    ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroy);
    FileUtils.deleteQuietly(folder.toFile());
  }
}
