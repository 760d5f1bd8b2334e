package arcade.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.track.compile.Compilation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** Small sketches for the kit to play. */
final class Games {
  private Games() {}

  /** From now on, a new play on this thread is of a sketch with these members, 200 by 100. */
  static void use(String members) throws IOException {
    String source =
        "package game; import java.util.*; import processing.core.*;"
            + " public class Sketch extends PApplet { public void settings() { size(200, 100); }"
            + members
            + "}";
    Map<String, String> sources = Map.of("game/Sketch.java", source);
    Compilation game = Compilation.of(sources, sources.keySet());
    assertEquals(List.of(), game.errors());
    Thread.currentThread()
        .setContextClassLoader(
            new ClassLoader(Games.class.getClassLoader()) {
              @Override
              public InputStream getResourceAsStream(String name) {
                byte[] file = game.classes().get(name);
                return file == null
                    ? super.getResourceAsStream(name)
                    : new ByteArrayInputStream(file);
              }
            });
  }
}
