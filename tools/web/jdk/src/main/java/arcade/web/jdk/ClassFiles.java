package arcade.web.jdk;

import arcade.track.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files. A class is known by its internal name, such as game/Sketch. */
public final class ClassFiles {
  public static final String ENDING = ".class";

  private ClassFiles() {}

  /** Compiles programs, and gives their classes. */
  public static Map<String, byte[]> of(List<Program> programs) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Program program : programs) {
      try (ZipFile jar = new ZipFile(program.compile().toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (entry.getName().endsWith(ENDING)) {
            classes.put(nameOf(entry.getName()), jar.getInputStream(entry).readAllBytes());
          }
        }
      }
    }
    return classes;
  }

  /**
   * The classes of ours, and of some more, that a class such as arcade.web.runtime.PlayerEntry
   * leads to.
   */
  public static Map<String, byte[]> usedBy(String entry, Map<String, byte[]> more) {
    Map<String, byte[]> used = new TreeMap<>();
    gather(entry.replace('.', '/'), more, used);
    return used;
  }

  private static void gather(String name, Map<String, byte[]> more, Map<String, byte[]> used) {
    if (used.containsKey(name) || !(more.containsKey(name) || name.startsWith("arcade/"))) {
      return;
    }
    byte[] file = more.containsKey(name) ? more.get(name) : ofTools(name);
    if (file != null) {
      used.put(name, file);
      Remapper names =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String other) {
              gather(other, more, used);
              return other;
            }
          };
      read(file).accept(new ClassRemapper(new ClassNode(), names));
    }
  }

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

  /** The next real instruction, or null. */
  public static AbstractInsnNode after(AbstractInsnNode step) {
    AbstractInsnNode next = step.getNext();
    return next == null || next.getOpcode() >= 0 ? next : after(next);
  }
}
