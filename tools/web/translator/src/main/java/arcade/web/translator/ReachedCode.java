package arcade.web.translator;

import arcade.track.files.Fingerprint;
import arcade.web.jdk.rewrite.ClassFiles;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Fingerprints the code that some classes can reach, for the key of a cache. Line numbers do not
 * count, nor do static methods that nothing calls, so a change elsewhere costs no new translation.
 */
public final class ReachedCode extends Remapper {
  private final Set<String> classes = new TreeSet<>();
  private final Set<String> calls = new HashSet<>(Set.of("<clinit>()V"));

  private ReachedCode() {
    super(Opcodes.ASM9);
  }

  /** The files are by names such as game/Sketch. The search stops at a class that has none. */
  public static String fingerprint(Collection<String> roots, Function<String, byte[]> files) {
    ReachedCode reached = new ReachedCode();
    reached.classes.addAll(roots);
    while (true) {
      int known = reached.classes.size() + reached.calls.size();
      Fingerprint code = new Fingerprint();
      for (String name : List.copyOf(reached.classes)) {
        byte[] file = files.apply(name);
        if (file != null) {
          code.addBytes(reached.follow(file, roots.contains(name)));
        }
      }
      if (known == reached.classes.size() + reached.calls.size()) {
        return code.finish();
      }
    }
  }

  @Override
  public String map(String name) {
    classes.add(name);
    return name;
  }

  @Override
  public String mapMethodName(String owner, String name, String descriptor) {
    calls.add(name + descriptor);
    return name;
  }

  /** Returns what counts of a class. Writing that through this remapper notes all that it names. */
  private byte[] follow(byte[] file, boolean isRoot) {
    ClassNode type = ClassFiles.read(ClassFiles.stripped(file, 0));
    type.innerClasses.clear();
    type.nestMembers = null;
    type.methods.removeIf(method -> !isRoot && isUncalled(method));
    return ClassFiles.write(type, this);
  }

  private boolean isUncalled(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) != 0 && !calls.contains(method.name + method.desc);
  }
}
