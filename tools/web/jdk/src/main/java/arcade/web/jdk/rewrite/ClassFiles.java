package arcade.web.jdk.rewrite;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Reads and writes class files. A class is known by its internal name, such as game/Sketch. */
public final class ClassFiles {
  public static final String ENDING = ".class";

  private ClassFiles() {}

  /** A class of the tools or their libraries, or null. */
  public static byte[] ofTools(String name) {
    return resource("/" + name + ENDING);
  }

  /** A file on the class path, or null. */
  public static byte[] resource(String name) {
    try (InputStream file = ClassFiles.class.getResourceAsStream(name)) {
      return file == null ? null : file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String nameOf(String file) {
    return file.substring(0, file.length() - ENDING.length());
  }

  /** TeaVM has no use for stack frames, so nothing has to keep them right. */
  public static ClassNode read(byte[] file) {
    ClassNode type = new ClassNode();
    new ClassReader(file).accept(type, ClassReader.SKIP_FRAMES);
    return type;
  }

  public static byte[] write(ClassNode type, Remapper names) {
    ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.version = Opcodes.V1_6; // Later ones would have their stack sizes worked out from frames.
    type.accept(new ClassRemapper(file, names));
    return file.toByteArray();
  }

  /** The class without line numbers, names of variables, or whatever else ASM's flags skip. */
  public static byte[] stripped(byte[] file, int skipped) {
    ClassWriter bare = new ClassWriter(0);
    new ClassReader(file).accept(bare, ClassReader.SKIP_DEBUG | skipped);
    return bare.toByteArray();
  }

  public static MethodInsnNode staticCall(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }

  /** The next instruction that is no label or line number, or null. */
  public static AbstractInsnNode after(AbstractInsnNode step) {
    AbstractInsnNode next = step.getNext();
    return next == null || next.getOpcode() >= 0 ? next : after(next);
  }
}
