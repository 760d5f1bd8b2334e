package arcade.book;

import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.book.site.PageNames;
import arcade.book.site.Site;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** A track of two tiny lessons with the real theme, for tests to change and build. */
public final class SmallBookTrack {
  public static final String FIRST = "lesson06-first";
  public static final String MINE = "lesson07-mine";
  private static final String SKETCH =
      """
      package game;

      import java.util.List;
      import processing.core.PApplet;

      /** A dot. */
      public class Sketch extends PApplet {
        private final List<Enemy> enemies = List.of(new Dot());
        private final String tricky = "</script><b>&amp;";

        @Override
        public void settings() {
          size(80, 60);
        }

        /** Paints the frame. */
        @Override
        public void draw() {
          background(0xFF222A54);
          circle(frameCount % 80, 30, enemies.get(0).size());
        }
      }
      """;

  /** The real one is slow to make, and has tests of its own. */
  private static final Map<String, byte[]> NO_WORKBENCH =
      Map.of(PageNames.WORKBENCH_HREF, new byte[0]);

  public final Path root;

  public SmallBookTrack(Path root) throws IOException {
    this.root = root;
    Path real = Track.locate().root();
    for (String folder : List.of("docs/src/theme", "assets")) {
      FileUtils.copyDirectory(real.resolve(folder).toFile(), root.resolve(folder).toFile());
    }
    Files.copy(real.resolve("docs/src/front.html"), root.resolve("docs/src/front.html"));
    for (String lesson : List.of(FIRST, MINE)) {
      write(lesson + "/pom.xml", "<project><name>Cats &amp; &lt;Dogs&gt;</name></project>");
      write(lesson + "/src/main/java/game/Sketch.java", SKETCH);
      write(
          lesson + "/src/main/java/game/Enemy.java",
          "package game;\n\ninterface Enemy {\n  int size();\n}\n");
      write(
          lesson + "/src/main/java/game/Dot.java",
          "package game;\n\nclass Dot implements Enemy {\n  public int size() {\n    return 10;\n  }\n}\n");
    }
    Files.createDirectories(root.resolve("docs/src/asciidoc"));
  }

  public void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  public void edit(String lesson, String file, String old, String replacement) throws IOException {
    Path path = root.resolve(lesson + "/src/main/java/game/" + file);
    String text = Files.readString(path);
    assertTrue(text.contains(old), () -> file + " does not contain " + old);
    Files.writeString(path, text.replace(old, replacement));
  }

  /** Writes the page notes.adoc, and builds. */
  public List<String> buildWith(String text) throws IOException {
    write("docs/src/asciidoc/notes.adoc", "= Notes\n\n" + text + "\n");
    return build();
  }

  /** Builds the site, and returns its faults. */
  public List<String> build() throws IOException {
    Path work = root.resolve("docs/target");
    List<String> faults = new ArrayList<>();
    for (Path adoc : Folders.files(root.resolve("docs/src/asciidoc")).values()) {
      faults.addAll(Fragments.convert(root, adoc, work));
    }
    faults.addAll(new Book(new Site(new Track(root), work)).build(NO_WORKBENCH));
    return faults;
  }

  public Path output(String name) {
    return root.resolve("docs/target/site").resolve(name);
  }

  public Document page(String name) throws IOException {
    return Jsoup.parse(output(name + ".html"), "UTF-8");
  }
}
