package arcade.marking;

import arcade.checks.CheckSuite;
import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.marking.evidence.KnownCode;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads from the track the code that students may have without one another. */
public final class KnownCodeReader {
  private static final Pattern LISTING =
      Pattern.compile("(?s)\\[source,java[^\n]*\n----\r?\n(.*?)\n----");

  private KnownCodeReader() {}

  /** For marking with these checks. */
  public static KnownCode read(Track track, CheckSuite checks) {
    return Coursework.of(checks).knownCodeIn(read(track, List.of(checks.exercises().lesson())));
  }

  /** With the solutions of these lessons, in every edition. */
  public static KnownCode read(Track track, List<Lesson> solved) {
    KnownCode known = new KnownCode();
    for (Lesson lesson : solved) {
      List<Edition> editions = Edition.allOf(lesson.game());
      for (Exercise exercise : new Exercises(lesson).all()) {
        editions.forEach(edition -> addSolution(known, edition, exercise));
      }
    }
    for (Lesson lesson : track.games()) {
      for (Program program : lesson.programs()) {
        if (lesson.isStarter() || program.step().isPresent()) {
          known.addToType(program.texts());
        } else {
          known.addLesson(lesson.name(), program.texts());
        }
      }
    }
    for (Path page : Folders.list(track.root().resolve("docs/src/asciidoc"), ".+\\.adoc")) {
      known.addListings(
          LISTING.matcher(Sources.read(page)).results().map(it -> it.group(1)).toList());
    }
    return known;
  }

  private static void addSolution(KnownCode known, Edition edition, Exercise exercise) {
    try {
      String lesson = edition.program().lesson().name();
      known.addSolution(lesson, exercise.slug(), exercise.label(), edition.solutionOf(exercise));
    } catch (TrackException | UncheckedIOException noneThatFits) {
      return; // A teacher's own lesson can be marked before it has solutions.
    }
  }
}
