package arcade.cli;

import arcade.desktop.CrashReplay;
import arcade.desktop.DesktopCode;
import arcade.desktop.SavedFiles;
import arcade.marking.handin.OpenGame;
import arcade.replay.FrameListener;
import arcade.replay.GifWriter;
import arcade.replay.LinePrinter;
import arcade.replay.PngWriter;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.replay.Replay;
import arcade.replay.TraceWriter;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.track.Program;
import arcade.track.TrackException;
import arcade.track.output.Output;
import arcade.track.output.Outputs;
import arcade.window.ReplayViewer;
import arcade.window.Screens;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a recording, with no display or sound unless shown.")
final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private MineOption mine;

  @Parameters(index = "0", paramLabel = "LESSON", description = Arcade.LESSON_HELP)
  private String lesson;

  @Parameters(index = "1", paramLabel = "FILE", description = "A recording, such as game.keys.")
  private Path file;

  @Parameters(index = "2..*", paramLabel = "WORDS", description = SketchArguments.HELP)
  private List<String> words = new ArrayList<>();

  @Option(names = "--trace", paramLabel = "FILE", description = "Lists what each frame drew.")
  private Path trace;

  @Option(names = "--png", paramLabel = "FILE", description = "Saves the last frame.")
  private Path png;

  @Option(
      names = "--gif",
      paramLabel = "FILE",
      description = "Saves an animation. A game of over a minute is sped up to fit into one.")
  private Path gif;

  @Option(names = "--show", description = "Shows the replay in a window, with sound.")
  private boolean show;

  @Option(
      names = "--lines",
      paramLabel = "FRAME",
      description = "Prints each line that ran in that frame, and what it changed.")
  private Integer lines;

  /** Each output, and its signature if it has one. */
  private final Map<Output, PictureMarker> drafts = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException {
    if (!show) {
      System.setProperty("java.awt.headless", "true");
    }
    Screens.preload();
    SketchArguments.requireDashes(spec, words);
    try (OpenGame game = GameArgument.open(lesson, spec);
        Outputs outputs = new Outputs()) {
      RecordingFile keys = RecordingFile.read(file);
      if (lines != null) {
        return printLines(game.program(), keys.recording());
      } else if (game.program().lesson().isConsole()) {
        return playConsole(game.program(), keys.recording());
      }
      outputs.protect(file, "the recording").protect(game.program().lesson(), words);
      List<FrameListener> listeners = writers(outputs, keys.recording());
      try {
        int exitCode = play(game.program(), keys, listeners);
        commit();
        return exitCode;
      } catch (Fault crash) {
        commit(); // How far it got is what helps to find the cause.
        if (crash.kind() == Fault.Kind.FORBIDDEN) {
          MineOption.explain(game.program(), spec);
        }
        throw crash;
      }
    }
  }

  private int printLines(Program program, Recording recording) throws IOException {
    if (trace != null || png != null || gif != null || show) {
      throw new TrackException("--lines goes alone. Leave out --trace, --png, --gif and --show.");
    }
    PrintWriter err = spec.commandLine().getErr();
    DesktopCode code =
        program.lesson().isConsole()
            ? new ConsoleArgument(lesson, program).load(err)
            : ProgramLoader.load(program, err::println);
    LinePrinter.printFrame(code, recording, words, lines, spec.commandLine().getOut());
    return 0;
  }

  private int playConsole(Program program, Recording recording) throws IOException {
    if (trace != null || png != null || gif != null || show) {
      throw new TrackException(
          "A console program draws nothing. Leave out --trace, --png, --gif and --show.");
    }
    PrintWriter err = spec.commandLine().getErr();
    DesktopCode code = new ConsoleArgument(lesson, program).load(err);
    Game played;
    try {
      played = Replay.run(code, words, recording);
    } catch (Fault crash) {
      throw CrashReplay.withValues(crash, code, recording, words);
    }
    if (played.waitingAt() != null) {
      err.printf("%nThe recording ends while the program waits%s.%n", played.waitingAt()).flush();
    }
    return played.exitCode();
  }

  private List<FrameListener> writers(Outputs outputs, Recording recording) throws IOException {
    List<FrameListener> writers = new ArrayList<>();
    if (trace != null) {
      writers.add(new TraceWriter(draft(outputs.file(trace, OutputKinds.TRACE), null)));
    }
    if (png != null) {
      writers.add(new PngWriter(draft(outputs.file(png, OutputKinds.PNG), PictureMarker.PNG)));
    }
    if (gif != null) {
      Path draft = draft(outputs.file(gif, OutputKinds.GIF), PictureMarker.GIF);
      writers.add(new GifWriter(draft, 1, recording.frames()));
    }
    return writers;
  }

  private int play(Program program, RecordingFile keys, List<FrameListener> listeners)
      throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    DesktopCode code = ProgramLoader.load(program, err::println);
    LoopTimeout loopTimeout = new LoopTimeout();
    if (show) {
      code.forWindow(new SavedFiles(SavedFiles.Reach.PICTURES));
      listeners.add(new ReplayViewer("Replay of " + file.getFileName(), loopTimeout));
    }
    Runner runner = new Runner(code, keys.recording(), words).with(loopTimeout);
    boolean sealed = keys.seal().matches(code, keys.recording());
    try {
      Replay.run(sealed ? runner.withDigests() : runner, listeners.toArray(FrameListener[]::new));
    } catch (Fault crash) {
      throw CrashReplay.withValues(crash, code, keys.recording(), words);
    } finally {
      if (sealed) {
        keys.seal().divergence(words, runner.game()).ifPresent(err::println);
      }
    }
    err.println("Played " + runner.game().frame() + " frames of " + program.label() + ".");
    return runner.game().exitCode();
  }

  private Path draft(Output output, PictureMarker signature) {
    drafts.put(output, signature);
    return output.draft();
  }

  /** A game that never drew a frame has left no drafts, and so replaces nothing. */
  private void commit() throws IOException {
    drafts.keySet().removeIf(output -> !Files.isRegularFile(output.draft()));
    for (Map.Entry<Output, PictureMarker> output : drafts.entrySet()) {
      if (output.getValue() != null) {
        output.getValue().putOn(output.getKey().draft());
      }
    }
    for (Output output : drafts.keySet()) {
      output.commit();
    }
  }
}
