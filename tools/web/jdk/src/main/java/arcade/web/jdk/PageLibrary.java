package arcade.web.jdk;

import arcade.web.jdk.mends.Mends;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.jdk.rewrite.NullChecks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** All that a game is linked to, changed for a page: Processing, the runner, and TeaVM's JDK. */
public final class PageLibrary {
  /**
   * The parts of Processing that a script can contain. The rest needs a desktop, or is not in its
   * reference.
   */
  public static final String CORE =
      "processing/(core|data|event)/(?!Table|XML|Double|Long|PShapeSVG|PShapeOBJ|Think|Native).*";

  static final String TEAVM = "org/teavm/classlib/";

  private static final String MENDS = "arcade/web/jdk/mends/";
  private static final List<String> MEND_FILES =
      List.of(
          "DecimalFormatMends",
          "HashMends",
          "LangMends",
          "ListMends",
          "PriorityQueueMends",
          "ProcessingMends",
          "RandomMends",
          "StreamMends");
  private static final Set<String> HASH_TABLES =
      Set.of("java/util/HashMap", "java/util/HashMap$HashEntry", "java/util/LinkedHashMap");

  /** The nulls inside Processing that have a help of their own. */
  private static final Pattern EXPLAINED_NULLS =
      Pattern.compile("because \"(this.g|this.surface|img|image)\"");

  /** For each class that is mended, its mend. */
  private final Map<String, String> mends = new HashMap<>();

  private final Map<String, String> targets = new HashMap<>();

  public PageLibrary() {
    MEND_FILES.forEach(name -> findMends(MENDS + name));
  }

  /** The name under which TeaVM keeps one of the JDK's classes. */
  public static String teaVmName(String name) {
    return TEAVM + name.replaceFirst("[^/]*$", "T$0");
  }

  /**
   * Null for a class that a page does not have. Names of variables would only make a script longer.
   */
  public byte[] fileOf(String name) {
    byte[] file = changed(name);
    if (file == null) {
      return null;
    }
    ClassWriter bare = new ClassWriter(0);
    new ClassReader(file).accept(bare, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return bare.toByteArray();
  }

  private byte[] changed(String name) {
    if (name.startsWith("org/teavm/")) {
      String plain = plain(name);
      if (plain.equals("java/util/random/RandomGenerator")) {
        return JavaSemantics.adapt(mended(name)); // It works with floats.
      }
      boolean changed = mends.containsKey(plain) || HASH_TABLES.contains(plain);
      return changed ? JavaSemantics.write(mended(name), Map.of()) : ClassFiles.ofTools(name);
    }
    boolean ours = name.startsWith("arcade/") || name.matches(CORE);
    if (ours && ClassFiles.ofTools(name) != null) {
      return JavaSemantics.adapt(mended(name));
    }
    return name.startsWith("com/jcraft/") || name.startsWith("org/")
        ? ClassFiles.ofTools(name)
        : null;
  }

  private void findMends(String name) {
    ClassNode type = ClassFiles.read(ClassFiles.ofTools(name));
    if (type.invisibleAnnotations != null
        && type.invisibleAnnotations.get(0).desc.equals(Type.getDescriptor(Mends.class))) {
      String target = (String) type.invisibleAnnotations.get(0).values.get(1);
      mends.put(target, name);
      targets.put(name, target);
      targets.put(name + ".outer", "this$0");
    }
    if (type.nestMembers != null) {
      type.nestMembers.forEach(this::findMends);
    }
  }

  private ClassNode mended(String name) {
    ClassNode type = ClassFiles.read(ClassFiles.ofTools(name));
    if (HASH_TABLES.contains(plain(name))) {
      type.methods.forEach(PageLibrary::spreadHashes);
    }
    if (name.equals("processing/core/PApplet")) {
      // It only asks which Java and which system this is, at the price of regular expressions.
      type.methods.removeIf(method -> method.name.equals("<clinit>"));
    }
    if (name.matches("processing/core/(PApplet|PGraphics)")) {
      NullChecks.add(type, EXPLAINED_NULLS.asPredicate());
    }
    if (mends.containsKey(plain(name))) {
      ClassNode mend = new ClassNode();
      ClassFiles.read(ClassFiles.ofTools(mends.get(plain(name))))
          .accept(new ClassRemapper(mend, new SimpleRemapper(Opcodes.ASM9, targets)));
      merge(mend, type);
    }
    return type;
  }

  private static void merge(ClassNode mend, ClassNode type) {
    for (MethodNode method : mend.methods) {
      if (method.name.equals("<init>") ? callsThis(mend, method) : method.instructions.size() > 0) {
        type.methods.removeIf(
            old -> old.name.equals(method.name) && plain(old.desc).equals(method.desc));
        type.methods.add(method);
      }
    }
    for (FieldNode field : mend.fields) {
      if (!has(type, field.name)) {
        type.fields.add(field);
      }
    }
  }

  private static boolean has(ClassNode type, String field) {
    return type.fields.stream().anyMatch(it -> it.name.equals(field))
        || type.superName.startsWith(TEAVM)
            && has(ClassFiles.read(ClassFiles.ofTools(type.superName)), field);
  }

  private static boolean callsThis(ClassNode type, MethodNode constructor) {
    for (AbstractInsnNode step : constructor.instructions) {
      if (step instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && call.owner.equals(type.name)
          && !call.owner.equals(type.superName)) {
        return true;
      }
    }
    return false;
  }

  private static void spreadHashes(MethodNode method) {
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof MethodInsnNode call && call.name.equals("hashCode")) {
        method.instructions.insert(call, JavaSemantics.call(MENDS + "HashMends", "spread", "(I)I"));
      }
    }
  }

  /** A name or a descriptor, with the JDK's names for TeaVM's. */
  private static String plain(String names) {
    return names.replaceAll(TEAVM + "(java/[a-z/]*)T", "$1");
  }
}
