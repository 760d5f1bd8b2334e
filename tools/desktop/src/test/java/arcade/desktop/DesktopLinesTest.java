package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.lines.LineReplay;
import arcade.lines.LineReport;
import arcade.lines.Watch;
import arcade.replay.LinePrinter;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The members of each sketch begin on line 2. */
class DesktopLinesTest {
  private static final Recording RECORDING = new Recording(1, 20, List.of());

  @Test
  void rowsTellConstructorsDispatchLambdasAndExceptions() {
    String members =
        """
        static class Enemy { int lives = 1;
          void hit() { lives--; } }
        static class Board extends Enemy { Board() { lives = 4; }
          void hit() { super.hit(); } }
        public void draw() { Enemy enemy = new Board();
          enemy.hit();
          List<Float> sizes = new ArrayList<>(List.of(1f / 3, 2f));
          sizes.removeIf(it ->
              it < 1);
          try { Integer.parseInt("x");
          } catch (RuntimeException e) { for (int i = 0; i < 2; i++) mouseX += 2; }
        }""";
    assertEquals(
        """
        Sketch.java:6  in Sketch.draw on Sketch  enemy = Board #1
          Sketch.java:4  in new Board on Board #1  new Board made Board #1  lives = 4
            Sketch.java:2  in new Enemy on Board #1  \
        (Enemy's constructor runs first, on the same object: a Board is an Enemy.)  lives = 1
        Sketch.java:7
          Sketch.java:5  in Board.hit on Board #1  \
        (Board.hit runs: the variable enemy is an Enemy, the object is a Board.)
            Sketch.java:3  in Enemy.hit on Board #1  \
        (Enemy.hit runs: super asks for Enemy's, though the object is a Board.)  lives = 3
        Sketch.java:8  sizes = ArrayList
        Sketch.java:9  sizes lost 0.333…
          Sketch.java:10  in lambda in Sketch.draw(it: 0.333…)  lambda in Sketch.draw returned true
          Sketch.java:10  in lambda in Sketch.draw(it: 2.0)  lambda in Sketch.draw returned false
        Sketch.java:11  Sketch.draw threw NumberFormatException
        Sketch.java:12  e = NumberFormatException, i = 0, mouseX = 2, i = 1
        Sketch.java:12  mouseX = 4, i = 2
        Sketch.java:12
        Sketch.java:13
        """,
        rowsOf(DesktopLines.report(replayOf(members), 1, "")));
  }

  @Test
  void staticInitialisersRunWhereTheirClassIsFirstUsed() {
    String members =
        """
        static class Dice { static int sides = 6;
          static { sides *= 2; } }
        public void draw() { int sides = 0;
          sides = Dice.sides;
          sides = max(1,
              abs(-20)); }""";
    assertEquals(
        """
        Sketch.java:4  in Sketch.draw on Sketch  sides = 0
        Sketch.java:5  sides = 12
          Sketch.java:2  in static fields of Dice  sides = 6
          Sketch.java:3  sides = 12
        Sketch.java:6  sides = 20
        Sketch.java:7
        Sketch.java:7
        """,
        rowsOf(DesktopLines.report(replayOf(members), 1, "")));
  }

  @Test
  void lookingCallsNoneOfTheGamesMethods() {
    String members =
        """
        static int calls;
        static class Spy extends ArrayList<Object> {
          public String toString() { return "" + calls++; }
          public int hashCode() { return calls++; }
          public boolean equals(Object other) { return calls++ < 0; }
          public int size() { return calls++; }
          public Iterator<Object> iterator() { calls++; return null; } }
        static class Oops extends RuntimeException { public String getMessage() { return "" + calls++; } }
        Spy spy = new Spy();
        List<Object> view = Collections.unmodifiableList(spy);
        public void draw() { Object[] all = {spy, view, new Oops()};
          List<Object> list = new ArrayList<>(); list.add(spy); list.add(0, view); spy.add(all);
          try { throw new Oops(); } catch (Oops e) { println(calls); } }""";
    LineReplay replay = replayOf(members);
    PrintStream out = System.out;
    DesktopLines.report(replay, 1, "");
    assertEquals("0", DesktopLines.report(replay, 2, "").outputTexts.get(0).strip());
    assertSame(out, System.out);
  }

  @Test
  void searchesFindAFrameAndALine() {
    LineReplay replay =
        replayOf(
            """
            static class Ball { int x; int idle; int[][] grid = new int[2][2]; }
            static int score; Ball ball; List<String> names = new ArrayList<>();
            Map<String, Integer> ages = new HashMap<>();
            public void draw() {
              if (frameCount == 2) ball = new Ball();
              if (frameCount == 4) ball.x = 7;
              if (frameCount >= 5) ball.x = 7;
              if (frameCount == 6) { int[] row = ball.grid[1]; row[0]++; }
              if (frameCount == 7) ball.grid[1][1]++;
              if (frameCount < 9) names.add(0, "n" + frameCount);
              if (frameCount < 11) ages.put(frameCount < 10 ? "Ann" : "Bo", frameCount);
              if (frameCount % 6 == 0)
                score++;
              if (frameCount == 13) rect(10, 10, 20, 20);
              if (frameCount == 14) { print("hel"); println("lo"); }
            }""");
    assertEquals("2:6", findBack(replay, Watch.made(1), 20));
    assertEquals("4:7", findBack(replay, Watch.change("#1", "x"), 20));
    assertEquals("2:6", findBack(replay, Watch.change("#1", "idle"), 20));
    assertEquals("6:9", findBack(replay, Watch.change("#1", "grid", "[1]", "[0]"), 20));
    assertEquals("8:11", findBack(replay, Watch.change(Watch.SKETCH, "names", "[2]"), 20));
    assertEquals("9:12", findBack(replay, Watch.change(Watch.SKETCH, "ages", "[\"Ann\"]"), 20));
    assertEquals("0:3", findBack(replay, Watch.change(Watch.SKETCH, "names"), 20));
    assertEquals("12:14", findBack(replay, Watch.change("static Sketch", "score"), 17));
    assertEquals("18:14", findBack(replay, Watch.line("game/Sketch.java", 14), 20));
    assertEquals("13:15", findBack(replay, Watch.drawnAt(15, 15), 20));
    assertEquals("14:16", findBack(replay, Watch.printed("hello"), 20));
    assertEquals(12, replay.findOn(Watch.line("game/Sketch.java", 14), 7));
    assertEquals(-1, replay.findOn(Watch.line("game/Sketch.java", 14), 19));
    assertEquals(-1, replay.findBack(Watch.made(1), 1));
    assertEquals(-1, replay.findBack(Watch.change(Watch.SKETCH, "frameCount"), 20));
  }

  @Test
  void aCrashShowsItsValues() {
    DesktopCode code =
        SketchCompiler.code(
            """
            static class Tile { Tile next; int size; }
            Tile[][] tiles = new Tile[13][4]; int count;
            Map<String, Tile> byName = new HashMap<>(); List<Tile> all = new ArrayList<>();
            public void draw() { int r = 12, c = 3; String name = "Bo"; Tile a = null, b = null;
              switch (args[0]) {
                case "grid" -> { try { tiles[r][c].size++; } finally { r = 0; } }
                case "sum" -> tiles[r - 1][c].size++;
                case "index" -> tiles[r][c + 1] = null;
                case "second" -> println(a != null && a.size > 0 || b.size > 0);
                case "map" -> println(byName.get(name).size);
                case "zero" -> println(r / count);
                case "list" -> all.get(c).size = r;
                default -> println(tiles[++r][c--]);
              } }""");
    assertEquals("tiles[r][c] is null, with r = 12 and c = 3.", valuesOf(code, "grid"));
    assertEquals("tiles[r - 1][c] is null, with r = 12 and c = 3.", valuesOf(code, "sum"));
    assertEquals(
        "tiles[r][c + 1] is not there, with r = 12 and c = 3:"
            + " tiles[r] goes from [0] to [3], and has no [4].",
        valuesOf(code, "index"));
    assertEquals("b is null.", valuesOf(code, "second"));
    assertEquals("byName.get(name) is null, with name = \"Bo\".", valuesOf(code, "map"));
    assertEquals("count is 0.", valuesOf(code, "zero"));
    assertEquals(
        "At Sketch.java:13, all = ArrayList of 0, c = 3 and r = 12.", valuesOf(code, "list"));
    assertEquals(
        "tiles[r] is not there, with r = 13: tiles goes from [0] to [12], and has no [13].",
        valuesOf(code, "changed"));
  }

  @Test
  void aVeryLongFrameKeepsItsStartAndItsEnd() {
    String members =
        """
        public void draw() { int sum = 0;
          for (int i = 0; i < 600_000; i++)
            sum++;
          mouseX = sum; }""";
    LineReport report = DesktopLines.report(replayOf(members), 1, "");
    assertEquals("1,100,000 lines are left out here, of 1,200,003.", report.gapWords);
    String rows = rowsOf(report);
    assertTrue(rows.startsWith("Sketch.java:2  in Sketch.draw on Sketch  sum = 0\n"));
    assertTrue(rows.endsWith("Sketch.java:5  mouseX = 600000\n"));
  }

  @Test
  void aMethodWithHundredsOfVariablesStillFitsInItsClassFile() {
    StringBuilder members = new StringBuilder("public void draw() {");
    for (int i = 0; i < 600; i++) {
      members.append("int v" + i + " = " + i + "; mouseX += v" + i + ";\n");
    }
    LineReport report = DesktopLines.report(replayOf(members + "}"), 1, "");
    assertTrue(rowsOf(report).contains("Sketch.java:601  v599 = 599, mouseX = 179700\n"));
  }

  @Test
  void anEndlessLoopAndAnEndlessRecursionSayHowTheyEnded() {
    String members =
        """
        int down(int n) { try { return down(n + 1); } finally { mouseX = n; } }
        public void draw() { if (args != null) down(0);
          while (mouseY == 0) {
            mouseX++; } }""";
    DesktopCode code = SketchCompiler.code(members);
    LineReplay stuck =
        DesktopLines.of(code, RECORDING, List.of()).with(new LoopTimeout(0.1, it -> {}));
    assertTrue(DesktopLines.report(stuck, 1, "").ending.contains("got stuck at Sketch.java:4"));
    LineReport deep = DesktopLines.report(DesktopLines.of(code, RECORDING, List.of("deep")), 1, "");
    assertTrue(deep.ending.contains("StackOverflowError"), deep.ending);
    assertFalse(deep.calls.size() < 1000);
  }

  @Test
  void aStackOverflowShowsTheFirstCallsOfTheMethodThatRepeats() {
    DesktopCode code =
        SketchCompiler.code(
            """
            int half(int n) { return n / 2; }
            int down(int n) { return n == 0 ? 0 : half(n) + down(n - 2); }
            void flood(int r, String sign) { flood(1 - r, sign); }
            public void draw() { if (args[0].equals("down")) down(5); else flood(0, "#"); }""");
    assertEquals(
        "In the first calls of Sketch.down, n = 5, then n = 3, then n = 1, then n = -1.",
        valuesOf(code, "down"));
    assertTrue(valuesOf(code, "flood").contains("r = 0 and sign = \"#\", then r = 1 and"));
  }

  private static String valuesOf(DesktopCode code, String word) {
    Fault crash = assertThrows(Fault.class, () -> Replay.run(code, List.of(word), RECORDING));
    return CrashReplay.withValues(crash, code, RECORDING, List.of(word))
        .report()
        .parts()
        .get(1)
        .text();
  }

  private static String findBack(LineReplay replay, String query, int lastFrame) {
    int frame = replay.findBack(query, lastFrame);
    LineReport report = DesktopLines.report(replay, frame, query);
    return frame + ":" + report.steps.get(report.found.get(report.found.size() - 1), "line");
  }

  private static LineReplay replayOf(String members) {
    return DesktopLines.of(SketchCompiler.code(members), RECORDING, List.of());
  }

  private static String rowsOf(LineReport report) {
    StringWriter rows = new StringWriter();
    new LinePrinter(report).print(report.frame, new PrintWriter(rows));
    return rows.toString().replace(System.lineSeparator(), "\n");
  }
}
