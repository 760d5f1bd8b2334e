package arcade.weaver;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Guards a game's calls to libraries. Each file that it names goes through a hook, as files.txt
 * says. In a confined game, each use of what allowed.txt lacks first stops the game.
 */
public final class SandboxRewriter implements Opcodes {
  private static final String FILE = "java/io/File";
  private static final String SHOWN = "(Ljava/lang/Object;)V";
  private static final Set<String> FILE_TYPES = Set.of(FILE, "java/nio/file/Path");
  private static final Set<String> SAVING_HOOKS = Set.of("writes", "changes", "saves");

  /** Processing writes to the path that these return, and a sketch can override them. */
  private static final Set<String> PATH_METHODS = Set.of("savePath", "saveFile");

  private final String hook;
  private final Set<String> hookMethods = new HashSet<>();
  private final MemberList files;

  /** Null unless the game is confined. */
  private final AllowList allowed;

  private ClassHierarchy hierarchy;
  private volatile boolean maySave;

  /**
   * @param hook the class that has the lists' hooks, and {@code stop(String)}
   * @param tools gives one of the tool's own files, by its whole name
   */
  public SandboxRewriter(String hook, Function<String, byte[]> tools, boolean confined) {
    this(hook, tools, confined ? AllowList::new : null);
  }

  private SandboxRewriter(
      String hook,
      Function<String, byte[]> tools,
      BiFunction<MemberList, MemberList, AllowList> newList) {
    this.hook = hook;
    ClassNode node = new ClassNode();
    new ClassReader(tools.apply(hook.concat(".class"))).accept(node, ClassReader.SKIP_CODE);
    for (MethodNode method : node.methods) {
      hookMethods.add(method.name.concat(method.desc));
    }
    files = new MemberList(tools.apply("arcade/weaver/files.txt"));
    allowed =
        newList == null
            ? null
            : newList.apply(new MemberList(tools.apply("arcade/weaver/allowed.txt")), files);
  }

  /** For a confined game in a page. */
  public static SandboxRewriter withoutReflection(String hook, Function<String, byte[]> tools) {
    return new SandboxRewriter(hook, tools, AllowListByName::new);
  }

  /** Has any of the game's code a way to save a file? */
  public boolean maySave() {
    return maySave;
  }

  void guard(ClassNode type, ClassHierarchy game) {
    hierarchy = game;
    if (allowed != null && (type.access & ACC_INTERFACE) == 0) {
      guardInherited(type, type.name);
    }
    // A method reference may add a bridge method, which this loop must then guard too.
    for (int i = 0; i < type.methods.size(); i++) {
      MethodNode method = type.methods.get(i);
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof LineNumberNode number) {
          line = number.line;
        } else if (instruction instanceof MethodInsnNode call) {
          guard(type, method, call);
        } else if (instruction instanceof InvokeDynamicInsnNode reference) {
          guard(type, reference, line);
        } else if (instruction.getOpcode() == ARETURN && returnsSavePath(type, method)) {
          method.instructions.insertBefore(
              instruction, hookFor("writes", Type.getReturnType(method.desc)));
        } else if (allowed != null) {
          confine(method.instructions, instruction);
        }
      }
    }
  }

  private void guard(ClassNode type, MethodNode method, MethodInsnNode call) {
    List<String> hooks = hooksOf(call.owner, call.name, call.desc);
    if (hooks == null) {
      method.instructions.insertBefore(call, stop(call.owner, call.name, call.desc));
    } else if (allowed != null && FILE.equals(type.superName) && method.name.equals("<init>")) {
      // Such a file could show the hook one name, and Java another.
      method.instructions.insertBefore(call, stop("a subclass of java.io.File"));
    } else if (!hooks.isEmpty()) {
      passThrough(hooks, method, call);
    }
  }

  /** A reference to a member that needs guarding becomes one to a method that calls it. */
  private void guard(ClassNode type, InvokeDynamicInsnNode reference, int line) {
    if (Lambdas.isLambda(reference)) {
      Handle target = (Handle) reference.bsmArgs[1];
      if (needsGuard(target.getOwner(), target.getName(), target.getDesc())) {
        reference.bsmArgs[1] = ImplicitCalls.forReference(type, reference, line);
      }
    }
  }

  private void confine(InsnList code, AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode field
        && needsGuard(field.owner, field.name, field.desc)) {
      code.insertBefore(instruction, stop(field.owner, field.name, field.desc));
    } else if (instruction.getOpcode() == NEW) {
      String made = ((TypeInsnNode) instruction).desc;
      if (hierarchy.fileOf(made) == null && !allowed.knows(made)) {
        // Stop before the NEW itself, since that runs the class's static initialiser.
        LabelNode fresh = BytecodeLoop.relabel(code, instruction);
        code.insertBefore(instruction, stop(made.replace('/', '.')));
        code.insertBefore(instruction, fresh);
      }
    }
  }

  /** Through an interface of its own, a game could call what its class only inherits. */
  private void guardInherited(ClassNode type, String supertype) {
    if (hierarchy.fileOf(supertype) == null) {
      return;
    }
    ClassNode node = hierarchy.classOf(supertype);
    for (String parent : node.interfaces) {
      guardInherited(type, parent);
    }
    for (MethodNode declared : supertype.equals(type.name) ? List.<MethodNode>of() : node.methods) {
      Member inherited = allowed.inherited(hierarchy, type.name, declared.name, declared.desc);
      if ((declared.access & (ACC_STATIC | ACC_PRIVATE)) != 0
          || inherited == null
          || !needsGuard(type.name, declared.name, declared.desc)) {
        continue;
      } else if (!Modifier.isFinal(inherited.getModifiers())) {
        ImplicitCalls.override(type, declared);
        continue;
      }
      for (MethodNode method : type.methods) {
        if (method.name.equals("<init>")) {
          AbstractInsnNode first = BytecodeLoop.following(method.instructions.getFirst());
          method.instructions.insertBefore(first, stop(type.name, declared.name, declared.desc));
        }
      }
    }
  }

  private boolean needsGuard(String owner, String name, String descriptor) {
    List<String> hooks = hooksOf(owner, name, descriptor);
    return hooks == null || !hooks.isEmpty();
  }

  /** Null for a member that is not allowed. */
  private List<String> hooksOf(String owner, String name, String descriptor) {
    if (allowed != null && owner.equals(hook)) {
      return name.equals("stop") ? List.of() : null;
    }
    List<String> hooks =
        files.hooksOf(hierarchy.declarerOf(owner, name, descriptor), name, descriptor);
    maySave |= hooks != null && !Collections.disjoint(hooks, SAVING_HOOKS);
    if (allowed != null) {
      return allowed.judge(hierarchy, owner, name, descriptor);
    }
    return hooks == null ? List.of() : hooks;
  }

  /** Takes a call's arguments off the stack, and puts each back through its hook. */
  private void passThrough(List<String> hooks, MethodNode method, MethodInsnNode call) {
    List<Type> values = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (FILE_TYPES.contains(hierarchy.declarerOf(call.owner, call.name, call.desc))) {
      if (!FILE_TYPES.contains(call.owner) || call.getOpcode() == INVOKESPECIAL) {
        method.instructions.insertBefore(
            call, allowed == null ? new InsnList() : stop(call.owner, call.name, call.desc));
        return;
      }
      values.add(0, Type.getObjectType(call.owner));
    }
    InsnList code = new InsnList();
    int slot = method.maxLocals;
    for (int i = 0; i < values.size(); i++) {
      Type value = values.get(i);
      code.insert(new VarInsnNode(value.getOpcode(ISTORE), slot));
      code.add(new VarInsnNode(value.getOpcode(ILOAD), slot));
      code.add(hookFor(i < hooks.size() ? hooks.get(i) : "-", value));
      slot += value.getSize();
    }
    method.instructions.insertBefore(call, code);
  }

  private boolean returnsSavePath(ClassNode type, MethodNode method) {
    return PATH_METHODS.contains(method.name)
        && method.desc.startsWith("(Ljava/lang/String;)")
        && hierarchy.declarerOf(type.name, "", "").equals(ClassHierarchy.SKETCH);
  }

  /**
   * A call of a hook, or nothing if it takes no such value. One that takes an Object is only shown
   * the name of a file.
   */
  private InsnList hookFor(String name, Type value) {
    InsnList code = new InsnList();
    String descriptor = Type.getMethodDescriptor(value, value);
    if (hookMethods.contains(name.concat(descriptor))) {
      code.add(new MethodInsnNode(INVOKESTATIC, hook, name, descriptor));
    } else if (hookMethods.contains(name.concat(SHOWN)) && isFileName(value)) {
      code.add(new InsnNode(DUP));
      code.add(new MethodInsnNode(INVOKESTATIC, hook, name, SHOWN));
    }
    return code;
  }

  private static boolean isFileName(Type value) {
    String type = value.getInternalName();
    return type.equals("java/lang/String") || FILE_TYPES.contains(type);
  }

  private InsnList stop(String owner, String name, String descriptor) {
    String declarer = hierarchy.declarerOf(owner, name, descriptor).replace('/', '.');
    return stop(name.equals("<init>") ? "new " + declarer : declarer + "." + name);
  }

  private InsnList stop(String what) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(what));
    code.add(new MethodInsnNode(INVOKESTATIC, hook, "stop", "(Ljava/lang/String;)V"));
    return code;
  }
}
