package arcade.weaver;

import arcade.runner.ConsoleProgram;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Which classes a console program can start from. */
public final class MainClasses {
  public static final String DESCRIPTOR = "([Ljava/lang/String;)V";

  private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

  private MainClasses() {}

  /** Is one of these class files a sketch, or meant to be one? */
  public static boolean hasSketch(Collection<byte[]> files) {
    for (byte[] file : files) {
      ClassReader type = new ClassReader(file);
      if (type.getClassName().equals("game/Sketch")
          || ClassHierarchy.SKETCH.equals(type.getSuperName())) {
        return true;
      }
    }
    return false;
  }

  /** Names such as school.Main, the usual one first. There are none beside a sketch. */
  public static List<String> in(Collection<byte[]> files) {
    List<String> mains = new ArrayList<>();
    for (byte[] file : hasSketch(files) ? List.<byte[]>of() : files) {
      ClassNode type = new ClassNode();
      new ClassReader(file).accept(type, ClassReader.SKIP_CODE);
      if (type.methods.stream().anyMatch(MainClasses::isMain)) {
        mains.add(type.name.replace('/', '.'));
      }
    }
    Collections.sort(mains);
    ConsoleProgram.usualMain(mains).filter(mains::remove).ifPresent(it -> mains.add(0, it));
    return mains;
  }

  private static boolean isMain(MethodNode method) {
    return method.name.equals("main")
        && method.desc.equals(DESCRIPTOR)
        && (method.access & PUBLIC_STATIC) == PUBLIC_STATIC;
  }
}
