package arcade.desktop;

import static arcade.desktop.SketchCompiler.code;
import static arcade.desktop.SketchCompiler.start;
import static arcade.desktop.SketchCompiler.step;
import static arcade.desktop.SketchCompiler.texts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.replay.Replay;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Random numbers follow the seed, and clocks follow the frames. */
class RepeatableTest {
  private static final List<String> CHANCES =
      List.of(
          "early",
          "field",
          "random(1)",
          "randomGaussian()",
          "noise(0.5f)",
          "Math.random()",
          "StrictMath.random()",
          "new Random().nextLong()",
          "new Random() {}.nextInt(1 << 30)",
          "new java.security.SecureRandom().nextLong()",
          "new SplittableRandom().nextLong()",
          "java.util.concurrent.ThreadLocalRandom.current().nextInt(5, 1 << 30)",
          "java.util.random.RandomGenerator.getDefault().nextLong()",
          "((java.util.function.DoubleSupplier) Math::random).getAsDouble()",
          "((java.util.function.Supplier<Random>) Random::new).get().nextLong()",
          "new PApplet().random(1)",
          "UUID.randomUUID()",
          "PVector.random2D()",
          "PVector.random3D(new PVector())",
          "IntList.fromRange(99999).choice()",
          "shuffled()");

  @Test
  void everyRandomSourceFollowsTheSeedFromTheFirstStaticField() throws IOException {
    GameCode code =
        code(
            """
            static double early = Math.random();
            float field = random(100);
            String shuffled() {
              IntList numbers = IntList.fromRange(20);
              numbers.shuffle();
              List<String> list = new ArrayList<>(List.of("a b c d e f g h i j k".split(" ")));
              Collections.shuffle(list);
              return numbers + " " + list;
            }
            """
                + showing(CHANCES));
    List<String> first = shown(code, new Recording(1, 1, List.of()));
    List<String> other = shown(code, new Recording(2, 1, List.of()));
    assertEquals(first, shown(code, new Recording(1, 1, List.of())));
    for (int i = 0; i < CHANCES.size(); i++) {
      assertNotEquals(first.get(i), other.get(i), CHANCES.get(i));
    }
  }

  @Test
  void aSeedOfTheGamesOwnGivesJavasNumbersAndAFieldTakesNoRollFromSetup() throws IOException {
    GameCode code =
        code("float x = random(1);" + showing(List.of("new Random(7).nextInt(1000)", "random(1)")));
    assertEquals(
        List.of("" + new Random(7).nextInt(1000), "" + new Random(3).nextFloat()),
        shown(code, new Recording(3, 1, List.of())));
  }

  @Test
  void everyClockFollowsTheFramesFromTheRecordedTime() throws IOException {
    OffsetDateTime start = OffsetDateTime.parse("2031-12-31T23:59:59+09:00");
    long millis = start.toInstant().toEpochMilli();
    List<String> clocks =
        List.of(
            "millis()",
            "frameRate",
            "displayWidth + \"x\" + displayHeight",
            "System.currentTimeMillis()",
            "System.nanoTime()",
            "year() + \"-\" + month() + \"-\" + day() + \" \" + hour() + minute() + second()",
            "new Date().getTime()",
            "Calendar.getInstance().get(Calendar.YEAR)",
            "new GregorianCalendar().get(Calendar.SECOND)",
            "LocalDateTime.now()",
            "LocalTime.now(ZoneOffset.UTC)",
            "Instant.now().toEpochMilli()");
    GameCode code = code("public void setup() { frameRate(50); }" + showing(clocks));
    String now = "" + (millis + 2000);
    assertEquals(
        List.of(
            "2000",
            "50.0",
            "640x400",
            now,
            "2000000000",
            "2032-1-1 001",
            now,
            "2032",
            "1",
            "2032-01-01T00:00:01",
            "15:00:01",
            now),
        shown(
            code,
            new Recording(1, new Recording.Setting(millis, 9 * 3600, 640, 400), 100, List.of())));
  }

  @Test
  void waitingMovesTheClockHoweverItIsWritten() {
    Runner runner =
        start(
            code(
                """
                boolean due(int end) { return millis() >= end; }
                public void draw() {
                  delay(60_000);
                  try { Thread.sleep(60_000); } catch (InterruptedException e) {}
                  int end = millis() + 1000;
                  while (millis() < end) { point(1, 1); }
                  while (!due(end + 1000)) {}
                  text(millis() / 1000, 0, 0);
                }
                """));
    step(runner);
    assertEquals(List.of("122"), texts(runner));
  }

  @Test
  void readingTheClockForEveryPixelDoesNotMoveIt() {
    Runner runner =
        start(
            code(
                "public void draw() { for (int i = 0; i < 500_000 + millis(); i++) {} text(millis(), 0, 0); }"));
    step(runner);
    assertEquals(List.of("16"), texts(runner));
  }

  @Test
  void aSetOfTheGamesObjectsHasTheSameOrderEachTime() throws IOException {
    GameCode code =
        code(
            """
            class Ball { int n; Ball(int n) { this.n = n; } public String toString() { return "" + n; } }
            Set<Ball> balls = new HashSet<>();
            public void setup() { for (int i = 0; i < 30; i++) balls.add(new Ball(i)); }
            """
                + showing(List.of("balls")));
    Recording play = new Recording(1, 1, List.of());
    assertEquals(shown(code, play), shown(code, play));
  }

  @Test
  void aMethodOfTheGamesOwnIsLeftAloneWhateverItsName() throws IOException {
    GameCode code =
        code(
            "static class Day { static int hour() { return 99; } }"
                + showing(List.of("Day.hour()")));
    assertEquals(List.of("99"), shown(code, new Recording(1, 1, List.of())));
  }

  @Test
  void aSketchSeesItsOwnPixelsThoughNobodyWatches() throws IOException {
    GameCode code =
        code(
            "public void draw() { fill(255, 0, 0); rect(0, 0, 9, 9);"
                + " if (get(4, 4) == 0xFFFF0000) System.exit(7); }");
    assertEquals(7, Replay.run(code, List.of(), new Recording(1, 5, List.of())).exitCode());
  }

  @Test
  void exitEndsTheGameButNotTheProcessEvenAfterNoLoop() {
    Runner runner = start(code("public void draw() { noLoop(); text(\"bye\", 0, 0); exit(); }"));
    assertEquals(1, step(runner).size());
    assertTrue(runner.game().isOver());
  }

  @Test
  void aPictureLoadedInAFieldIsNamedByItsLineWithTheCure() {
    String message =
        start(code("PImage cat = loadImage(\"cat.png\");")).game().fault().getMessage();
    assertTrue(message.contains("inside setup()") && message.contains("(Sketch.java:2)"), message);
    assertEquals(1, message.lines().filter(line -> line.startsWith("    at ")).count(), message);
  }

  private static String showing(List<String> expressions) {
    return expressions.stream()
        .map(it -> "text(String.valueOf(" + it + "), 0, 0);")
        .collect(Collectors.joining("\n", "public void draw() {", "}"));
  }

  private static List<String> shown(GameCode code, Recording recording) throws IOException {
    Runner runner = new Runner(code, recording, List.of());
    Replay.run(runner, (game, drawings) -> {});
    return texts(runner);
  }
}
