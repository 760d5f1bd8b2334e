package arcade.web.jdk;

import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.jdk.rewrite.LibraryEdits;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/** All that a game is linked to, changed for a page: Processing, the runner, and TeaVM's JDK. */
public final class PageLibrary {
  /**
   * The parts of Processing that a script can contain. The rest needs a desktop, or is not in its
   * reference.
   */
  public static final String CORE =
      "processing/(core|data|event)/(?!XML|Double|Long|PShapeSVG|PShapeOBJ|Think|Native).*";

  static final String TEAVM = "org/teavm/classlib/";

  private static final Remapper SAME_NAMES = new SimpleRemapper(Opcodes.ASM9, Map.of());

  private final Function<String, byte[]> originals;
  private final MendMerger mends;
  private final Set<String> changed = new HashSet<>(LibraryEdits.targets());

  public PageLibrary() {
    this(ClassFiles::ofTools);
  }

  /** Takes the classes as they are before any change, by name. */
  PageLibrary(Function<String, byte[]> originals) {
    this.originals = originals;
    mends = new MendMerger(originals);
    changed.addAll(mends.targets());
  }

  /** The name under which TeaVM keeps one of the JDK's classes. Other names stay as they are. */
  public static String teaVmName(String name) {
    int start = name.lastIndexOf('/') + 1;
    return name.startsWith("java")
        ? TEAVM + name.substring(0, start) + "T" + name.substring(start)
        : name;
  }

  /** Null for a class that a page does not have. Names of variables would lengthen a script. */
  public byte[] fileOf(String name) {
    boolean isPlainJava = name.startsWith("arcade/") || name.matches(CORE);
    boolean isTeaVms = name.startsWith("org/") || name.startsWith("com/jcraft/");
    byte[] file = isPlainJava || isTeaVms ? originals.apply(name) : null;
    if (file == null) {
      return null;
    } else if (isPlainJava || changed.contains(name)) {
      ClassNode type = ClassFiles.read(file);
      LibraryEdits.apply(type);
      mends.mergeInto(type);
      file = isPlainJava ? JavaSemantics.adapt(type) : ClassFiles.write(type, SAME_NAMES);
    }
    return ClassFiles.stripped(file, ClassReader.SKIP_FRAMES);
  }

  /** Throws if any mend or edit no longer fits the class that it is for. */
  public void checkChanges() {
    for (String name : changed) {
      if (fileOf(name) == null) {
        throw new IllegalStateException("There is no class " + name + " to change");
      }
    }
  }
}
