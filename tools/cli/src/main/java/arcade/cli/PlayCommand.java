package arcade.cli;

import arcade.desktop.DesktopCode;
import arcade.marking.handin.OpenGame;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.terminal.TerminalPlay;
import arcade.track.Program;
import arcade.track.TrackException;
import arcade.track.output.Output;
import arcade.track.output.Outputs;
import arcade.window.LivePlay;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "play",
    description =
        "Opens a game, which changes as you save, or runs a main here. ESC closes a game.")
final class PlayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private MineOption mine;

  @Parameters(index = "0", paramLabel = "LESSON", description = Arcade.LESSON_HELP)
  private String lesson;

  @Parameters(index = "1..*", paramLabel = "WORDS", description = SketchArguments.HELP)
  private List<String> words = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same luck.")
  private Long seed;

  @Option(names = "--record", paramLabel = "FILE", description = "Saves the game, for replay.")
  private Path recordFile;

  /** System.err is replaced while a game is played again silently. */
  private final PrintStream terminal = System.err;

  @Override
  public Integer call() throws IOException {
    SketchArguments.requireDashes(spec, words);
    try (OpenGame game = GameArgument.open(lesson, spec)) {
      return game.program().lesson().isConsole()
          ? playConsole(game.program())
          : play(game.program());
    }
  }

  private int playConsole(Program program) throws IOException {
    ConsoleArgument console = new ConsoleArgument(lesson, program);
    DesktopCode code = console.load(spec.commandLine().getErr());
    TerminalPlay play = new TerminalPlay(code, words, nextSeed(), recordFile != null);
    recordAtExit(program, () -> Optional.of(play.recording()));
    if (console.sharesItsFolder()) {
      Runtime.getRuntime().addShutdownHook(new Thread(play::keepReplacedFiles));
    }
    return play.play();
  }

  private int play(Program program) throws IOException {
    MineOption.explain(program, spec);
    LivePlay live = new LivePlay(program, words, this::nextSeed);
    recordAtExit(program, live::finish);
    if (!words.isEmpty() && GraphicsEnvironment.isHeadless()) {
      // No window can open, but a fault in the player's own file is the more useful message.
      Replay.run(ProgramLoader.load(program), words, new Recording(nextSeed(), 1, List.of()));
    }
    return live.play();
  }

  /** ESC, closing the window and Ctrl-C all end the process, and so all save the recording. */
  private void recordAtExit(Program program, Supplier<Optional<RecordingFile>> recording)
      throws IOException {
    if (recordFile != null) {
      Output output =
          new Outputs().protect(program.lesson(), words).file(recordFile, OutputKinds.RECORDING);
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> recording.get().ifPresent(file -> save(file, output))));
    }
  }

  private long nextSeed() {
    return seed == null ? new Random().nextInt(Integer.MAX_VALUE) : seed;
  }

  private void save(RecordingFile file, Output output) {
    try {
      Path saved = recordFile;
      try {
        write(file, output);
      } catch (IOException | TrackException e) {
        String why = e instanceof IOException io ? ErrorHandler.describe(io) : e.getMessage();
        terminal.println("Cannot write " + recordFile + ": " + why);
        saved =
            Path.of(System.getProperty("java.io.tmpdir"), "arcade-" + UUID.randomUUID() + ".keys");
        write(file, new Outputs().file(saved, OutputKinds.RECORDING));
      }
      int frames = file.recording().frames();
      String which = frames == Recording.MOST_FRAMES ? "the first " : "";
      terminal.println("Saved " + which + frames + " frames in " + saved + ".");
    } catch (IOException e) {
      terminal.println("The recording could not be saved: " + ErrorHandler.describe(e));
      Runtime.getRuntime().halt(ErrorHandler.WRONG_USE);
    }
  }

  private static void write(RecordingFile file, Output output) throws IOException {
    try (output) {
      file.write(output.draft());
      output.commit();
    }
  }
}
