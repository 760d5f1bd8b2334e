package arcade.marking.handin;

import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.exercises.assignment.Assignment;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.compile.CompileException;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Lays a hand-in's game out as a project in a temporary folder. The game is always confined. */
public final class HandInOpener {
  private final TrackOrigins origins;
  private final GameFinder finder;

  /** For games of any lesson. */
  public HandInOpener(Track track) {
    origins = new TrackOrigins(track);
    finder = new GameFinder(origins, Optional.empty());
  }

  /** For marking one lesson. */
  public HandInOpener(Track track, Lesson lesson) {
    origins = new TrackOrigins(track);
    finder = new GameFinder(origins, Optional.of(origins.add(lesson.game())));
  }

  /** For work on an assignment. */
  public HandInOpener(Track track, Assignment assignment) {
    origins = new TrackOrigins(track);
    StartingPoint lesson = origins.add(Copy.baseOf(assignment, track));
    finder = new GameFinder(origins, assignment, origins.addUnder(lesson, assignment));
  }

  /** Throws {@link UnusableHandInException} if there is no game to be had. */
  public OpenGame open(HandIn handIn) throws IOException {
    try (HandInContents contents = HandInContents.of(handIn)) {
      List<AssembledGame> games = finder.gamesIn(contents);
      for (int i = 0; games.size() > 1 && i < games.size(); i++) {
        OpenGame game = write(games.get(i), handIn.student().name());
        try {
          game.program().compile();
          return game;
        } catch (CompileException notThisLesson) {
          game.close();
        }
      }
      return write(games.get(0), handIn.student().name());
    }
  }

  private OpenGame write(AssembledGame game, String student) throws IOException {
    String project =
        GameAssembler.portableName(
            student.replaceAll("[!/]", "_").replaceFirst("(?s)(?<=^.{50}).*", ""));
    TempFolder scratch = new TempFolder();
    try {
      Path folder = place(scratch, "", project);
      for (Map.Entry<String, String> file : game.sources().entrySet()) {
        Files.writeString(
            place(scratch, project + "/src/main/java/", file.getKey()), file.getValue());
      }
      if (!game.editionText().isEmpty()) {
        Files.writeString(scratch.place(project + "/" + Edition.FILE), game.editionText());
      }
      for (Map.Entry<String, FileNode> asset : game.assets().entrySet()) {
        try (InputStream bytes = asset.getValue().open()) {
          Path place = place(scratch, project + "/src/main/resources/", asset.getKey());
          if (!Files.exists(place)) {
            Files.copy(bytes, place);
          }
        }
      }
      Optional<Program> origin = game.origin().map(origins::programOf);
      Lesson copy = copyAt(folder, origin.map(Program::lesson));
      return new OpenGame(copy.game(), origin, Optional.of(game), scratch::close);
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  private static Path place(TempFolder scratch, String folder, String name) throws IOException {
    try {
      return scratch.place(Path.of(folder, name).toString());
    } catch (InvalidPathException e) {
      throw GameAssembler.unusableName(name);
    }
  }

  private static Lesson copyAt(Path folder, Optional<Lesson> origin) {
    List<Path> assets = new ArrayList<>(List.of(folder.resolve("src/main/resources")));
    origin.ifPresent(it -> assets.addAll(it.assets()));
    String name = folder.getFileName().toString();
    return new Lesson(
        folder, OptionalInt.empty(), name, name, "", assets, origin.map(Lesson::name), true);
  }
}
