package arcade.acceptance.support;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** A real process to start. It has no display unless it is put {@link #on} a desktop. */
public final class Command {
  private final ProcessBuilder builder;

  private Command(Object program, Object... words) {
    builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(program), Arrays.stream(words)).map(String::valueOf).toList());
    builder.environment().remove("DISPLAY");
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
  }

  /** Any program. Each word may be a string, a path or a number. */
  public static Command of(Object program, Object... words) {
    return new Command(program, words);
  }

  /** This repository's arcade script. */
  public static Command arcade(Object... words) {
    return arcadeOf(Scratch.REPOSITORY, words);
  }

  /** The arcade script of a copy of the track. */
  public static Command arcadeOf(Path track, Object... words) {
    return new Command(script(track, "arcade"), words);
  }

  /** The Maven wrapper in a folder, run in that folder. */
  public static Command mavenOf(Path project, Object... words) {
    return new Command(script(project, "mvnw"), words).in(project);
  }

  /** The Java that runs the tests. */
  public static Command java(Object... words) {
    return new Command(Path.of(System.getProperty("java.home"), "bin", "java"), words);
  }

  public Command in(Path folder) {
    builder.directory(folder.toFile());
    return this;
  }

  public Command on(Desktop desktop) {
    return with("DISPLAY", desktop.display());
  }

  /** Sets an environment variable. */
  public Command with(String name, Object value) {
    builder.environment().put(name, value.toString());
    return this;
  }

  /** Gives it this file as its standard input. */
  public Command reading(Path input) {
    builder.redirectInput(input.toFile());
    return this;
  }

  public Running start() {
    try {
      return new Running(builder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs it to its end. */
  public Result run() {
    try (Running running = start()) {
      return running.finish();
    }
  }

  private static Path script(Path folder, String name) {
    return folder.resolve(File.separatorChar == '\\' ? name + ".cmd" : name);
  }
}
