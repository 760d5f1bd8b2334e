package arcade.marking.handin;

import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.exercises.assignment.Assignment;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A game that is ready to be compiled, perhaps in a temporary folder that goes when it is closed.
 *
 * @param origin the lesson or the step that it started as
 * @param assembled what was made of its hand-in, if it had one
 */
public record OpenGame(
    Program program, Optional<Program> origin, Optional<AssembledGame> assembled, Runnable cleanUp)
    implements AutoCloseable {

  /** A lesson, or a user's own copy, just as it is. */
  public static OpenGame inPlace(Program program, Optional<Program> origin) {
    return new OpenGame(program, origin, Optional.empty(), () -> {});
  }

  /** An assignment's starter or answer, confined in a temporary folder of this name. */
  public static OpenGame of(Assignment assignment, Assignment.Code code, String name, Track track)
      throws IOException {
    Program base = Copy.baseOf(assignment, track);
    TempFolder scratch = new TempFolder();
    Path folder = scratch.folder().resolve(name);
    Copy.write(assignment, code, track, folder);
    Program game = Lesson.copyAt(folder).asHandedIn().game();
    return new OpenGame(game, Optional.of(base), Optional.empty(), scratch::close);
  }

  public List<String> doubts() {
    return assembled.map(AssembledGame::doubts).orElse(List.of());
  }

  public List<String> borrowed() {
    return assembled.map(AssembledGame::borrowed).orElse(List.of());
  }

  /** The edition that it names, or else is nearest to. */
  public Optional<Edition> madeFrom() {
    Path file = program.lesson().folder().resolve(Edition.FILE);
    String text = Files.isRegularFile(file) ? Sources.read(file) : "";
    return origin.map(it -> Edition.namedIn(text, it).orElseGet(() -> nearest(Edition.allOf(it))));
  }

  /** Today's hints and solutions suit an earlier edition too, if only its helpers differ. */
  public Edition editionForHelp() {
    Edition own = madeFrom().orElseThrow();
    Edition today = Edition.today(own.program());
    return Origin.of(today).differsFrom(Origin.of(own).files) ? own : today;
  }

  @Override
  public void close() {
    cleanUp.run();
  }

  private Edition nearest(List<Edition> editions) {
    List<Origin> all = editions.stream().map(Origin::of).toList();
    Origin nearest = Origin.likeliest(all, "", Origin.parsed(program.texts())).get(0);
    return editions.get(all.indexOf(nearest));
  }
}
