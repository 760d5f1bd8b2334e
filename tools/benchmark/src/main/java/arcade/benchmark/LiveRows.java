package arcade.benchmark;

import arcade.benchmark.Rounds.Series;
import arcade.track.Lesson;
import arcade.window.LiveProbe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How long a save and a step back take to reach the screen, and what many saves leave behind. */
record LiveRows(Workshop shop) {
  private static final List<Integer> LESSONS = List.of(3, 5);
  private static final double SHARE_OF_A_RESTART = 0.25;
  private static final int TWO_MINUTES = 120;
  private static final int AN_HOUR = 3600;
  private static final double SHARE_OF_AN_HOUR = 1 / 500.0;
  private static final int SAVES = 550;
  private static final double GROWTH_LIMIT = 1.1;

  List<Row> live(Rounds rounds) throws IOException {
    for (Lesson lesson : lessons()) {
      Series restart = rounds.add(restartOf(lesson));
      Map<String, Double> figures = new HashMap<>();
      rounds.add(
          () -> {
            figures.putAll(probe(lesson, TWO_MINUTES, 0));
            return 0;
          });
      for (String what : List.of("first save", "save", "first step back", "step back")) {
        Series series = rounds.add(() -> figures.get(what));
        String name = what + ", " + Row.name(lesson);
        rounds.compare(name, series, "edit and play", restart, "s", SHARE_OF_A_RESTART);
      }
    }
    return rounds.run();
  }

  /** Edits a copy, and plays it up to its first frame. */
  Rounds.Trial restartOf(Lesson lesson) throws IOException {
    Lesson copy = shop.copyOf(lesson, List.of());
    FirstFrame sketch = new FirstFrame(copy);
    return () -> {
      String mark = sketch.editAgain();
      return shop.arcade("play", copy.folder()).secondsUntil(mark);
    };
  }

  List<Row> hour() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (Lesson lesson : lessons()) {
      Map<String, Double> figures = probe(lesson, AN_HOUR, 0);
      for (String what : List.of("save", "first step back")) {
        String name = what + " after an hour, " + Row.name(lesson);
        rows.add(new Row(name, figures.get(what), "real time", AN_HOUR, "s", SHARE_OF_AN_HOUR));
      }
    }
    return rows;
  }

  List<Row> reloads() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (Lesson lesson : lessons()) {
      Map<String, Double> figures = probe(lesson, 2, SAVES);
      for (String what : List.of("heap", "classes", "threads")) {
        rows.add(
            new Row(
                what + " after 500 saves, " + Row.name(lesson),
                figures.get("late " + what),
                "before them",
                figures.get("early " + what),
                what.equals("heap") ? "MB" : "",
                GROWTH_LIMIT));
      }
    }
    return rows;
  }

  private List<Lesson> lessons() {
    return shop.lessons().stream().filter(it -> LESSONS.contains(it.number().orElse(-1))).toList();
  }

  /** Java has the settings that the arcade script gives it. */
  private Map<String, Double> probe(Lesson lesson, int seconds, int saves) throws IOException {
    List<Object> words = new ArrayList<>(shop.toolOptions());
    words.add(LiveProbe.class.getName());
    words.add(shop.copyOf(lesson, List.of()).folder());
    words.add(Math.round(seconds * Session.of(shop, lesson).frameRate()));
    words.add(saves);
    Run run = shop.java(List.of(shop.root().resolve(Workshop.TOOL)), words.toArray());
    run.succeed();
    Map<String, Double> figures = new HashMap<>();
    run.printed()
        .lines()
        .filter(line -> line.matches("[a-z ]+: [\\d.E-]+"))
        .map(line -> line.split(": "))
        .forEach(parts -> figures.put(parts[0], Double.valueOf(parts[1])));
    return figures;
  }
}
