package arcade.benchmark.mistakes;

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
 * One mistake made in one lesson, and the messages that it gets.
 *
 * @param original the line as it was before
 * @param notes the errors or, if it compiles, the warnings
 */
record MistakeTrial(
    MistakeKind kind,
    String file,
    MistakeKind.FaultyFile made,
    String original,
    List<CompilerMessage> notes) {
  /** The least share of first messages that must be on the right line, and have help. */
  static final double GOAL = 0.95;

  private static final int MOST_TRIES = 200;

  /**
   * Makes each kind of mistake so many times. A change that leaves good Java, such as a third value
   * for fill, is no mistake and is made again elsewhere; a semicolon after an if always counts.
   */
  static List<MistakeTrial> run(List<Lesson> lessons, int each, long seed) throws IOException {
    Random random = new Random(seed);
    List<MistakeTrial> trials = new ArrayList<>();
    for (MistakeKind kind : MistakeKind.values()) {
      int wanted = trials.size() + each;
      for (int tries = 0; trials.size() < wanted && tries < each * MOST_TRIES; tries++) {
        attempt(kind, lessons.get(random.nextInt(lessons.size())).game(), random)
            .ifPresent(trials::add);
      }
    }
    return trials;
  }

  static double share(List<MistakeTrial> trials, Predicate<MistakeTrial> test) {
    return (double) trials.stream().filter(test).count() / trials.size();
  }

  private static Optional<MistakeTrial> attempt(MistakeKind kind, Program game, Random random)
      throws IOException {
    List<Path> files = game.sources();
    Path file = files.get(random.nextInt(files.size()));
    String text = Sources.read(file);
    Optional<MistakeKind.FaultyFile> made = kind.makeIn(text, random);
    if (made.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> sources = new TreeMap<>();
    files.forEach(it -> sources.put(game.nameOf(it), Sources.read(it)));
    sources.put(game.nameOf(file), made.get().text());
    Compilation result = Compilation.of(sources, sources.keySet());
    if (result.errors().isEmpty() && kind != MistakeKind.SEMICOLON_AFTER_IF) {
      return Optional.empty();
    }
    String original = text.lines().toList().get(made.get().line() - 1).strip();
    List<CompilerMessage> notes = result.errors().isEmpty() ? result.warnings() : result.errors();
    return Optional.of(new MistakeTrial(kind, game.nameOf(file), made.get(), original, notes));
  }

  boolean isOnTheLine() {
    return first(
        it ->
            it.file().equals(file)
                && it.line() >= made.firstLine()
                && it.line() <= made.lastLine());
  }

  boolean hasHelp() {
    return first(it -> !it.help().isEmpty());
  }

  /** What was done and what was said, for whoever wants to improve the help. */
  String report() {
    String said = notes.isEmpty() ? "Nothing." : notes.get(0).text();
    return "%s in %s:%d, which was: %s%n%s%n".formatted(kind, file, made.line(), original, said);
  }

  private boolean first(Predicate<CompilerMessage> test) {
    return !notes.isEmpty() && test.test(notes.get(0));
  }
}
