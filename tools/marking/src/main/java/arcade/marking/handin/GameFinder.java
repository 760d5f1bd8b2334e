package arcade.marking.handin;

import arcade.exercises.assignment.Assignment;
import arcade.help.SharedSentence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the game in a hand-in, and says what it had to guess. */
public final class GameFinder {
  private final OriginFinder origins;
  private final Optional<StartingPoint> expected;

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
      List<StartingPoint> theirs = other.origins.stream().map(Origin::start).toList();
      return origins.isEmpty() || origins.stream().map(Origin::start).anyMatch(theirs::contains);
    }
  }

  /**
   * @param expected what is being marked; empty for games of any lesson
   */
  public GameFinder(OriginCatalogue catalogue, Optional<StartingPoint> expected) {
    origins = new OriginFinder(catalogue, Optional.empty());
    this.expected = expected;
  }

  /** For marking an assignment, which begins at this starting point. */
  public GameFinder(OriginCatalogue catalogue, Assignment assignment, StartingPoint start) {
    origins = new OriginFinder(catalogue, Optional.of(Origin.of(assignment, start)));
    expected = Optional.of(start);
  }

  /**
   * Nearly always one game. Two lessons or editions may share the files that came, and then only
   * the compiler can tell: the game is the first of these that compiles, or else the first.
   *
   * @throws UnusableHandInException if there is no game to be had
   */
  public List<AssembledGame> gamesIn(HandInContents contents) throws IOException {
    List<String> allWork =
        contents.files().stream()
            .filter(it -> it.name().equals(AllWorkFile.INDEX))
            .map(it -> it.folder() + AllWorkFile.PROJECTS + "/")
            .toList();
    List<Candidate> all =
        GameCandidate.allIn(contents.files(), expected).stream()
            .map(this::candidate)
            .filter(it -> isSetWork(it) || allWork.stream().noneMatch(it.version.home::startsWith))
            .sorted(bestFirst())
            .toList();
    if (all.isEmpty()) {
      throw allWork.isEmpty() || !contents.unopened().isEmpty() ? noGame(contents) : noProject();
    }
    if (expected.isPresent() && all.stream().allMatch(it -> isAsPosted(it, contents))) {
      throw new UnusableHandInException(
          "This is the file that was posted, and no work on it. Ask for the zip from Download in the workbench.");
    }
    Candidate best = all.get(0);
    best.version.refuseIfTooLarge();
    List<GameCandidate> others =
        all.stream()
            .skip(1)
            .filter(it -> !it.version.isTheTracks() && it.goesWith(best))
            // A school may hand the assignment's own file in with the work.
            .filter(it -> origins.assigned().isEmpty() || it.isChanged())
            .map(Candidate::version)
            .toList();
    Optional<Origin> likeliest =
        best.origin().or(() -> expected.map(it -> origins.of(it, best.version).get(0)));
    List<AssembledGame> games = new ArrayList<>();
    games.add(new GameAssembler(best.version, others, likeliest, origins).assemble(contents));
    for (int i = 1; i < best.origins.size() && !games.get(0).borrowed().isEmpty(); i++) {
      Optional<Origin> other = Optional.of(best.origins.get(i));
      games.add(new GameAssembler(best.version, others, other, origins).assemble(contents));
    }
    return games;
  }

  /** A student may have unpacked an assignment's file, and worked in its starter. */
  private static boolean isAsPosted(Candidate candidate, HandInContents contents) {
    String home = candidate.version.home;
    return contents.isInAnAssignment(home, "")
        && !(contents.isInAnAssignment(home, "starter") && candidate.isChanged());
  }

  private Candidate candidate(GameCandidate version) {
    Optional<Origin> assigned = origins.assignedTo(version);
    if (assigned.isPresent()) {
      return new Candidate(version, List.of(assigned.get()));
    } else if (version.isConsole) {
      return new Candidate(version, origins.ofConsole(version, expected));
    }
    List<Origin> likely = new ArrayList<>(origins.of(version));
    if (likely.size() > 1 && !isWhole(version, likely.get(0))) {
      likely.sort(Comparator.comparing(it -> !isExpected(it.start())));
    }
    return new Candidate(version, likely);
  }

  private static boolean isWhole(GameCandidate version, Origin origin) {
    return version.files.keySet().containsAll(origin.files.keySet());
  }

  private Comparator<Candidate> bestFirst() {
    return Comparator.comparing(Candidate::isChanged)
        .thenComparing(it -> it.origin().filter(origin -> isExpected(origin.start())).isPresent())
        .thenComparing(it -> !it.version.isTheTracks())
        .thenComparing(it -> !it.version.isCalledOld())
        .thenComparing(it -> it.version.canStart())
        .thenComparing(it -> it.origin().isPresent())
        .thenComparingLong(Candidate::newLines)
        .thenComparingInt(it -> -it.version.home.length())
        .reversed();
  }

  /** A file of all a student's work also has their other lessons, which were not handed in. */
  private boolean isSetWork(Candidate candidate) {
    return expected.isEmpty()
        || candidate.origin().filter(it -> isExpected(it.start())).isPresent()
            && Assignment.idIn(candidate.version.editionText)
                .equals(origins.assigned().map(Origin::id));
  }

  private UnusableHandInException noProject() {
    return new UnusableHandInException(
        "This is the file of all the student's work, and it has no project"
            + expected.map(it -> " that began as " + it.label()).orElse("")
            + ". Ask for the project's own zip, from Download in the workbench.");
  }

  private boolean isExpected(StartingPoint origin) {
    return expected.filter(origin::equals).isPresent();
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
