package arcade.marking.handin;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds which lesson and edition a game started as: by what it says, or else by its lines. */
record OriginFinder(OriginCatalogue catalogue) {
  /** Neighbouring lessons have files that differ by no more lines than a student's edit. */
  private static final int TOO_CLOSE_TO_TELL = 2;

  /** The edition of a lesson or a step that the game names, or else all, the likeliest first. */
  List<Origin> of(StartingPoint start, GameCandidate version) {
    return Origin.likeliest(catalogue.editionsOf(start), version.editionText, version.files);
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
