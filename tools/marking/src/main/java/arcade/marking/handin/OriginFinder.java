package arcade.marking.handin;

import arcade.exercises.assignment.Assignment;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds which lesson and edition a game started as: by what it says, or else by its lines.
 *
 * @param assigned the starter of the assignment that is being marked, if one is
 */
record OriginFinder(OriginCatalogue catalogue, Optional<Origin> assigned) {
  /** Neighbouring lessons have files that differ by no more lines than a student's edit. */
  private static final int TOO_CLOSE_TO_TELL = 2;

  List<Origin> editionsOf(StartingPoint start) {
    return isAssigned(start) ? List.of(assigned.get()) : catalogue.editionsOf(start);
  }

  boolean isAssigned(StartingPoint start) {
    return assigned.filter(it -> it.start().equals(start)).isPresent();
  }

  /**
   * Empty for work that says that it is a lesson's. Its lines cannot tell, since a right answer may
   * put back just what the teacher took out of the lesson.
   */
  Optional<Origin> assignedTo(GameCandidate version) {
    return assigned.filter(
        starter ->
            version.editionText.isBlank()
                ? version.claimedOrigin().map(starter.start().word()::equals).orElse(true)
                : Assignment.idIn(version.editionText).isPresent());
  }

  /** The edition of a lesson or a step that the game names, or else all, the likeliest first. */
  List<Origin> of(StartingPoint start, GameCandidate version) {
    return Origin.likeliest(editionsOf(start), version.editionText, version.files);
  }

  /** The likeliest first. It is empty for a game that is like none. */
  List<Origin> of(GameCandidate version) {
    Optional<StartingPoint> claimed = version.claimedOrigin().flatMap(catalogue::named);
    if (claimed.isPresent()) {
      return of(claimed.get(), version);
    }
    Map<StartingPoint, Integer> likeness = new HashMap<>();
    for (StartingPoint start : catalogue.games()) {
      List<Origin> editions = catalogue.editionsOf(start);
      if (editions.stream().anyMatch(it -> it.isNamedIn(version.editionText))) {
        return of(start, version);
      }
      editions.forEach(it -> likeness.merge(start, it.likeness(version.files), Math::max));
    }
    int best = likeness.values().stream().max(Integer::compare).orElse(0);
    return catalogue.games().stream()
        .filter(it -> likeness.get(it) > 0 && likeness.get(it) >= best - TOO_CLOSE_TO_TELL)
        .sorted(Comparator.comparing(likeness::get).reversed())
        .flatMap(it -> of(it, version).stream())
        .toList();
  }

  /** A console program began as what it says, or as what is being marked, or as the blank one. */
  List<Origin> ofConsole(GameCandidate version, Optional<StartingPoint> expected) {
    return version
        .claimedOrigin()
        .flatMap(catalogue::named)
        .filter(StartingPoint::isConsole)
        .or(() -> expected)
        .or(() -> catalogue.named("console"))
        .map(start -> of(start, version))
        .orElse(List.of());
  }
}
