package arcade.weaver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import processing.core.PApplet;

class WeaverTest {
  /** Stands for a game. */
  static class Painter extends PApplet {
    @Override
    public void draw() {
      point(new Brush().x, mouseY);
    }
  }

  static class Brush {
    int x = (int) (Math.random() * 9);
  }

  @Test
  void aSketchLeadsToAllOfItsClassesAndNoOthers() {
    String sketch = Painter.class.getName().replace('.', '/');
    String brush = Brush.class.getName().replace('.', '/');
    Weaver weaver =
        new Weaver(
            name -> name.contains("Test$") ? fileOf(name) : null, WeaverTest::fileOf, List.of());
    weaver.weave(sketch);
    assertNull(weaver.weave("processing/core/PApplet"));
    assertEquals(Set.of(sketch, brush), weaver.classes().keySet());
    assertTrue(weaver.usedFeatures().readsMouse());
    assertFalse(weaver.usedFeatures().readsPixels());
  }

  /** Others' code has every shape of loop and of try block that a student's could. */
  @Test
  void wovenClassesPassJavasVerifier() throws ClassNotFoundException {
    Weaver weaver =
        new Weaver(
            name -> name.matches("org/junit/.*|processing/data/.*") ? fileOf(name) : null,
            WeaverTest::fileOf,
            List.of());
    weaver.weave("org/junit/jupiter/api/Assertions");
    weaver.weave("processing/data/Table");
    weaver.weave("processing/data/JSONObject");
    ClassLoader loader =
        new ClassLoader(WeaverTest.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] file = weaver.classes().get(name.replace('.', '/'));
            return file == null || findLoadedClass(name) != null
                ? super.loadClass(name, resolve)
                : defineClass(name, file, 0, file.length);
          }
        };
    assertTrue(weaver.classes().size() > 50);
    for (String name : weaver.classes().keySet()) {
      // Asking for its methods links a class, and so verifies it, but runs none of it.
      loader.loadClass(name.replace('/', '.')).getDeclaredMethods();
    }
  }

  private static byte[] fileOf(String name) {
    try (InputStream file = WeaverTest.class.getResourceAsStream("/" + name + ".class")) {
      return file == null ? null : file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
