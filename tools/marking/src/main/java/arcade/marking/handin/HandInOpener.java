package arcade.marking.handin;

import arcade.help.SharedSentence;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the game in a hand-in, and says what it had to guess. The game is always confined. */
public final class HandInOpener {
  private final OriginFinder origins;
  private final Optional<Lesson> expected;

  /** A version, and what it may have started as. */
  private record Candidate(GameCandidate version, List<Origin> origins) {
    Optional<Origin> origin() {
      return origins.stream().findFirst();
    }

    boolean isChanged() {
      return origin().map(it -> it.differsFrom(version.files)).orElse(true);
    }

    long newLines() {
      return origin().map(it -> it.newLinesIn(version.files)).orElse(0L);
    }

    /** Could the two be versions of one game? */
    boolean goesWith(Candidate other) {
      List<Program> theirs = other.origins.stream().map(Origin::program).toList();
      return origins.isEmpty() || origins.stream().map(Origin::program).anyMatch(theirs::contains);
    }
  }

  /** For games of any lesson. */
  public HandInOpener(Track track) {
    origins = new OriginFinder(track);
    expected = Optional.empty();
  }

  /** For marking one lesson. */
  public HandInOpener(Track track, Lesson lesson) {
    origins = new OriginFinder(track);
    expected = Optional.of(lesson);
  }

  /** Throws {@link UnusableHandInException} if there is no game to be had. */
  public OpenGame open(HandIn handIn) throws IOException {
    try (HandInContents contents = new HandInContents()) {
      contents.add(handIn);
      List<Candidate> all =
          GameCandidate.allIn(contents.files(), expected).stream()
              .map(this::candidate)
              .sorted(bestFirst())
              .toList();
      if (all.isEmpty()) {
        throw noGame(contents);
      }
      Candidate best = all.get(0);
      best.version.refuseIfTooLarge();
      List<GameCandidate> others =
          all.stream()
              .skip(1)
              .filter(it -> !it.version.isTheTracks() && it.goesWith(best))
              .map(Candidate::version)
              .toList();
      List<GameAssembler> assemblers = new ArrayList<>();
      for (Origin origin : best.origins) {
        assemblers.add(new GameAssembler(best.version, others, Optional.of(origin)));
      }
      if (assemblers.isEmpty()) {
        Optional<Origin> assumed = expected.map(it -> origins.of(it.game(), best.version).get(0));
        assemblers.add(new GameAssembler(best.version, others, assumed));
      }
      return firstThatCompiles(assemblers, handIn, contents);
    }
  }

  /** Two lessons or editions may share the files that came, and then only the compiler can tell. */
  private OpenGame firstThatCompiles(
      List<GameAssembler> assemblers, HandIn handIn, HandInContents contents) throws IOException {
    if (assemblers.size() > 1 && assemblers.get(0).borrows()) {
      for (GameAssembler assembler : assemblers) {
        OpenGame game = assembler.open(handIn.student().name(), contents);
        try {
          game.program().compile();
          return game;
        } catch (CompileException notThisLesson) {
          game.close();
        }
      }
    }
    return assemblers.get(0).open(handIn.student().name(), contents);
  }

  private Candidate candidate(GameCandidate version) {
    if (version.isConsole) {
      return new Candidate(version, origins.ofConsole(version, expected));
    }
    List<Origin> likely = new ArrayList<>(origins.of(version));
    if (likely.size() > 1 && !isWhole(version, likely.get(0))) {
      likely.sort(Comparator.comparing(it -> !isExpected(it.program())));
    }
    return new Candidate(version, likely);
  }

  private static boolean isWhole(GameCandidate version, Origin origin) {
    return version.files.keySet().containsAll(origin.files.keySet());
  }

  private Comparator<Candidate> bestFirst() {
    return Comparator.comparing(Candidate::isChanged)
        .thenComparing(it -> it.origin().filter(origin -> isExpected(origin.program())).isPresent())
        .thenComparing(it -> !it.version.isTheTracks())
        .thenComparing(it -> !it.version.isCalledOld())
        .thenComparing(it -> it.version.canStart())
        .thenComparing(it -> it.origin().isPresent())
        .thenComparingLong(Candidate::newLines)
        .thenComparingInt(it -> -it.version.home.length())
        .reversed();
  }

  private boolean isExpected(Program origin) {
    return expected.map(Lesson::game).filter(origin::equals).isPresent();
  }

  private static UnusableHandInException noGame(HandInContents contents) {
    if (!contents.unopened().isEmpty()) {
      return new UnusableHandInException(contents.unopened().get(0).why());
    }
    List<HandInFile> files = contents.files();
    for (HandInFile file : files) {
      if (file.name().endsWith(".pde")) {
        return new UnusableHandInException(SharedSentence.PROCESSING_SKETCH.say(file.name()));
      }
    }
    String some = files.stream().limit(3).map(HandInFile::name).collect(Collectors.joining(", "));
    return new UnusableHandInException(
        "No game was found: there is no Sketch.java or other Java file"
            + (files.isEmpty() ? "." : ", only " + some + (files.size() > 3 ? " and more." : ".")));
  }
}
