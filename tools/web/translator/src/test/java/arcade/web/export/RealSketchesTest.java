package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Key;
import arcade.replay.ProgramLoader;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import arcade.track.Lesson;
import arcade.track.Program;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PFont;

/** What sketches from elsewhere do, in Chromium and on the desktop. */
@Tag("browser")
class RealSketchesTest {
  private static final String STILL =
      """
      package steps;
      public class Step2Still extends processing.core.PApplet {
        public void setup() { background(0, 0, 200); circle(50, 50, 40); }
        public void mousePressed() { background(255); }
      }
      """;
  private static final String EARLY =
      """
      package steps;
      public class Step3Early extends processing.core.PApplet {
        class Level { Level() { loadStrings("level.txt"); } }
        Level level = new Level();
      }
      """;
  private static final String SECOND_SKETCH =
      """
      package steps;
      public class Step4Second extends processing.core.PApplet {
        static class Level extends processing.core.PApplet {}
        public void draw() { new Level().loadTable("scores.csv"); }
      }
      """;
  private static final String LEAKS =
      """
      package game;
      import java.util.*;
      public class Sketch extends processing.core.PApplet {
        static List<Object> shared = new ArrayList<>();
        List<Object> kept = new ArrayList<>();
        public void draw() {
          switch (key) {
            case 'a' -> kept.add(new int[400_000]);
            case 'b' -> shared.add(createImage(640, 640, ARGB));
            case 'c' -> kept.add(createGraphics(640, 640));
            case 'g' -> kept = new ArrayList<>(List.of(new int[400_000]));
            default -> {}
          }
        }
      }
      """;

  /** One black pixel. */
  private static final String WEBP = "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==";

  private static final Map<String, byte[]> READABLE = new TreeMap<>();
  private static final Map<String, byte[]> UNREADABLE = new TreeMap<>();

  private static Lesson lesson;
  private static Path leaksPage;
  private final PlayerFixture bench = PlayerFixture.shared();

  @BeforeAll
  static void write() throws IOException {
    lesson =
        PlayerFixture.game(
            "real",
            Map.of(
                "steps/Step1Features.java",
                    Player.text("Features.java.txt")
                        .replace("package game", "package steps")
                        .replace("class Sketch", "class Step1Features"),
                "steps/Step2Still.java", STILL,
                "steps/Step3Early.java", EARLY,
                "steps/Step4Second.java", SECOND_SKETCH,
                "game/Sketch.java", LEAKS));
    write("art/ship1.png", Files.readAllBytes(lesson.assets().get(0).resolve("alien.png")));
    write("data/level.txt", "from data");
    write("src/main/resources/level.txt", "hidden");
    write("scores.csv", "\uFEFFname,score,time\r\nAl,7,1.5\r\n\"Bo, jr\",30,\r\n");
    write("data/types.tsv", "name\tString\nscore\tint\ntime\tfloat\n");
    ByteArrayOutputStream font = new ByteArrayOutputStream();
    new PFont(new Font(Font.SANS_SERIF, Font.PLAIN, 24), true, PFont.CHARSET).save(font);
    write("data/Sans-24.vlw", font.toByteArray());
    writePictures();
    leaksPage = Files.createDirectories(PlayerFixture.FOLDER).resolve("leaks.html");
    Files.writeString(leaksPage, SinglePage.of(lesson.game()));
  }

  /** Processing complains of missing files, and the other tests share this console. */
  @AfterEach
  void forgetErrors() {
    bench.browser.errors();
  }

  @Test
  void drawsAndLoadsTheSame() throws Exception {
    Program program = play(0, new Recording(1, 2, List.of()));
    Likeness.assertAlike(
        "Features", bench.assertDrewAsTheDesktop(program, 2), bench.picture(), 0.02);
    String frame = bench.lastFrame();
    assertTrue(frame.contains("[[from data], [from data]"), frame);
    READABLE.keySet().forEach(name -> assertTrue(frame.contains("[" + name + ", 8,"), name));
    UNREADABLE.keySet().forEach(name -> assertTrue(frame.contains("[" + name + ", -1,"), name));
    assertTrue(frame.contains("[Bo, jr, 30, NaN, NaN]"), frame);
    String errors = bench.browser.errors().toString();
    assertTrue(errors.contains("cmyk.jpg is a JPEG of a kind"), errors);

    String cursor = bench.browser.find("canvas").getCssValue("cursor");
    int lastRow = ImageIO.read(lesson.folder().resolve("art/ship1.png").toFile()).getHeight() - 1;
    assertTrue(cursor.matches("url\\(.data:image/png.*\\) 3 " + lastRow + ", auto"), cursor);
  }

  @Test
  void sketchWithNoDrawStaysOnShowUntilEscape() throws Exception {
    Recording clicked = new Recording(1, 9, List.of(new Recording.Event(4, new Input.Click(5, 5))));
    Program program = play(1, clicked);
    BufferedImage desktop = bench.assertDrewAsTheDesktop(program, 9);
    assertEquals(0xff0000c8, desktop.getRGB(2, 2));
    Likeness.assertAlike("Still", desktop, bench.picture(), 0.02);
    assertEquals("playing", bench.state());
    bench.browser.run("bench.host.game.sendLive('Down', [27, 27, 0, 1]); bench.playTo(11)");
    assertEquals("picture", bench.state());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void sketchThatHasNotStartedCannotLoad(int step) throws Exception {
    Recording blank = new Recording(1, 1, List.of());
    Program program = lesson.programs().get(step);
    bench.play(program);
    Runner desktop = new Runner(ProgramLoader.load(program), blank, List.of()).start();
    desktop.step();
    String words = desktop.game().fault().getMessage();
    assertTrue(words.contains("Files must be loaded inside setup()"), words);
    assertEquals(words, bench.browser.find(".crash").getDomProperty("textContent"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "B", "C"})
  void leakIsStoppedAtItsLine(String key) {
    playLeak(Key.valueOf(key));
    String crash = bench.browser.find(".crash").getText();
    assertTrue(crash.contains("OutOfMemoryError: Java heap space"), crash);
    assertTrue(crash.contains("Sketch.java:" + (8 + key.charAt(0) - 'A')), crash);
    assertTrue(bench.frame() > 200 && bench.frame() < 450, bench.frame() + " frames");
  }

  @Test
  void garbageIsNoLeak() {
    playLeak(Key.G);
    assertEquals(600, bench.frame());
  }

  private void playLeak(Key key) {
    bench.open(leaksPage);
    bench.awaitStart();
    bench.key(key, true);
    bench.key(key, false);
    bench.playTo(600);
  }

  private Program play(int step, Recording recording) throws Exception {
    Program program = lesson.programs().get(step);
    bench.browser.screen(1280, 900, false);
    bench.open(PlayerFixture.pageOf(program));
    bench.browser.run("localStorage.clear()");
    bench.replay(program, recording);
    return program;
  }

  private static void writePictures() throws IOException {
    for (String kind : List.of("png", "jpg", "gif", "bmp")) {
      byte[] whole = pictureAs(kind);
      READABLE.put("whole." + kind, whole);
      UNREADABLE.put("cut." + kind, Arrays.copyOf(whole, whole.length - 12));
      (kind.equals("bmp") ? UNREADABLE : READABLE).put(kind + ".PNG", whole);
    }
    UNREADABLE.put("webp.png", Base64.getDecoder().decode(WEBP));
    UNREADABLE.put("real.webp", Base64.getDecoder().decode(WEBP));
    UNREADABLE.put("real.tif", pictureAs("tif"));
    UNREADABLE.put("cmyk.jpg", fourChannelJpeg());
    Map<String, byte[]> all = new TreeMap<>(READABLE);
    all.putAll(UNREADABLE);
    for (Map.Entry<String, byte[]> file : all.entrySet()) {
      write("data/" + file.getKey(), file.getValue());
    }
    write("data/pictures.txt", String.join("\n", all.keySet()));
    write("data/odd.dat", pictureAs("png"));
  }

  private static byte[] pictureAs(String kind) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), kind, file);
    return file.toByteArray();
  }

  private static byte[] fourChannelJpeg() throws IOException {
    Raster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 8, 8, 4, null);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpg").next();
    try (ImageOutputStream out = ImageIO.createImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(new IIOImage(inks, null, null));
    }
    return file.toByteArray();
  }

  private static void write(String name, String text) throws IOException {
    write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  private static void write(String name, byte[] bytes) throws IOException {
    Path file = lesson.folder().resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }
}
