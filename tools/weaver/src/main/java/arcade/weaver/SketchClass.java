package arcade.weaver;

import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Which classes a game can start from. */
public final class SketchClass {
  private SketchClass() {}

  /** The class that a check plays: game.Sketch, unless there is only a Sketch in no package. */
  public static String nameIn(Function<String, byte[]> game) {
    return game.apply("game/Sketch") == null && game.apply("Sketch") != null
        ? "Sketch"
        : "game.Sketch";
  }

  /**
   * Is it a public PApplet that can be constructed with no arguments?
   *
   * @param game gives the file of one of the game's classes, by a name such as game/Sketch
   */
  public static boolean canStart(String name, Function<String, byte[]> game) {
    ClassHierarchy hierarchy = new ClassHierarchy(game);
    ClassNode type = hierarchy.classOf(name);
    String ancestor = name;
    while (hierarchy.classOf(ancestor) != null) {
      ancestor = hierarchy.classOf(ancestor).superName;
    }
    if (!ancestor.equals(ClassHierarchy.SKETCH)
        || (type.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT)) != Opcodes.ACC_PUBLIC) {
      return false;
    }
    for (MethodNode method : type.methods) {
      if (method.name.equals("<init>") && method.desc.equals("()V")) {
        return (method.access & Opcodes.ACC_PUBLIC) != 0;
      }
    }
    return false;
  }
}
