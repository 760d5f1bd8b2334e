package arcade.weaver;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A game's own classes, and what they inherit. */
final class ClassHierarchy {
  static final String SKETCH = "processing/core/PApplet";

  private final Function<String, byte[]> source;
  private final Map<String, byte[]> files = new HashMap<>();
  private final Map<String, ClassNode> parsed = new HashMap<>();

  ClassHierarchy(Function<String, byte[]> source) {
    this.source = source;
  }

  /** Null for a class that is not the game's. */
  byte[] fileOf(String name) {
    if (!files.containsKey(name)) {
      files.put(name, source.apply(name));
    }
    return files.get(name);
  }

  /**
   * The game's class that declares a member, or else the first superclass that is not the game's. A
   * call of hour() in a sketch names the sketch's class, and this gives PApplet, unless the game
   * has an hour() of its own.
   */
  String declarerOf(String owner, String member, String descriptor) {
    ClassNode type = classOf(owner);
    if (type == null) {
      return owner;
    }
    for (MethodNode method : type.methods) {
      if (method.name.equals(member) && method.desc.equals(descriptor)) {
        return owner;
      }
    }
    for (FieldNode field : type.fields) {
      if (field.name.equals(member) && field.desc.equals(descriptor)) {
        return owner;
      }
    }
    return declarerOf(type.superName, member, descriptor);
  }

  /** A class as it was compiled, with its code, or null if it is not the game's. */
  ClassNode classOf(String name) {
    return fileOf(name) == null ? null : parsed.computeIfAbsent(name, this::parse);
  }

  private ClassNode parse(String name) {
    ClassNode type = new ClassNode();
    new ClassReader(fileOf(name)).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }
}
