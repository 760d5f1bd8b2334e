package arcade.check;

import arcade.runner.ConsoleProgram;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One run of a program with a main: a check types its lines, and reads what it prints. A crash or
 * an endless loop fails the check.
 *
 * <pre>{@code
 * ConsolePlay.run("3", "4").expectToSay("7");
 *
 * ConsolePlay guessing = new ConsolePlay(42);
 * String answer = guessing.type("50");
 * }</pre>
 */
public final class ConsolePlay {
  private static final int LONGEST_QUOTE = 200;

  private static volatile Run latest;

  /** All that is needed to run it again. */
  public record Run(Recording recording, List<String> words) {}

  private final GameCode code = CheckEnvironment.platform().gameUnderCheck();
  private final long seed;
  private final List<String> words;
  private final List<Recording.Event> lines = new ArrayList<>();
  private final List<String> typedLines = new ArrayList<>();
  private String printed = "";
  private String waitingAt;
  private int linesRead;
  private int exitCode;

  /** Runs the program until it ends, or waits for a line. The words become its {@code args}. */
  public ConsolePlay(long seed, String... words) {
    this(seed, List.of(words), List.of());
  }

  private ConsolePlay(long seed, List<String> words, List<String> typed) {
    this.seed = seed;
    this.words = words;
    Expect.expect(
        !code.mains().isEmpty(),
        "Expected a program with no sketch that starts at public static void main(String[] args),"
            + " but found none.");
    Expect.expect(
        ConsoleProgram.usualMain(code.mains()).isPresent(),
        "Expected one class with a main, or one called Main, but found %s.",
        String.join(", ", code.mains()));
    typed.forEach(this::add);
    play();
  }

  /** Runs the program to its end with these lines. It fails if the program waits for one more. */
  public static ConsolePlay run(String... lines) {
    ConsolePlay play = new ConsolePlay(1, List.of(), List.of(lines));
    Expect.expect(
        !play.isWaiting(),
        "Expected the program to end after %s of input, but it waited for more%s.",
        countOf(play.lines.size()),
        play.waitingAt);
    return play;
  }

  /** Takes the run that was last played, which is the one that a failure is about. */
  public static Optional<Run> takeLatest() {
    Optional<Run> taken = Optional.ofNullable(latest);
    latest = null;
    return taken;
  }

  /** Types some lines, and returns what is printed in answer. It fails if the program has ended. */
  public String type(String... typed) {
    Expect.expect(
        isWaiting(),
        "Expected the program to read another line, but it ended after %s of input.",
        countOf(linesRead));
    List.of(typed).forEach(this::add);
    return play();
  }

  /** Ends the input, as Ctrl+D does, and returns what the program then prints. */
  public String endInput() {
    lines.add(new Recording.Event(lines.size() + 1, Input.Line.END));
    return play();
  }

  /** All that it has printed with System.out, with \n between lines. The input is not in it. */
  public String printed() {
    return printed;
  }

  /** Has it printed these pieces, in this order, whatever the capitals? */
  public boolean says(String... pieces) {
    String text = printed.toLowerCase(Locale.ROOT);
    int from = 0;
    for (String piece : pieces) {
      int at = text.indexOf(piece.toLowerCase(Locale.ROOT), from);
      if (at < 0) {
        return false;
      }
      from = at + piece.length();
    }
    return true;
  }

  /** The same, but fails with a sentence that quotes the end of what was printed. */
  public ConsolePlay expectToSay(String... pieces) {
    return expectOutput(says(pieces), "", pieces);
  }

  /** The same for whole words and numbers, so 7 is not found in 17. Spacing does not matter. */
  public ConsolePlay expectToPrint(String... pieces) {
    boolean isSo = Printed.countFound(printed, pieces) == pieces.length;
    return expectOutput(isSo, whenTyped(), pieces);
  }

  /** Fails unless it has printed just these lines. Spaces and blank lines do not matter. */
  public ConsolePlay expectToPrintOnly(String... wanted) {
    String text = String.join("\n", wanted);
    boolean isSo = Printed.withoutSpacing(printed).equals(Printed.withoutSpacing(text));
    return expectOutput(isSo, " and nothing else" + whenTyped(), text.replace("\n", "\\n"));
  }

  /** Does it want another line? If not, it has ended. */
  public boolean isWaiting() {
    return waitingAt != null;
  }

  /** What it gave to System.exit, or else 0. */
  public int exitCode() {
    return exitCode;
  }

  private ConsolePlay expectOutput(boolean isSo, String condition, String... pieces) {
    int cut = printed.length() - LONGEST_QUOTE;
    String end = (cut > 0 ? "..." + printed.substring(cut) : printed).strip().replace("\n", "\\n");
    Expect.expect(
        isSo,
        "Expected the program to print %s%s, but it printed %s.",
        quoted(List.of(pieces)),
        condition,
        end.isEmpty() ? "nothing" : '"' + end + '"');
    return this;
  }

  private String whenTyped() {
    return typedLines.isEmpty() ? "" : " when given " + quoted(typedLines);
  }

  private static String quoted(List<String> texts) {
    return '"' + String.join("\" and then \"", texts) + '"';
  }

  private void add(String text) {
    for (String line : (text.endsWith("\n") ? text : text + "\n").lines().toList()) {
      typedLines.add(line);
      lines.add(new Recording.Event(lines.size() + 1, new Input.Line((line + "\n").getBytes(), 0)));
    }
  }

  /**
   * Plays from the start with all the lines so far, and returns what is printed for the first time.
   */
  private String play() {
    Play.noteStartWithoutFrames(words);
    Recording recording = new Recording(seed, lines.size(), lines);
    latest = new Run(recording, words);
    Runner runner = new Runner(code, recording, words).start();
    Game program = runner.game();
    try {
      if (program.fault() != null) {
        throw new Failure(program.fault());
      }
      int known = printed.length();
      printed = program.printed().replace("\r\n", "\n");
      waitingAt = program.waitingAt();
      linesRead = program.frame();
      exitCode = program.exitCode();
      return printed.substring(Math.min(known, printed.length()));
    } finally {
      runner.close();
    }
  }

  private static String countOf(int lines) {
    return lines == 1 ? "1 line" : lines + " lines";
  }
}
