package arcade.mistakes;

import arcade.help.CompilerMessage;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One mistake made in one lesson, and what its maker is told.
 *
 * @param original the line as it was before
 * @param notes the errors or, if it compiles, the warnings
 */
public record Trial(
    Blunder kind, String file, Blunder.Made made, String original, List<CompilerMessage> notes) {
  /** What the first message is asked to be, at least this often. */
  public static final double GOAL = 0.95;

  private static final int MOST_TRIES = 200;

  /**
   * Makes each kind of mistake so many times. A change that leaves good Java, such as a third value
   * for fill, is no mistake and is made again elsewhere; a semicolon after an if always counts.
   */
  public static List<Trial> run(List<Lesson> lessons, int each, long seed) throws IOException {
    Random dice = new Random(seed);
    List<Trial> trials = new ArrayList<>();
    for (Blunder kind : Blunder.values()) {
      int wanted = trials.size() + each;
      for (int tries = 0; trials.size() < wanted && tries < each * MOST_TRIES; tries++) {
        attempt(kind, lessons.get(dice.nextInt(lessons.size())).game(), dice)
            .ifPresent(trials::add);
      }
    }
    return trials;
  }

  public static double share(List<Trial> trials, Predicate<Trial> test) {
    return (double) trials.stream().filter(test).count() / trials.size();
  }

  private static Optional<Trial> attempt(Blunder kind, Program game, Random dice)
      throws IOException {
    List<Path> files = game.sources();
    Path file = files.get(dice.nextInt(files.size()));
    String text = Sources.read(file);
    Optional<Blunder.Made> made = kind.makeIn(text, dice);
    if (made.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> sources = new TreeMap<>();
    files.forEach(it -> sources.put(game.nameOf(it), Sources.read(it)));
    sources.put(game.nameOf(file), made.get().text());
    Compilation result = Compilation.of(sources, sources.keySet());
    if (result.errors().isEmpty() && kind != Blunder.SEMICOLON_AFTER_IF) {
      return Optional.empty();
    }
    String original = text.lines().toList().get(made.get().line() - 1).strip();
    List<CompilerMessage> notes = result.errors().isEmpty() ? result.warnings() : result.errors();
    return Optional.of(new Trial(kind, game.nameOf(file), made.get(), original, notes));
  }

  public boolean isOnTheLine() {
    return first(
        it ->
            it.file().equals(file)
                && it.line() >= made.firstLine()
                && it.line() <= made.lastLine());
  }

  public boolean hasHelp() {
    return first(it -> !it.help().isEmpty());
  }

  public boolean isAlone() {
    return notes.size() == 1;
  }

  /** What was done and what was said, for whoever wants to improve the help. */
  public String story() {
    String said = notes.isEmpty() ? "Nothing." : notes.get(0).text();
    return kind
        + " in "
        + file
        + ":"
        + made.line()
        + ", which was: "
        + original
        + "\n"
        + said
        + "\n";
  }

  private boolean first(Predicate<CompilerMessage> test) {
    return !notes.isEmpty() && test.test(notes.get(0));
  }
}
