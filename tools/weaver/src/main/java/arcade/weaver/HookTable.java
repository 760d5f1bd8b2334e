package arcade.weaver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What replaces what, as the hooks' own {@code Replaces} annotations say. */
final class HookTable {
  private static final String ANNOTATION = "Larcade/runner/Replaces;";

  private final Map<String, Handle> methods = new HashMap<>();
  private final Map<String, String> subclasses = new HashMap<>();
  private final Map<String, String> replacements = new HashMap<>();

  HookTable(List<String> names, Function<String, byte[]> files) {
    for (String name : names) {
      ClassNode hook = new ClassNode();
      new ClassReader(files.apply(name)).accept(hook, ClassReader.SKIP_CODE);
      List<String> replaced = replacedBy(hook.invisibleAnnotations);
      for (int i = 0; i < replaced.size(); i++) {
        (i == 0 ? subclasses : replacements).put(replaced.get(i), name);
      }
      for (MethodNode method : hook.methods) {
        for (String owner : replacedBy(method.invisibleAnnotations)) {
          add(owner, new Handle(Opcodes.H_INVOKESTATIC, name, method.name, method.desc, false));
        }
      }
    }
  }

  /** The hook for a method, or null. */
  Handle forCall(String owner, String name, String descriptor, boolean hasObject) {
    return methods.get(
        owner
            + "."
            + name
            + (hasObject ? "(L" + owner + ";" + descriptor.substring(1) : descriptor));
  }

  /** The hook for a class's constructor with no parameters, or null. */
  Handle forNew(String owner) {
    return methods.get(owner);
  }

  /** The class that is made and extended in place of this one, which may be itself. */
  String subclassFor(String name) {
    return subclasses.getOrDefault(name, name);
  }

  /** The class that replaces this one wherever it is named, which may be itself. */
  String replacementFor(String name) {
    return replacements.getOrDefault(name, name);
  }

  private void add(String owner, Handle hook) {
    boolean isFactory =
        hook.getName().startsWith("new") && hook.getDesc().equals("()L" + owner + ";");
    methods.put(isFactory ? owner : owner + "." + hook.getName() + hook.getDesc(), hook);
  }

  private static List<String> replacedBy(List<AnnotationNode> annotations) {
    List<String> names = new ArrayList<>();
    if (annotations != null) {
      for (AnnotationNode annotation : annotations) {
        if (annotation.desc.equals(ANNOTATION)) {
          for (Object type : (List<?>) annotation.values.get(1)) {
            names.add(((Type) type).getInternalName());
          }
        }
      }
    }
    return names;
  }
}
