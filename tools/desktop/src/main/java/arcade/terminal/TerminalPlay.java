package arcade.terminal;

import arcade.desktop.CrashReplay;
import arcade.desktop.DesktopCode;
import arcade.desktop.SavedFiles;
import arcade.replay.RecordingFile;
import arcade.runner.ConsoleProgram;
import arcade.runner.Recording;
import arcade.runner.Recording.Setting;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.track.files.Fingerprint;
import arcade.track.files.UserFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;

/** Runs a console program in the terminal. All that is not the program's goes to standard error. */
public final class TerminalPlay {
  /** Somebody at a terminal is warned of a slow loop, and can end it. A script cannot. */
  private static final double WATCHED_LOOP_SECONDS = 60;

  private static final double UNWATCHED_LOOP_SECONDS = 10;

  private final DesktopCode code;
  private final List<String> args;
  private final Recording start;
  private final StandardStreams streams;
  private final ConsoleProgram program;
  private final SavedFiles saved = new SavedFiles(SavedFiles.Reach.EVERYTHING);

  /** Kept here because System.err is the program's while it runs. */
  private final PrintStream err = System.err;

  /** Unless it is to be repeatable, the program reads the real time. */
  public TerminalPlay(DesktopCode code, List<String> args, long seed, boolean repeatable) {
    this.code = code;
    this.args = args;
    long now = System.currentTimeMillis();
    int zone = TimeZone.getDefault().getOffset(now) / 1000;
    Setting usual = Setting.USUAL;
    start = new Recording(seed, new Setting(now, zone, usual.screenWidth(), usual.screenHeight()));
    streams = new StandardStreams(repeatable);
    LoopTimeout timeout =
        System.console() == null
            ? new LoopTimeout(UNWATCHED_LOOP_SECONDS, warning -> {})
            : new LoopTimeout(WATCHED_LOOP_SECONDS, this::warnOfLoop);
    program = (ConsoleProgram) code.forTerminal(streams, saved).newGame(start, timeout, args);
  }

  /**
   * Runs it to its end, and returns its exit code.
   *
   * @throws Fault if it crashes or is stopped
   */
  public int play() {
    program.setRealTime(true);
    program.start(false);
    if (program.fault() != null) {
      boolean isInALine = !program.printed().isEmpty() && !program.printed().endsWith("\n");
      err.print(isInALine ? System.lineSeparator() : "");
      throw program.hasReadRealTime()
          ? program.fault()
          : CrashReplay.withValues(program.fault(), code, playSoFar(), args);
    }
    return program.exitCode();
  }

  /** The play so far, if it is repeatable. Any thread may ask. */
  public RecordingFile recording() {
    return RecordingFile.of(code, playSoFar(), args, program);
  }

  private Recording playSoFar() {
    List<Recording.Event> lines = List.copyOf(streams.events);
    return new Recording(start.seed(), start.setting(), lines.size(), lines);
  }

  /** Keeps a copy of each file that the program has replaced or deleted, and says where. */
  public void keepReplacedFiles() {
    for (Map.Entry<Path, byte[]> file : saved.earlierContents().entrySet()) {
      Path name = file.getKey().getFileName();
      try {
        if (!startsWith(file.getKey(), file.getValue())) {
          String digest = new Fingerprint().addBytes(file.getValue()).finish().substring(0, 8);
          Path folder = Files.createDirectories(UserFolder.of("replaced").resolve(digest));
          Path copy = Files.write(folder.resolve(name), file.getValue());
          err.println("The program replaced " + name + ". The earlier one is kept as " + copy);
        }
      } catch (IOException e) {
        err.println("The earlier " + name + " could not be kept: " + e.getMessage());
      }
    }
  }

  private static boolean startsWith(Path file, byte[] earlier) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream now = Files.newInputStream(file)) {
      return Arrays.equals(earlier, now.readNBytes(earlier.length));
    }
  }

  private void warnOfLoop(Fault fault) {
    err.println(fault.getMessage());
    err.println("In case it is only slow, it gets a minute. Ctrl+C ends it now.");
  }
}
