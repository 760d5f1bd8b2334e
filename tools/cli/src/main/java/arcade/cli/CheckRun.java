package arcade.cli;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.CheckSuite.Check;
import arcade.checks.FailureLogs;
import arcade.checks.FailureLogs.FailedPlay;
import arcade.checks.Verdict;
import arcade.help.SharedSentence;
import arcade.runner.Recording;
import arcade.track.Program;
import arcade.track.files.TempFolder;
import arcade.window.RecordedPlay;
import arcade.window.Screens;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Help.Ansi.Style;

/** Runs some checks on one game, and then prints or shows what they found. */
final class CheckRun implements AutoCloseable {
  private final TempFolder scratch = new TempFolder();
  private final Terminal terminal;
  private final Program game;
  private final CheckSuite suite;
  private final List<Check> checks;
  private final FailureLogs logs;
  private final List<Verdict> verdicts;

  /**
   * @param keepsPlay whether a failure is going to be shown
   */
  CheckRun(Terminal terminal, Program game, CheckSuite suite, List<Check> checks, boolean keepsPlay)
      throws IOException {
    this.terminal = terminal;
    this.game = game;
    this.suite = suite;
    this.checks = checks;
    logs = new FailureLogs(scratch.folder().toString(), keepsPlay);
    verdicts = new CheckRunner(suite, false).run(game, checks, logs);
  }

  /** The index of the first check that is not done, or -1. */
  int next() {
    return verdicts.stream().map(Verdict::done).toList().indexOf(false);
  }

  boolean wasForbidden() {
    return verdicts.stream().anyMatch(it -> it.cause() == Verdict.Cause.FORBIDDEN);
  }

  /** A line for each check, under these labels. */
  void printList(List<String> labels, boolean withCount) {
    for (int i = 0; i < labels.size(); i++) {
      String mark =
          verdicts.get(i).done()
              ? terminal.paint(Style.fg_green, "done    ")
              : terminal.paint(Style.fg_red, "not done");
      terminal.out().printf("  %s  %s%n", mark, labels.get(i));
    }
    if (withCount) {
      long done = verdicts.stream().filter(Verdict::done).count();
      terminal.printLine("%s of %s done.", done, labels.size());
    }
    verdicts.stream()
        .flatMap(it -> it.interruption().stream())
        .distinct()
        .forEach(terminal.out()::println);
  }

  void printNextFailure() throws IOException {
    terminal.printSection(SharedSentence.WHAT_THE_CHECK_SAW.say(), verdicts.get(next()).reason());
    List<String> printedByGame = logs.printedIn(checks.get(next()));
    if (!printedByGame.isEmpty()) {
      terminal.printSection(SharedSentence.WHAT_THE_GAME_PRINTED.say(), "");
      printedByGame.forEach(line -> terminal.printLine("  %s", line));
    }
  }

  void showNextFailure() throws IOException {
    Optional<FailedPlay> play = logs.playOf(checks.get(next())).filter(this::isSafeToShow);
    terminal.printLine("");
    if (play.isEmpty()) {
      terminal.printLine("There is no play to show, since the check never saw a frame through.");
      return;
    }
    Screens.currentSetting(); // It fails if there is no display.
    Recording recording = play.get().recording();
    String frame = String.format(Locale.ROOT, "%,d", recording.frames());
    terminal.printLine("Showing the check's play at frame %s. ESC closes it.", frame);
    terminal.printLine("It does not take your saves: after a change, check again.");
    RecordedPlay.show(game, recording, play.get().words(), verdicts.get(next()).reason());
  }

  @Override
  public void close() {
    scratch.close();
  }

  /** A game may read a file that its words name, and here they could name one of the user's. */
  private boolean isSafeToShow(FailedPlay play) {
    return suite.assignment().isEmpty()
        || play.words().stream()
            .map(File::new)
            .filter(File::isFile)
            .allMatch(it -> it.toPath().toAbsolutePath().normalize().startsWith(scratch.folder()));
  }
}
