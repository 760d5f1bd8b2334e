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
  private final Map<String, ClassNode> outlines = new HashMap<>();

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
   * The class that a member is really asked of. A call of hour() in a sketch names the sketch's own
   * class, and this gives PApplet, unless the game has an hour() of its own.
   */
  String homeOf(String owner, String member, String descriptor) {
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
    return homeOf(type.superName, member, descriptor);
  }

  /** A class as it was compiled, with its code, or null if it is not the game's. */
  ClassNode classOf(String name) {
    return fileOf(name) == null ? null : outlines.computeIfAbsent(name, this::outline);
  }

  private ClassNode outline(String name) {
    ClassNode type = new ClassNode();
    new ClassReader(fileOf(name)).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }
}
