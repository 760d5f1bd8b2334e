package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.browser.Chromium;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** A crash has the desktop's words, help and lines. */
@Tag("browser")
class SameCrashesTest {
  private static final String MEMBERS =
      """
      static class Ufo { int x; long far; Ufo next; Ufo[] wing; void move(double by, String how, Object[] all) {} }
      static Ufo boss;
      Ufo ufo; Ufo lone = new Ufo(); Ufo[] row = new Ufo[200]; int[][] grid = new int[2][];
      long[] far; boolean[] seen; PImage sea; PFont font; PGraphics layer; String name; Integer lives;
      ArrayList<Ufo> fleet; ArrayList<Ufo> none = new ArrayList<>(); Map<String, Integer> best = new HashMap<>();
      enum Mode { ON } Mode mode;
      Ufo find(int at) { return null; }
      """;

  private static final String CRASHES =
      """
      ufo.x++;
      ufo.far = 3;
      ufo.move(1.5, "up", null);
      ufo.move(lone.next.x, "", null);
      try { ufo.move(lone.x = 7, "", null); } catch (RuntimeException e) { throw new Error("" + lone.x); }
      Ufo mine = ufo; println(mine.x);
      boss.x = 1;
      lone.next.x = 1;
      lone.wing[0].x = 1;
      row[150].x = 1;
      for (int i = 0; i < 3; i++) row[i].x = i;
      row[frameCount + 1].x = 1;
      grid[1][0] = 1;
      far[0] = 2;
      println(seen[0]);
      println(far.length);
      find(2).x = 1;
      Object it = ufo; ((Ufo) it).x = 1;
      (frameCount > 0 ? ufo : boss).x = 1;
      lone.next = lone; lone.next.next.next.next.next.wing[0] = null;
      println(name.split(",")[0]);
      println(name.equals("a"));
      switch (name) { case "a": break; }
      switch (mode) { case ON: break; }
      int left = lives;
      int top = best.get("me");
      fleet.add(lone);
      for (Ufo each : fleet) each.x++;
      none.add(null); none.get(0).x++;
      none.add(null); none.forEach(each -> each.x++);
      image(sea, 0, 0);
      image(sea, 0, 0, 5, 5);
      image(layer, 0, 0);
      background(sea);
      println(sea.width);
      layer.beginDraw();
      textFont(font);
      image(loadImage("cat.png"), 0, 0);
      loadImage("cat.png"); ufo.x++;
      text(loadStrings("best.txt")[0], 0, 0);
      none.get(0);
      none.add(lone); none.add(lone); none.remove(2);
      none.add(lone); none.add(3, lone);
      none.add(lone); none.set(-1, lone);
      none.add(lone); for (Ufo each : none) none.add(each);
      none.iterator().next();
      List.of(1).add(2);
      Arrays.asList(1).add(2);
      "abc".charAt(3);
      "abc".substring(2, 9);
      "abc".substring(4);
      Integer.parseInt("1.5");
      Integer.parseInt("");
      Float.parseFloat("a");
      Object it = "a"; Ufo other = (Ufo) it;
      Object it = row; println((int) it);
      Object it = lone; ((Runnable) it).run();
      new Random().nextInt(0);
      println(new int[-1].length);
      println(1 / lone.x);
      popMatrix();
      find(2).next.x = 1;
      pixels[0] = 1;
      background(createImage(9, 9, RGB));
      String.format("%d", 1.5f);
      String.format("%s and %s", 1);
      size(9, 9);
      new Scanner("2.5").nextInt();
      new Scanner(" ").nextDouble();
      new Scanner("").nextLine();
      Scanner in = new Scanner("1\\n"); in.nextInt(); in.nextLine().charAt(0);
      Scanner in = new Scanner("1"); in.close(); in.next();
      try { new Scanner(new java.io.File("none.txt")); } catch (java.io.IOException e) { throw new Error(e); }
      try { new Scanner(java.nio.file.Path.of("none.txt")); } catch (java.io.IOException e) { throw new Error(e); }
      """;

  /** These happen inside a library, and what follows the exception's name may differ. */
  private static final String INSIDE =
      """
      text(name, 0, 0);
      new PVector().add(null);
      layer = createGraphics(9, 9); layer.fill(0); layer.rect(1, 1, 5, 5);
      createGraphics(9, 9).background(0);
      layer = createGraphics(9, 9); layer.stroke(0); layer.line(1, 1, 5, 5);
      createGraphics(9, 9).image(createImage(9, 9, RGB), 0, 0);
      none.add(lone); none.add(new Ufo()); none.sort(null);
      Arrays.sort(new Ufo[] {lone, new Ufo()});
      new TreeSet<>(List.of(lone, new Ufo()));
      Mode.valueOf("OFF");
      String.format("100%");
      new IntList().get(0);
      """;

  private static Chromium browser;

  @BeforeAll
  static void open() {
    browser = new Chromium();
  }

  @AfterAll
  static void close() {
    browser.close();
  }

  @Test
  void inAFrame() throws IOException {
    assumeTrue(Runtime.version().feature() == 17, "A page has the words of Java 17.");
    List<String> crashes = (CRASHES + INSIDE).lines().toList();
    StringBuilder draw = new StringBuilder("public void draw() { switch (parseInt(args[0])) {\n");
    for (int i = 0; i < crashes.size(); i++) {
      draw.append("case %d -> { %s }\n".formatted(i, crashes.get(i)));
    }
    assertCrashAlike(MEMBERS + draw + "} }", crashes);
  }

  @Test
  void beforeTheWindow() throws IOException {
    for (String early : List.of("public Sketch() { fill(0); }", "{ frameRate(30); }")) {
      assertCrashAlike(early, List.of(early));
    }
  }

  /** The game's first word is the number of the crash. */
  private static void assertCrashAlike(String members, List<String> crashes) throws IOException {
    String worker =
        TestScripts.ofGameHost()
            + """
            onmessage = async ({ data: [linked, count] }) => {
              const script = new GameScript(linked, new GameAssets(), {});
              postMessage(Array.from({ length: count }, (_, i) => {
                const { game } = script.run({ seed: "1", setting: [0, 0, 0, 0], args: [`${i}`], files: [] });
                const parts = [];
                game.start(60, false);
                game.isOver() || game.step(null, true, false);
                game.describeFault({ part: (role, text) => parts.push(text), call() {}, fault() {} });
                return parts.join("\\n");
              }));
            };
            """;
    List<?> page =
        (List<?>)
            browser.run(
                """
                const worker = new Worker(URL.createObjectURL(new Blob([arguments[0]])));
                worker.postMessage([arguments[1], arguments[2]]);
                return new Promise(done => { worker.onmessage = e => done(e.data); });
                """,
                worker,
                Sketches.linked(members),
                crashes.size());
    GameCode code = Sketches.onDesktop(members);
    List<Executable> comparisons = new ArrayList<>();
    for (int i = 0; i < crashes.size(); i++) {
      Runner runner = new Runner(code, new Recording(1, 0, List.of()), List.of("" + i)).start();
      if (runner.game().fault() == null) {
        runner.step();
      }
      String crash = crashes.get(i);
      String details = INSIDE.contains(crash) ? "(?<=Exception): .*" : "^";
      String desktop = runner.game().fault().getMessage().replaceFirst(details, "");
      String told = page.get(i).toString().replaceFirst(details, "");
      comparisons.add(() -> assertEquals(desktop, told, crash));
    }
    assertAll(comparisons);
  }
}
