package arcade.marking.handin;

import arcade.exercises.Edition;
import arcade.exercises.assignment.Assignment;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lessons of a track on a disk. Each is read only when it is first needed. */
public final class TrackOrigins implements OriginCatalogue {
  private final Track track;
  private final Map<StartingPoint, Program> programs = new HashMap<>();
  private final Map<StartingPoint, List<Origin>> editions = new HashMap<>();
  private List<StartingPoint> games;

  public TrackOrigins(Track track) {
    this.track = track;
  }

  @Override
  public Optional<StartingPoint> named(String word) {
    return resolve(word).map(this::add);
  }

  @Override
  public synchronized List<StartingPoint> games() {
    if (games == null) {
      games = new ArrayList<>();
      for (Path folder : track.gameFolders()) {
        resolve(folder.getFileName().toString()).stream()
            .flatMap(game -> game.lesson().programs().stream())
            .forEach(it -> games.add(it.lesson().isStarter() ? games.size() : 0, add(it)));
      }
    }
    return games;
  }

  @Override
  public synchronized List<Origin> editionsOf(StartingPoint start) {
    return editions.computeIfAbsent(
        start, unused -> Edition.allOf(programOf(start)).stream().map(Origin::of).toList());
  }

  /** For a starting point that has come from here. */
  public synchronized Program programOf(StartingPoint start) {
    return programs.get(start);
  }

  synchronized StartingPoint add(Program program) {
    StartingPoint start = StartingPoint.of(program);
    programs.put(start, program);
    return start;
  }

  synchronized StartingPoint addUnder(StartingPoint lesson, Assignment assignment) {
    StartingPoint start = lesson.under(assignment);
    programs.put(start, programOf(lesson));
    return start;
  }

  private Optional<Program> resolve(String word) {
    try {
      return track.own(word);
    } catch (TrackException notOfThisTrack) {
      return Optional.empty();
    }
  }
}
