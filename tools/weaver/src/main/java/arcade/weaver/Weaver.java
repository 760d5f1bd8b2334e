package arcade.weaver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a game repeatable. Its random numbers, clocks and exits go to the runner's hooks, its loops
 * get a guard, and its objects get numbers. A class is known by its internal name, such as
 * game/Sketch.
 */
public final class Weaver {
  static final String HOOKS = "arcade/runner/hooks/";

  private static final String[] RUNNERS_HOOKS = {
    "WovenSketch", "WovenRandom", "RandomHooks", "ClockHooks", "ExitHooks"
  };

  private final ClassHierarchy hierarchy;
  private final HookRedirects redirects;
  private final UsedFeatures usedFeatures;
  private final LoopGuards guards = new LoopGuards();
  private final Map<String, byte[]> woven = new TreeMap<>();
  private final Queue<String> pending = new ArrayDeque<>();
  private final boolean repeatable;
  private SandboxRewriter sandbox;
  private InspectorRewriter inspectorRewriter;
  private LineRewriter lineRewriter;

  /**
   * @param game gives the file of one of the game's classes, and null for any other name
   * @param tools gives the file of a hook
   * @param hostsHooks the names of a platform's own hooks, which win over the runner's
   */
  public Weaver(
      Function<String, byte[]> game, Function<String, byte[]> tools, List<String> hostsHooks) {
    this(game, tools, hostsHooks, true);
  }

  private Weaver(
      Function<String, byte[]> game,
      Function<String, byte[]> tools,
      List<String> hostsHooks,
      boolean repeatable) {
    List<String> hooks = new ArrayList<>();
    for (String name : repeatable ? RUNNERS_HOOKS : new String[] {"ExitHooks"}) {
      hooks.add(HOOKS + name);
    }
    hooks.addAll(hostsHooks);
    this.repeatable = repeatable;
    hierarchy = new ClassHierarchy(game);
    redirects = new HookRedirects(new HookTable(hooks, tools), hierarchy);
    usedFeatures = new UsedFeatures(hierarchy);
  }

  /**
   * Leaves random numbers, clocks, loops and objects alone, for classes that no runner will play.
   */
  public static Weaver withoutRepeating(
      Function<String, byte[]> game, Function<String, byte[]> tools, List<String> hostsHooks) {
    return new Weaver(game, tools, hostsHooks, false);
  }

  /** Makes the classes that it weaves from now on report which object draws what. */
  public void addInspectorHooks() {
    inspectorRewriter = new InspectorRewriter(hierarchy);
  }

  /** Makes them report their lines and changes. They then need a recorder: see LineHooks. */
  public void addLineHooks() {
    addLineHooks(List.of());
  }

  /** The same, but the lines of some files, such as Hidden.java, are stepped over. */
  public void addLineHooks(List<String> steppedOver) {
    lineRewriter = new LineRewriter(hierarchy, steppedOver);
  }

  /** Guards the game's calls as well. Call this before anything is woven. */
  public Weaver with(SandboxRewriter chosen) {
    sandbox = chosen;
    return this;
  }

  public boolean hasSandbox() {
    return sandbox != null;
  }

  /** Weaves a class, and all of the game's that it leads to. Null if the game has no such class. */
  public byte[] weave(String name) {
    pending.add(name);
    while (!pending.isEmpty()) {
      String next = pending.remove();
      if (!woven.containsKey(next) && hierarchy.fileOf(next) != null) {
        woven.put(next, weave(hierarchy.fileOf(next)));
      }
    }
    return woven.get(name);
  }

  /** Every class that has been woven, by name. */
  public Map<String, byte[]> classes() {
    return woven;
  }

  /** What those classes use. */
  public UsedFeatures usedFeatures() {
    return usedFeatures;
  }

  private byte[] weave(byte[] file) {
    ClassNode type = new ClassNode();
    new ClassReader(file).accept(type, ClassReader.EXPAND_FRAMES);
    usedFeatures.read(type, file);
    if (sandbox != null) {
      sandbox.guard(type, hierarchy);
    }
    for (MethodNode method : type.methods) {
      redirects.apply(method);
      if (repeatable) {
        guards.add(type, method);
      }
    }
    if (inspectorRewriter != null) {
      inspectorRewriter.add(type);
    }
    if (repeatable) {
      ObjectNumbers.add(type);
    }
    if (lineRewriter != null) {
      lineRewriter.add(type);
    }
    type.superName = redirects.hooks().subclassFor(type.superName);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    Remapper names =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            pending.add(name);
            return redirects.hooks().replacementFor(name);
          }
        };
    type.accept(new ClassRemapper(writer, names));
    return writer.toByteArray();
  }
}
