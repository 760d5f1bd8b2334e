package arcade.benchmark;

import arcade.benchmark.Rounds.Series;
import arcade.benchmark.Session.Figure;
import arcade.endurance.RandomPlayer;
import arcade.headless.Key;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a frame of the roller game costs as its maze grows. */
record MazeRows(Workshop shop) {
  private static final double COST_LIMIT = 10;

  /** A mean interval of 1.02 times the empty sketch's is 59 frames a second. */
  private static final double INTERVAL_LIMIT = 1.02;

  private static final int FRAMES = 220;

  List<Row> measure(Rounds rounds) throws IOException {
    for (Lesson lesson : shop.lessons()) {
      if (lesson.name().endsWith("-roller")) {
        compareSizes(rounds, lesson);
        playLargest(rounds, lesson);
      }
    }
    return rounds.run();
  }

  private void compareSizes(Rounds rounds, Lesson lesson) throws IOException {
    Lesson copy = halfPainted(lesson);
    List<Path> classPath = classPath(copy, lesson);
    Session shipped = Session.of(shop, copy, play(), List.of());
    Session large = Session.of(shop, copy, play(), List.of(town(79, 54, 4)));
    rounds.compare(
        "a frame's cost, 79×54 maze",
        rounds.add(() -> large.measureGame(classPath, Figure.processor)),
        "stage 1, 25×17",
        rounds.add(() -> shipped.measureGame(classPath, Figure.processor)),
        "ms",
        COST_LIMIT);
  }

  private void playLargest(Rounds rounds, Lesson lesson) throws IOException {
    Lesson copy = halfPainted(lesson);
    List<Path> classPath = classPath(copy, lesson);
    Session largest = Session.of(shop, copy, play(), List.of(town(100, 100, 2)));
    Series game = rounds.add(() -> largest.measureGame(classPath, Figure.mean));
    Series empty = rounds.add(() -> largest.measureEmpty(classPath, Figure.mean));
    rounds.compare(
        "mean frame interval, 100×100 maze", game, largest.window(), empty, "ms", INTERVAL_LIMIT);
  }

  /** A copy whose mazes start with every other tile painted: the most separate pieces of paint. */
  private Lesson halfPainted(Lesson lesson) throws IOException {
    Lesson copy = shop.copyOf(lesson, List.of());
    Workshop.edit(
        copy.sourceFolder().resolve("game/Game.java"),
        "camera = new Camera(maze);",
        """
        camera = new Camera(maze);
        for (Tile tile : maze.tiles) {
          tile.painted = (tile.row + tile.column) % 2 == 1;
        }
        """);
    return copy;
  }

  /** The copy's classes hide the jar's, which brings the assets and Processing. */
  private List<Path> classPath(Lesson copy, Lesson lesson) throws IOException {
    return List.of(copy.game().compile(), shop.jarOf(lesson));
  }

  /** Random steering that starts at once, so that the fish come out and search. */
  private static Recording play() {
    List<Recording.Event> events = new ArrayList<>(RandomPlayer.recording(1, FRAMES).events());
    events.add(new Recording.Event(1, new Input.Down(Key.RIGHT)));
    return new Recording(1, FRAMES, events);
  }

  /** Writes a grid of streets so many tiles apart, with a bridge at every other crossing. */
  private String town(int columns, int rows, int apart) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        boolean inside = row < rows - 1 && column < columns - 1;
        if (row == 0 && column == 0) {
          text.append('B');
        } else if (row == rows / 8 * 4 + 1 && column == columns / 8 * 4 + 1) {
          text.append('N');
        } else if (inside && row % (2 * apart) == apart && column % (2 * apart) == apart) {
          text.append('=');
        } else {
          text.append(row % apart == 0 || column % apart == 0 ? '.' : '#');
        }
      }
      text.append('\n');
    }
    return Files.writeString(shop.folder().resolve("town.txt"), text).toString();
  }
}
