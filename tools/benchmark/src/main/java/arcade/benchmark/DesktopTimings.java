package arcade.benchmark;

import arcade.benchmark.endurance.RandomPlayer;
import arcade.desktop.DesktopCode;
import arcade.exercises.AnswerDiff;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.replay.Replay;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.track.Lesson;
import arcade.window.SaveTimer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOSupplier;

/** How long the arcade command keeps a student waiting. */
record DesktopTimings(ScratchTrack scratch, Rounds rounds) {
  static final String EDIT_AND_PLAY = "edit and play";
  private static final int TWO_MINUTES = 120;
  private static final int AN_HOUR = 3600;
  private static final int REPLAY_FRAMES = 100_000;

  /** What can be asked for, in the table's order, and the lesson that it is measured in. */
  enum Question {
    start("6"),
    edit("6"),
    live("5"),
    hour("5"),
    replay("5"),
    check("5"),
    mark("3");

    final String lesson;

    Question(String lesson) {
      this.lesson = lesson;
    }
  }

  List<ResultRow> measure(Question question, Lesson lesson) throws IOException {
    return switch (question) {
      case start -> List.of(start(lesson));
      case edit -> List.of(edit(lesson));
      case live -> live(lesson);
      case hour -> List.of(saveAfterAnHour(lesson));
      case replay -> List.of(replay(lesson));
      case check -> List.of(check(lesson));
      case mark -> new MarkingTimings(scratch, lesson).measure();
    };
  }

  private ResultRow start(Lesson lesson) throws IOException {
    Path processing = scratch.jarOf(scratch.track().lessons().get(0));
    IOSupplier<Double> empty =
        () -> scratch.java(processing, EmptySketch.class.getName()).secondsUntil(FirstFrame.WORDS);
    try (FirstFrame sketch = new FirstFrame(scratch, lesson)) {
      sketch.editAndPlay(); // From now on the game comes from the cache.
      return rounds.compare("start", sketch::play, "empty sketch", empty, 2);
    }
  }

  private ResultRow edit(Lesson lesson) throws IOException {
    scratch.jarOf(lesson); // Maven has now built it before, as it would have for a student.
    try (FirstFrame sketch = new FirstFrame(scratch, lesson)) {
      return rounds.compare(EDIT_AND_PLAY, sketch::editAndPlay, "Maven", sketch::editAndMaven, 0.7);
    }
  }

  private List<ResultRow> live(Lesson lesson) throws IOException {
    FirstFrame sketch = new FirstFrame(scratch, scratch.copyOf(lesson, List.of()));
    Map<String, Double> medians =
        rounds.medians(
            () -> {
              Map<String, Double> round = new HashMap<>();
              round.put(EDIT_AND_PLAY, sketch.editAndPlay());
              round.putAll(timeSaves(lesson, TWO_MINUTES));
              return round;
            });
    return List.of(
        ResultRow.ofSeconds(medians, "save", EDIT_AND_PLAY, 0.25),
        ResultRow.ofSeconds(medians, "step back", EDIT_AND_PLAY, 0.25));
  }

  private ResultRow saveAfterAnHour(Lesson lesson) throws IOException {
    double seconds = timeSaves(lesson, AN_HOUR).get("save");
    return new ResultRow("save after an hour", seconds, "real time", AN_HOUR, "s", 1 / 500.0);
  }

  /** Runs {@link SaveTimer} after so many seconds of play, and reads its figures. */
  private Map<String, Double> timeSaves(Lesson lesson, int seconds) throws IOException {
    Recording oneFrame = new Recording(1, 1, List.of());
    Game game = Replay.run(ProgramLoader.load(lesson.game()), List.of(), oneFrame);
    List<Object> words = new ArrayList<>(scratch.toolOptions());
    words.add(SaveTimer.class.getName());
    words.add(scratch.copyOf(lesson, List.of()).folder());
    words.add(Math.round(seconds * frameRateOf(game)));
    TimedProcess timer = scratch.java(scratch.toolJar(), words.toArray());
    timer.succeed();
    Map<String, Double> figures = new HashMap<>();
    timer
        .printed()
        .lines()
        .filter(line -> line.matches("[a-z ]+: [\\d.E-]+"))
        .map(line -> line.split(": "))
        .forEach(parts -> figures.put(parts[0], Double.valueOf(parts[1])));
    return figures;
  }

  /** The recording is sealed, as play would save it, so the replay also compares every frame. */
  private ResultRow replay(Lesson lesson) throws IOException {
    Recording play = RandomPlayer.recording(1, REPLAY_FRAMES);
    DesktopCode code = ProgramLoader.load(lesson.game());
    Game game = Replay.run(new Runner(code, play, List.of()).withDigests());
    Path keys = scratch.newFolder().resolve("random.keys");
    RecordingFile.of(code, play, List.of(), game).write(keys);
    String played = "Played " + REPLAY_FRAMES + " frames";
    IOSupplier<Double> replay =
        () -> {
          TimedProcess process = scratch.arcade("replay", lesson.name(), keys);
          double seconds = process.succeed();
          process.expectPrinted(played);
          return seconds;
        };
    double realTime = REPLAY_FRAMES / frameRateOf(game);
    return rounds.compare("replay 100,000 frames", replay, "real time", () -> realTime, 1 / 1000.0);
  }

  private ResultRow check(Lesson lesson) throws IOException {
    FirstFrame sketch = new FirstFrame(scratch, scratch.copyOf(lesson, List.of()));
    sketch.editAndPlay();
    List<AnswerDiff> solutions = ScratchTrack.solutionsOf(lesson);
    Path solved = scratch.copyOf(lesson, solutions).folder();
    return rounds.compare(
        "check solved", () -> scratch.check(solved, solutions.size()), "start", sketch::play, 5);
  }

  private static double frameRateOf(Game game) {
    return LocalGame.of(game).clock().rate();
  }
}
