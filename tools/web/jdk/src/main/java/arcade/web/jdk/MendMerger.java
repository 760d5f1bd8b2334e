package arcade.web.jdk;

import arcade.web.jdk.mends.Adds;
import arcade.web.jdk.mends.Mends;
import arcade.web.jdk.mends.Wraps;
import arcade.web.jdk.rewrite.ClassFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts each mend into its class as {@link Mends} describes, and throws if it no longer fits. */
final class MendMerger {
  static final List<String> FILES =
      List.of(
          "DecimalFormatMends",
          "FileMends",
          "HashMends",
          "IoMends",
          "LangMends",
          "ListMends",
          "NumberMends",
          "PriorityQueueMends",
          "ProcessingMends",
          "RandomMends",
          "RegexMends",
          "SortMends",
          "StreamMends",
          "TextMends");

  private final Function<String, byte[]> originals;
  private final Map<String, ClassNode> mendsByTarget = new HashMap<>();

  /** In its target, a mend's own name becomes the target's. */
  private final Map<String, String> renames = new HashMap<>();

  MendMerger(Function<String, byte[]> originals) {
    this.originals = originals;
    FILES.forEach(name -> findMends("arcade/web/jdk/mends/" + name));
  }

  Set<String> targets() {
    return mendsByTarget.keySet();
  }

  void mergeInto(ClassNode type) {
    if (!mendsByTarget.containsKey(type.name)) {
      return;
    }
    ClassNode mend = new ClassNode();
    mendsByTarget
        .get(type.name)
        .accept(new ClassRemapper(mend, new SimpleRemapper(Opcodes.ASM9, renames)));
    for (FieldNode field : mend.fields) {
      boolean adds = find(field.invisibleAnnotations, Adds.class) != null;
      boolean exists = inherits(type, it -> it.fields.stream().anyMatch(own -> same(own, field)));
      check(adds, exists, type.name + "." + field.name);
      if (adds) {
        type.fields.add(field);
      }
    }
    mend.methods.forEach(method -> merge(mend, method, type));
  }

  private void merge(ClassNode mend, MethodNode method, ClassNode type) {
    String member = type.name + "." + method.name + method.desc;
    boolean isAdded = find(method.invisibleAnnotations, Adds.class) != null;
    if (method.instructions.size() == 0
        || method.name.equals("<init>") && !isAdded && !callsThis(mend, method)) {
      boolean exists = inherits(type, it -> it.methods.stream().anyMatch(own -> same(own, method)));
      // Javac gives every mend the constructor without arguments.
      check(false, exists || (method.name + method.desc).equals("<init>()V"), member);
    } else if (find(method.invisibleAnnotations, Wraps.class) != null) {
      MethodNode old = type.methods.stream().filter(it -> same(it, method)).findAny().orElse(null);
      check(false, old != null, member);
      wrap(old, method, type);
    } else {
      boolean adds = (method.access & Opcodes.ACC_PRIVATE) != 0 || isAdded;
      check(adds, type.methods.removeIf(old -> same(old, method)), member);
      type.methods.add(method);
    }
  }

  /** The old method stays under another name, and the mend's calls of itself go there. */
  private static void wrap(MethodNode old, MethodNode method, ClassNode type) {
    old.name += "$wrapped";
    old.access = old.access & Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE;
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof MethodInsnNode call
          && (call.name + call.desc).equals(method.name + method.desc)
          && PageLibrary.teaVmName(call.owner).equals(type.name)) {
        call.name = old.name;
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        call.setOpcode(isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL);
      }
    }
    type.methods.add(method);
  }

  private static void check(boolean adds, boolean exists, String member) {
    if (adds && exists) {
      throw new IllegalStateException("A mend adds " + member + ", which is there already");
    } else if (!adds && !exists) {
      throw new IllegalStateException("A mend needs " + member + ", which is not there");
    }
  }

  private void findMends(String name) {
    ClassNode type = ClassFiles.read(ClassFiles.ofTools(name));
    AnnotationNode mark = find(type.invisibleAnnotations, Mends.class);
    if (mark != null) {
      String target = (String) mark.values.get(1);
      mendsByTarget.put(PageLibrary.teaVmName(target), type);
      renames.put(name, target);
      renames.put(name + ".outer", "this$0");
    }
    if (type.nestMembers != null) {
      type.nestMembers.forEach(this::findMends);
    }
  }

  /** Whether the test holds for the class or for one of its superclasses in TeaVM's JDK. */
  private boolean inherits(ClassNode type, Predicate<ClassNode> test) {
    return test.test(type)
        || type.superName.startsWith(PageLibrary.TEAVM)
            && inherits(ClassFiles.read(originals.apply(type.superName)), test);
  }

  private static boolean same(FieldNode original, FieldNode mend) {
    return original.name.equals(mend.name);
  }

  private static boolean same(MethodNode original, MethodNode mend) {
    return original.name.equals(mend.name)
        && original.desc.replaceAll(PageLibrary.TEAVM + "(java/[a-z/]*)T", "$1").equals(mend.desc);
  }

  private static boolean callsThis(ClassNode type, MethodNode constructor) {
    return !type.name.equals(type.superName)
        && Stream.of(constructor.instructions.toArray())
            .anyMatch(
                step ->
                    step instanceof MethodInsnNode call
                        && call.name.equals("<init>")
                        && call.owner.equals(type.name));
  }

  /** Null if there is no such annotation. ASM gives null for an empty list. */
  private static AnnotationNode find(List<AnnotationNode> all, Class<?> kind) {
    return Stream.ofNullable(all)
        .flatMap(List::stream)
        .filter(it -> it.desc.equals(Type.getDescriptor(kind)))
        .findAny()
        .orElse(null);
  }
}
