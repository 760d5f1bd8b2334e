package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.browser.Chromium;
import arcade.desktop.DesktopHost;
import arcade.headless.Key;
import arcade.replay.ProgramLoader;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.drawing.TraceFormat;
import arcade.runner.input.Input;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/**
 * A Chromium in which a test plays a game, watched by bench.js, with a clock that the test winds.
 */
public final class PlayerFixture {
  static final Track TRACK = Track.locate();
  static final Path FOLDER = Path.of("target/pages").toAbsolutePath();

  private static final Set<Lesson> WRITTEN = new HashSet<>();
  private static PlayerFixture shared;

  final Chromium browser = new Chromium();

  private PlayerFixture() {
    String script = "{" + Player.text("bench.js") + "}";
    command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
  }

  /** Starting a browser is slow, so all the tests use one. */
  static PlayerFixture shared() {
    if (shared == null) {
      shared = new PlayerFixture();
      Runtime.getRuntime().addShutdownHook(new Thread(shared.browser::close));
    }
    return shared;
  }

  /** A student's folder with these sources, the pictures alien.png and dot.png, and words.txt. */
  public static Lesson game(String name, Map<String, String> sources) throws IOException {
    Path folder = Path.of("target/games", name);
    Path assets = Files.createDirectories(folder.resolve("src/main/resources"));
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Files.writeString(assets.resolve("words.txt"), "one\r\nzwölf\n");
    for (String picture : List.of("alien.png", "dot.png")) {
      Path alien = TRACK.root().resolve("assets/shooter/alien.png");
      Files.copy(alien, assets.resolve(picture), StandardCopyOption.REPLACE_EXISTING);
    }
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = folder.resolve("src/main/java").resolve(source.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, source.getValue());
    }
    return Lesson.copyAt(folder);
  }

  /** A long page with a figure for each program, as the book would have it. */
  static Path pageOf(Program... programs) throws IOException {
    StringBuilder page =
        new StringBuilder(
            "<!DOCTYPE html><html lang='en'><meta charset='utf-8'><title>Games</title>"
                + "<meta name='viewport' content='width=device-width, initial-scale=1'>"
                + ("<style>" + Player.text("page.css") + ".game {max-width: 400px; margin: 8px}")
                + "</style><link rel='stylesheet' href='player.css'>"
                + "<script src='player.js'></script><main style='height: 3000px'><h1>Games</h1>");
    for (Program program : programs) {
      if (WRITTEN.isEmpty()) {
        write(Player.sharedFiles());
      }
      if (!WRITTEN.contains(program.lesson())) {
        write(Player.filesOf(program.lesson().programs()));
        WRITTEN.add(program.lesson());
      }
      page.append("<figure class='game'");
      Player.attributesOf(program).forEach((name, it) -> page.append(" " + name + "='" + it + "'"));
      page.append(
          "><div class='screen'><img alt='A game'></div><figcaption></figcaption></figure>");
    }
    return Files.writeString(FOLDER.resolve(programs[0].label() + ".html"), page + "</main>");
  }

  void open(Path page) {
    browser.open(page);
  }

  /** Opens a page with a program, and clicks its picture. It is then at frame 1. */
  void play(Program program) throws IOException {
    open(pageOf(program));
    start();
  }

  /** Plays a recording in the page that is open, with its inputs handed straight to the runner. */
  void replay(Program program, Recording recording) throws ReflectiveOperationException {
    List<List<Object>> inputs = new ArrayList<>();
    for (Recording.Event event : recording.events()) {
      Input input = event.input();
      inputs.add(List.of(event.frame(), input.getClass().getSimpleName(), valuesOf(input)));
    }
    browser.run(
        """
        const [seed, program, frames, inputs] = arguments;
        Object.assign(bench, { seed, first: inputs.filter(it => it[0] === 1) });
        document.querySelector('.game').dataset.class = program;
        document.querySelector('[data-action=restart]').click();
        return new Promise(function poll(done) {
          const loading = document.querySelector('[data-state=loading]');
          loading ? setTimeout(poll, 2, done) : done();
        }).then(() => bench.replay(frames, inputs));
        """,
        "" + recording.seed(),
        program.className(),
        recording.frames(),
        inputs);
  }

  void start() {
    click(".veil");
    awaitStart();
  }

  void awaitStart() {
    browser.await("!document.querySelector('.game[data-state=loading]')");
  }

  void playTo(int frame) {
    browser.run("bench.playTo(arguments[0])", frame);
  }

  String state() {
    return browser.find(".game").getDomAttribute("data-state");
  }

  long frame() {
    return (Long) browser.run("return bench.frames.length");
  }

  String lastFrame() {
    return (String) browser.run("return bench.frames.at(-1)");
  }

  void click(String selector) {
    browser.find(selector).click();
  }

  /** A real key event, for an arrow, SPACE, ENTER, a letter or a digit. */
  void key(Key key, boolean down) {
    String word = key.name().charAt(0) + key.name().substring(1).toLowerCase(Locale.ROOT);
    String name =
        switch (key) {
          case LEFT, RIGHT, UP, DOWN -> "Arrow" + word;
          case ENTER -> word;
          default -> "" + key.character();
        };
    int code = key == Key.ENTER ? '\r' : key.code();
    command(
        "Input.dispatchKeyEvent",
        Map.of(
            "type",
            down ? "keyDown" : "keyUp",
            "key",
            name,
            "code",
            name,
            "windowsVirtualKeyCode",
            code));
  }

  /** Real touches: the fingers that are on the glass from now on. None lifts them all. */
  void touch(List<Map<String, Object>> fingers) {
    String type = fingers.isEmpty() ? "touchEnd" : "touchStart";
    command("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
  }

  /** The middle of an element, as a finger with this number. */
  Map<String, Object> fingerOn(String selector, int id) {
    List<?> middle =
        (List<?>)
            browser.run(
                "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
                    + "return [box.x + box.width / 2, box.y + box.height / 2]",
                selector);
    return Map.of("x", middle.get(0), "y", middle.get(1), "id", id);
  }

  void command(String name, Map<String, Object> parameters) {
    browser.driver().executeCdpCommand(name, parameters);
  }

  BufferedImage picture() throws IOException {
    String address = (String) browser.run("return document.querySelector('canvas').toDataURL()");
    byte[] png = Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1));
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  /** Holds that the desktop, given the inputs that the page had, draws the same in each frame. */
  BufferedImage assertDrewAsTheDesktop(Program program, int frames) throws IOException {
    assertEquals(null, browser.run("return bench.crash"));
    List<?> hashes = (List<?>) browser.run("return bench.hashes()");
    List<?> inputs = (List<?>) browser.run("return bench.inputs");
    assertEquals(frames, hashes.size(), "frames played");
    Recording blank =
        new Recording(Long.parseLong("" + browser.run("return bench.seed")), 0, List.of());
    Runner runner = new Runner(ProgramLoader.load(program), blank, List.of());
    Game game = runner.withDrawings().withDigests().start().game();
    for (int frame = 1, next = 0; frame <= frames; frame++) {
      while (next < inputs.size() && ((List<?>) inputs.get(next)).get(0).equals((long) frame)) {
        runner.send(inputOf((List<?>) inputs.get(next++)));
      }
      runner.step();
      assertEquals(null, game.fault());
      String trace =
          game.drawings().stream()
              .map(it -> TraceFormat.line(it) + "\n")
              .collect(Collectors.joining());
      if (!hashes.get(frame - 1).equals((long) trace.hashCode())) {
        String drawn = (String) browser.run("return bench.frames[arguments[0] - 1]", frame);
        assertEquals(
            unlike(trace, drawn), unlike(drawn, trace), program.label() + ", frame " + frame);
        assertEquals(trace, drawn);
      }
    }
    // These cover the colours and every bit of each place, but also any pixels that it has read.
    if (!game.code().readsPixels()) {
      assertEquals(
          game.digests().toString(),
          browser.run("return bench.host.game.digests()"),
          program.label());
    }
    return DesktopHost.of(game).picture();
  }

  private static List<String> unlike(String trace, String other) {
    Set<String> shared = other.lines().collect(Collectors.toSet());
    return trace.lines().filter(line -> !shared.contains(line)).limit(20).toList();
  }

  private static void write(Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(Files.createDirectories(FOLDER).resolve(file.getKey()), file.getValue());
    }
  }

  private static List<Object> valuesOf(Input input) throws ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    for (RecordComponent part : input.getClass().getRecordComponents()) {
      Object value = part.getAccessor().invoke(input);
      value = value instanceof Boolean yes ? (Object) (yes ? 1 : 0) : value;
      values.add(value instanceof Character letter ? (int) letter : value);
    }
    return values;
  }

  private static Input inputOf(List<?> sent) {
    int[] it =
        ((List<?>) sent.get(2)).stream().mapToInt(value -> ((Long) value).intValue()).toArray();
    return switch ((String) sent.get(1)) {
      case "Down" -> new Input.Down(it[0], (char) it[1], it[2], it[3] != 0);
      case "Up" -> new Input.Up(it[0], (char) it[1], it[2]);
      case "Mouse" -> new Input.Mouse(it[0], it[1], it[2], it[3], it[4], it[5]);
      case "Click" -> new Input.Click(it[0], it[1]);
      default -> new Input.Focus(it[0] != 0);
    };
  }
}
