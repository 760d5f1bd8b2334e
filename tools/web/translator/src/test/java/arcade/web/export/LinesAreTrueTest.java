package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.DesktopCode;
import arcade.desktop.DesktopLines;
import arcade.lines.LineReplay;
import arcade.lines.LineReport;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Holds line reports to the JDK's debugger, which steps through code that has no line hooks. For
 * more, add -Dseed=1000 -Dprograms=200 -Dframes=5 -Dsteps=20000.
 */
@Tag("slow")
class LinesAreTrueTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 8);
  private static final int FRAMES = Integer.getInteger("frames", 1);

  /** Longer frames are passed over, since the debugger is slow. */
  private static final int MOST_STEPS = Integer.getInteger("steps", 700);

  /** What the debugger steps through. Its arguments are pairs: a folder, and frames such as 0,7. */
  static final class Debugged {
    public static void main(String[] args) throws IOException {
      for (int i = 0; i < args.length; i += 2) {
        Lesson lesson = Lesson.copyAt(Path.of(args[i]));
        Runner runner = new Runner(codeOf(lesson), recordingOf(lesson), List.of());
        for (String word : args[i + 1].split(",")) {
          int frame = Integer.parseInt(word);
          if (frame > 0 && (runner.game() == null || runner.game().frame() < frame - 1)) {
            end();
            (runner.game() == null ? runner.startSilently() : runner).skipTo(frame - 1, at -> true);
          }
          begin();
          (frame == 0 ? runner.startSilently() : runner).skipTo(frame, at -> true);
        }
        end();
      }
      System.exit(0);
    }

    static void begin() {}

    static void end() {}
  }

  @Test
  void theDebuggerFindsTheSameLinesAndValues() throws Exception {
    List<String> args = new ArrayList<>();
    List<List<String>> reported = new ArrayList<>();
    List<Lesson> games = new ArrayList<>(PlayerFixture.TRACK.lessons());
    games.add(seededPrograms());
    for (Lesson game : games) {
      LineReplay replay = DesktopLines.of(codeOf(game), recordingOf(game), List.of());
      int length = recordingOf(game).frames();
      int count = game.isCopy() ? PROGRAMS : FRAMES;
      int gap = game.isCopy() ? 1 : Math.min(length, 20 * FRAMES * FRAMES) / FRAMES;
      List<String> frames = new ArrayList<>();
      for (int frame : IntStream.rangeClosed(0, count).map(it -> it * gap).toArray()) {
        LineReport report = DesktopLines.report(replay, frame, "");
        if (report != null && report.steps.size() <= MOST_STEPS) {
          frames.add(String.valueOf(frame));
          reported.add(new ReportPlayer(report).steps());
        }
      }
      if (!frames.isEmpty()) {
        args.addAll(List.of(game.folder().toAbsolutePath().toString(), String.join(",", frames)));
      }
    }
    List<List<String>> debugged = DebuggerSteps.of(Debugged.class, args);
    assertEquals(reported.size(), debugged.size());
    for (int i = 0; i < reported.size(); i++) {
      List<String> ours = reported.get(i);
      List<String> theirs = debugged.get(i);
      for (int step = 0; step < Math.min(ours.size(), theirs.size()); step++) {
        assertEquals(theirs.get(step), ours.get(step), "After " + ours.get(Math.max(0, step - 1)));
      }
      assertEquals(theirs.size(), ours.size());
    }
    int steps = reported.stream().mapToInt(List::size).sum();
    System.out.println(steps + " steps of " + args + " agree with the debugger.");
    assertTrue(steps > 1000, "Only " + steps + " steps were compared.");
  }

  @Test
  void recordingChangesNoFrame() throws IOException {
    List<Lesson> games = new ArrayList<>(PlayerFixture.TRACK.games());
    games.add(seededPrograms());
    for (Lesson game : games) {
      Recording all = recordingOf(game);
      Recording recording =
          all.until(game.isCopy() ? PROGRAMS : Math.min(all.frames(), 300 * FRAMES));
      Runner plain = new Runner(codeOf(game), recording, List.of()).withDigests().startSilently();
      plain.skipTo(recording.frames(), at -> true);
      LineReplay replay = DesktopLines.of(codeOf(game), recording, List.of());
      for (int frame = 1; frame <= plain.game().frame(); frame += game.isCopy() ? 1 : 50) {
        DesktopLines.report(replay, frame, "");
      }
      replay.runner().skipTo(recording.frames(), at -> true);
      assertEquals(2 * plain.game().frame(), plain.game().digests().length(), game.name());
      assertEquals(
          plain.game().digests().toString(),
          replay.runner().game().digests().toString(),
          game.name());
    }
  }

  /** The debugger's test reads only arrays and ArrayLists, so here the program tells its items. */
  @Test
  void everyKindOfCollectionHasItsTrueItems() throws IOException {
    String source =
        """
        package game;
        import java.util.*;
        public class Sketch extends processing.core.PApplet {
          public void draw() {
            List<Integer> big = new ArrayList<>(Collections.nCopies(998, 7));
            LinkedList<Integer> list = new LinkedList<>();
            Queue<Integer> queue = frameCount % 2 == 0 ? new ArrayDeque<>() : new PriorityQueue<>();
            Set<Integer> set = frameCount % 2 == 0 ? new HashSet<>() : new TreeSet<>();
            Map<Integer, Integer> map = frameCount % 2 == 0 ? new HashMap<>() : new TreeMap<>();
            for (int i = 0; i < 150; i++) {
              int k = (int) random(90);
              switch ((int) random(14)) {
                case 0, 1, 2 -> { list.add(k); queue.add(k); set.add(k); map.put(k, i); big.add(k); }
                case 3 -> { list.addFirst(k); big.add(k, i); map.merge(k / 9, 1, Integer::sum); }
                case 4 -> { list.poll(); queue.poll(); big.remove(k); map.remove(k); }
                case 5 -> { Collections.shuffle(list); Collections.swap(big, k, 5); }
                case 6 -> { list.removeIf(it -> it % 7 == 0); map.keySet().removeIf(it -> it == k); }
                case 7 -> { for (var it = set.iterator(); it.hasNext(); ) if (it.next() % 5 == 0) it.remove(); }
                case 8 -> { for (var entry : map.entrySet()) entry.setValue(entry.getKey() + k); }
                case 9 -> { list.subList(0, list.size() / 4).clear(); big.subList(k, k + 3).clear(); }
                case 10 -> queue.forEach(set::add);
                case 11 -> { list.sort(null); big.addAll(0, queue); }
                default -> list.replaceAll(it -> it + 1);
              }
              System.out.print(big.subList(0, Math.min(1000, big.size())) + "" + list + queue + set
                  + map.toString().replace("=", ", ").replace('{', '[').replace('}', ']'));
            }
          }
        }
        """;
    Lesson game = PlayerFixture.game("collections", Map.of("game/Sketch.java", source));
    LineReplay replay = DesktopLines.of(codeOf(game), recordingOf(game), List.of());
    for (int frame = 1; frame <= 2; frame++) {
      LineReport report = DesktopLines.report(replay, frame, "");
      ReportPlayer player = new ReportPlayer(report);
      assertEquals(150, report.output.size());
      for (int row = 0; row < report.output.size(); row++) {
        player.goTo(report.output.get(row, "step"));
        StringBuilder items = new StringBuilder();
        List.of("big", "list", "queue", "set", "map")
            .forEach(it -> items.append(player.itemsOf(it)));
        assertEquals(report.outputTexts.get(row), items.toString());
      }
    }
  }

  private static Lesson seededPrograms() throws IOException {
    String source =
        new RandomPrograms(Player.text("programs.txt"))
            .source(
                Player.text("RandomPrograms.java.txt"), Integer.getInteger("seed", 0), PROGRAMS);
    return PlayerFixture.game("seeded-lines", Map.of("game/Sketch.java", source));
  }

  private static DesktopCode codeOf(Lesson game) throws IOException {
    return ProgramLoader.load(game.game());
  }

  private static Recording recordingOf(Lesson game) throws IOException {
    Path file =
        game.folder().resolveSibling("docs/recordings/" + game.folder().getFileName() + ".keys");
    return Files.exists(file)
        ? RecordingFile.read(file).recording()
        : new Recording(1, Recording.MOST_FRAMES, List.of());
  }
}
