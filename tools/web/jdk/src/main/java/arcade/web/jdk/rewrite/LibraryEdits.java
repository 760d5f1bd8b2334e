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
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The changes to single classes that no mend can make. One that changes nothing throws. */
public final class LibraryEdits {
  private static final String LANG = "org/teavm/classlib/java/lang/";
  private static final String UTIL = "org/teavm/classlib/java/util/";

  private static final Map<String, List<Consumer<ClassNode>>> EDITS =
      Map.ofEntries(
          edit(LANG + "TDouble", JavaSemantics::correct), // These cast, divide or work with floats.
          edit(LANG + "TFloat", JavaSemantics::correct),
          edit(LANG + "TInteger", JavaSemantics::correct),
          edit(LANG + "TLong", JavaSemantics::correct),
          edit(LANG + "TMath", JavaSemantics::correct),
          edit(UTIL + "random/TRandomGenerator", JavaSemantics::correct),
          edit(LANG + "TString", LibraryEdits::useEmptyLiteral),
          edit(LANG + "TSystem", LibraryEdits::throwAsForArrays),
          edit(UTIL + "THashMap", LibraryEdits::spreadHashes),
          edit(UTIL + "THashMap$HashEntry", LibraryEdits::spreadHashes),
          edit(UTIL + "TLinkedHashMap", LibraryEdits::spreadHashes),
          Map.entry(
              "processing/core/PApplet",
              List.of(
                  LibraryEdits::dropInitializer,
                  it -> explainNulls(it, "this.g", "this.surface", "img", "image"))),
          edit("processing/core/PImage", LibraryEdits::countArrays),
          edit("processing/data/Table", LibraryEdits::dropSleeps),
          edit("processing/core/PGraphics", it -> explainNulls(it, "img", "image")));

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

  private static Map.Entry<String, List<Consumer<ClassNode>>> edit(
      String name, Consumer<ClassNode> change) {
    return Map.entry(name, List.of(change));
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

  /** An empty substring, or what trim leaves of spaces, is the same object as "" on a JVM. */
  private static void useEmptyLiteral(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        if (step.getOpcode() == Opcodes.GETSTATIC && ((FieldInsnNode) step).name.equals("EMPTY")) {
          method.instructions.insert(step, new LdcInsnNode(""));
          method.instructions.set(step, new InsnNode(Opcodes.NOP));
        }
      }
    }
  }

  /** A JVM's arraycopy throws the subclass, which is the one that a program catches. */
  private static void throwAsForArrays(ClassNode type) {
    String thrown = "java/lang/ArrayIndexOutOfBoundsException";
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        if (step instanceof TypeInsnNode made
            && made.desc.endsWith("/TIndexOutOfBoundsException")) {
          made.desc = thrown;
          ((MethodInsnNode) step.getNext().getNext()).owner = thrown;
          method.instructions.insertBefore(step, new InsnNode(Opcodes.NOP));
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
