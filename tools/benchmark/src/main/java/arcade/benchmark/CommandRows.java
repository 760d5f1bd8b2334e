package arcade.benchmark;

import arcade.benchmark.Rounds.Series;
import arcade.desktop.DesktopCode;
import arcade.endurance.RandomPlayer;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.replay.Replay;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How long arcade play and arcade replay take. */
record CommandRows(Workshop shop) {
  private static final double EDIT_LIMIT = 0.7;
  private static final double START_LIMIT = 2;
  private static final double REPLAY_LIMIT = 1 / 1000.0;
  private static final double EXPORT_LIMIT = 10;
  private static final int REPLAY_FRAMES = 100_000;

  /** The lessons with the fewest and the most files stand for all. */
  List<Row> edit(Rounds rounds) throws IOException {
    List<Lesson> bySize =
        shop.lessons().stream()
            .sorted(Comparator.comparingInt(it -> it.game().sources().size()))
            .toList();
    List<FirstFrame> edits = new ArrayList<>();
    for (Lesson lesson : Stream.of(0, bySize.size() - 1).distinct().map(bySize::get).toList()) {
      shop.jarOf(lesson); // Maven has now built it before, as it would have for a student.
      FirstFrame sketch = new FirstFrame(lesson);
      edits.add(sketch);
      Series arcade =
          rounds.add(
              () -> {
                String mark = sketch.editAgain();
                return shop.arcade("play", lesson.name()).secondsUntil(mark);
              });
      Series maven =
          rounds.add(
              () -> {
                String mark = sketch.editAgain();
                return shop.maven("-pl", lesson.name(), "compile", "exec:exec").secondsUntil(mark);
              });
      rounds.compare("edit and play, " + Row.name(lesson), arcade, "Maven", maven, "s", EDIT_LIMIT);
    }
    return runAndUndo(rounds, edits);
  }

  List<Row> start(Rounds rounds) throws IOException {
    List<Path> processing = List.of(shop.jarOf(shop.lessons().get(0)));
    Series empty =
        rounds.add(
            () ->
                shop.java(processing, EmptySketch.class.getName()).secondsUntil(FirstFrame.WORDS));
    List<FirstFrame> edits = new ArrayList<>();
    for (Lesson lesson : shop.lessons()) {
      edits.add(new FirstFrame(lesson));
      Series play = rounds.add(startOf(lesson.name()));
      rounds.compare("start, " + Row.name(lesson), play, "empty sketch", empty, "s", START_LIMIT);
    }
    return runAndUndo(rounds, edits);
  }

  /** Times the start of a game that has its {@link FirstFrame}, and has been played since. */
  Rounds.Trial startOf(Object lesson) throws IOException {
    Rounds.Trial trial = () -> shop.arcade("play", lesson).secondsUntil(FirstFrame.WORDS);
    trial.run();
    return trial;
  }

  List<Row> replay(Rounds rounds) throws IOException {
    Recording play = RandomPlayer.recording(1, REPLAY_FRAMES);
    for (Lesson lesson : shop.lessons()) {
      // Sealed, as play would save it, so that the replay also compares every frame.
      DesktopCode code = ProgramLoader.load(lesson.game());
      Game game = Replay.run(new Runner(code, play, List.of()).withDigests());
      Path keys = shop.folder().resolve("random.keys");
      RecordingFile.of(code, play, List.of(), game).write(keys);
      double realTime = REPLAY_FRAMES / (double) LocalGame.of(game).clock().rate();
      Series replay =
          rounds.add(
              () -> {
                Run run = shop.arcade("replay", lesson.name(), keys);
                double seconds = run.succeed();
                if (!run.printed().contains("Played " + REPLAY_FRAMES + " frames")) {
                  throw run.failure("stopped early");
                }
                return seconds;
              });
      String what = "replay 100,000 frames, " + Row.name(lesson);
      rounds.compare(what, replay, "real time", rounds.add(() -> realTime), "s", REPLAY_LIMIT);
    }
    return rounds.run();
  }

  /** A second export of the largest game. The first also fetches the exporter. */
  List<Row> export(Rounds rounds) throws IOException {
    Lesson lesson =
        Collections.max(shop.lessons(), Comparator.comparingInt(it -> it.game().sources().size()));
    Path page = shop.folder().resolve("game.html");
    Lesson copy = shop.copyOf(lesson, List.of());
    Rounds.Trial export = () -> shop.arcade("export", copy.folder(), "--html", page).succeed();
    export.run();
    Series again = rounds.add(export);
    Lesson started = shop.copyOf(lesson, List.of());
    new FirstFrame(started);
    Series start = rounds.add(startOf(started.folder()));
    rounds.compare(
        "second export, " + Row.name(lesson), again, "its start", start, "s", EXPORT_LIMIT);
    return rounds.run();
  }

  private static List<Row> runAndUndo(Rounds rounds, List<FirstFrame> edits) throws IOException {
    List<Row> rows = rounds.run();
    for (FirstFrame edit : edits) {
      edit.undo();
    }
    return rows;
  }
}
