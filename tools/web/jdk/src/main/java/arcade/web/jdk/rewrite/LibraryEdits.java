package arcade.web.jdk.rewrite;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The changes to single classes that no mend can make. One that changes nothing throws. */
public final class LibraryEdits {
  private static final String UTIL = "org/teavm/classlib/java/util/";

  private static final Map<String, List<Consumer<ClassNode>>> EDITS =
      Map.of(
          UTIL + "THashMap",
          List.of(LibraryEdits::spreadHashes),
          UTIL + "THashMap$HashEntry",
          List.of(LibraryEdits::spreadHashes),
          UTIL + "TLinkedHashMap",
          List.of(LibraryEdits::spreadHashes),
          UTIL + "random/TRandomGenerator",
          List.of(JavaSemantics::correct), // It works with floats.
          "processing/core/PApplet",
          List.of(
              LibraryEdits::dropInitializer,
              it -> explainNulls(it, "this.g", "this.surface", "img", "image")),
          "processing/core/PImage",
          List.of(LibraryEdits::countArrays),
          "processing/data/Table",
          List.of(LibraryEdits::dropSleeps),
          "processing/core/PGraphics",
          List.of(it -> explainNulls(it, "img", "image")));

  private LibraryEdits() {}

  public static Set<String> targets() {
    return EDITS.keySet();
  }

  public static void apply(ClassNode type) {
    for (Consumer<ClassNode> edit : EDITS.getOrDefault(type.name, List.of())) {
      int before = sizeOf(type);
      edit.accept(type);
      if (sizeOf(type) == before) {
        throw new IllegalStateException("An edit of " + type.name + " changes nothing");
      }
    }
  }

  private static int sizeOf(ClassNode type) {
    return type.methods.stream().mapToInt(method -> method.instructions.size()).sum();
  }

  /** Java mixes a key's high bits into its slot, and the slots decide the order of iteration. */
  private static void spreadHashes(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        if (step instanceof MethodInsnNode call && call.name.equals("hashCode")) {
          method.instructions.insert(
              call, ClassFiles.staticCall("arcade/web/jdk/mends/HashMends", "spread", "(I)I"));
        }
      }
    }
  }

  /** PApplet's only asks which Java and system this is, and would link in regular expressions. */
  private static void dropInitializer(ClassNode type) {
    type.methods.removeIf(method -> method.name.equals("<clinit>"));
  }

  /** A picture's pixels count towards the limit on memory, as the game's own arrays do. */
  private static void countArrays(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        if (step.getOpcode() == Opcodes.NEWARRAY) {
          method.instructions.insertBefore(step, ArrayAndCastChecks.before(step));
        }
      }
    }
  }

  /** A long table sleeps to let the collector run, and a game's script cannot wait. */
  private static void dropSleeps(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        if (step instanceof MethodInsnNode call && call.name.equals("sleep")) {
          method.instructions.remove(call.getPrevious()); // The constant that says for how long.
          method.instructions.remove(call);
        }
      }
    }
  }

  /** The help for a crash knows these variables of Processing's by the JVM's message. */
  private static void explainNulls(ClassNode type, String... variables) {
    Set<String> unmet = new HashSet<>(List.of(variables));
    NullChecks.add(
        type,
        message -> {
          List<String> named =
              Arrays.stream(variables)
                  .filter(it -> message.contains("because \"" + it + '"'))
                  .toList();
          named.forEach(unmet::remove);
          return !named.isEmpty();
        });
    if (!unmet.isEmpty()) {
      throw new IllegalStateException(type.name + " has no variable " + unmet);
    }
  }
}
