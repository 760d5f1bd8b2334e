package arcade.weaver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class SketchClassTest {
  @ParameterizedTest
  @CsvSource({
    "game/Sketch, 1, processing/core/PApplet, 1, ()V, true",
    "game/Sketch, 1, game/Base, 1, ()V, true",
    "game/Sketch, 1, java/lang/Object, 1, ()V, false",
    "game/Sketch, 0, game/Base, 1, ()V, false",
    "game/Sketch, 1025, game/Base, 1, ()V, false",
    "game/Sketch, 1, game/Base, 0, ()V, false",
    "game/Sketch, 1, game/Base, 1, (I)V, false",
    "other/Sketch, 1, game/Base, 1, ()V, false"
  })
  void onlyAPublicSketchWithAPlainConstructorStarts(
      String name, int access, String parent, int constructor, String parameters, boolean starts) {
    Map<String, byte[]> game = new HashMap<>();
    game.put("game/Base", classOf("game/Base", 0, ClassHierarchy.SKETCH, 0, "()V"));
    game.put(name, classOf(name, access, parent, constructor, parameters));
    assertEquals(starts, SketchClass.canStart("game/Sketch", game::get));
  }

  private static byte[] classOf(
      String name, int access, String parent, int constructor, String parameters) {
    ClassWriter type = new ClassWriter(0);
    type.visit(Opcodes.V17, access, name, null, parent, null);
    type.visitMethod(constructor, "<init>", parameters, null, null);
    return type.toByteArray();
  }
}
