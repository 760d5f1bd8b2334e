package arcade.marking.handin;

import arcade.exercises.Edition;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds which lesson and edition a game started as: by what it says, or else by its lines. */
final class OriginFinder {
  /** Neighbouring lessons have files that differ by no more lines than a student's edit. */
  private static final int TOO_CLOSE_TO_TELL = 2;

  private final Track track;
  private final Map<Program, List<Origin>> editions = new ConcurrentHashMap<>();
  private List<Program> all;

  OriginFinder(Track track) {
    this.track = track;
  }

  /** The edition of a lesson or a step that the game names, or else all, the likeliest first. */
  List<Origin> of(Program program, GameCandidate version) {
    return named(program, version)
        .map(List::of)
        .orElseGet(() -> Origin.nearestFirst(editionsOf(program), version.files));
  }

  /** The likeliest first. It is empty for a game that is like none. */
  List<Origin> of(GameCandidate version) {
    Optional<Program> claimed = version.claimedOrigin().flatMap(this::resolve);
    if (claimed.isPresent()) {
      return of(claimed.get(), version);
    }
    Map<Program, Integer> likeness = new HashMap<>();
    for (Program program : all()) {
      if (named(program, version).isPresent()) {
        return of(program, version);
      }
      editionsOf(program)
          .forEach(it -> likeness.merge(program, it.likeness(version.files), Math::max));
    }
    int best = likeness.values().stream().max(Integer::compare).orElse(0);
    return all().stream()
        .filter(it -> likeness.get(it) > 0 && likeness.get(it) >= best - TOO_CLOSE_TO_TELL)
        .sorted(Comparator.comparing(likeness::get).reversed())
        .flatMap(it -> of(it, version).stream())
        .toList();
  }

  /** A console program began as what it says, or as what is being marked, or as the blank one. */
  List<Origin> ofConsole(GameCandidate version, Optional<Lesson> expected) {
    return version
        .claimedOrigin()
        .flatMap(this::resolve)
        .filter(claimed -> claimed.lesson().isConsole())
        .or(() -> expected.or(track::console).map(Lesson::game))
        .map(program -> of(program, version))
        .orElse(List.of());
  }

  private Optional<Origin> named(Program program, GameCandidate version) {
    return editionsOf(program).stream().filter(it -> it.isNamedBy(version)).findFirst();
  }

  private List<Origin> editionsOf(Program program) {
    return editions.computeIfAbsent(
        program, unused -> Edition.allOf(program).stream().map(Origin::new).toList());
  }

  /** The latest lesson first, and the starters last. */
  private synchronized List<Program> all() {
    if (all == null) {
      all = new ArrayList<>();
      for (Path folder : track.gameFolders()) {
        resolve(folder.getFileName().toString()).stream()
            .flatMap(game -> game.lesson().programs().stream())
            .forEach(it -> all.add(it.lesson().isStarter() ? all.size() : 0, it));
      }
    }
    return all;
  }

  private Optional<Program> resolve(String word) {
    try {
      return track.own(word);
    } catch (TrackException notOfThisTrack) {
      return Optional.empty();
    }
  }
}
