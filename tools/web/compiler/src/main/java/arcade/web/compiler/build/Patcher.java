package arcade.web.compiler.build;

import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.support.JavaOperations;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;

/**
 * Applies a part's patches.txt, before its classes are compiled to WebAssembly. IN is a class, or
 * the start of class names and a *. A rule that changes nothing fails the build.
 *
 * <pre>
 * empty    IN METHOD           the method does nothing, and gives null, 0 or false
 * replace  IN METHOD TO        the method calls the static method of the same name in TO
 * redirect IN OWNER.METHOD TO  calls of that method go to the one of the same name in TO
 * supply   IN OWNER.METHOD TO  the same, but only while TeaVM lacks that method
 * swap     IN CLASS TO         every use of that class becomes one of TO
 * </pre>
 *
 * <p>Then it puts a throw before each use of something that TeaVM's JDK lacks, because TeaVM
 * refuses such code even if it never runs. Our own code gets none, so that such a use there fails
 * the build.
 */
final class Patcher implements Opcodes {
  private record Rule(String verb, String in, String method, String to) {
    static Rule of(String line) {
      String[] words = line.split(" +");
      return new Rule(words[0], words[1], words[2], words.length > 3 ? words[3] : "");
    }

    boolean covers(String type) {
      return in.endsWith("*") ? type.startsWith(in.replace("*", "")) : type.equals(in);
    }
  }

  private final List<Rule> rules;
  private final Set<Rule> used = new HashSet<>();
  private final Set<String> files;
  private final ClassReaderSource classLibrary;

  Patcher(List<String> lines, Set<String> files, ClassReaderSource classLibrary) {
    rules = lines.stream().map(Rule::of).toList();
    this.files = files;
    this.classLibrary = classLibrary;
  }

  /** The classes that these rules bring into a module. */
  static List<String> targetsOf(List<String> lines) {
    return lines.stream().map(line -> Rule.of(line).to).toList();
  }

  byte[] patch(byte[] file) {
    ClassNode type = new ClassNode();
    new ClassReader(file).accept(type, ClassReader.SKIP_FRAMES); // TeaVM does not read frames.
    for (Rule rule : rules) {
      if (rule.verb.equals("swap") && rule.covers(type.name)) {
        type = swapped(type, rule);
      }
    }
    type.interfaces.removeIf(this::lacksClass);
    for (MethodNode method : type.methods) {
      for (Rule rule : rules) {
        if (rule.covers(type.name) && apply(rule, type.name, method)) {
          used.add(rule);
        }
      }
      method.tryCatchBlocks.removeIf(block -> block.type != null && lacksClass(block.type));
      for (AbstractInsnNode step : method.instructions.toArray()) {
        String missing = type.name.startsWith("arcade/") ? null : missingFor(step);
        if (missing != null) {
          method.instructions.insertBefore(step, insteadOf(step, missing));
        } else {
          correctArithmetic(method.instructions, step);
        }
      }
      method.maxStack += method.maxLocals + 3;
    }
    ClassWriter out = new ClassWriter(0);
    type.accept(out);
    return out.toByteArray();
  }

  void failIfRulesAreUnused() {
    List<Rule> unused = rules.stream().filter(rule -> !used.contains(rule)).toList();
    if (!unused.isEmpty()) {
      throw new IllegalStateException("These rules changed nothing: " + unused);
    }
  }

  /**
   * Javac and TeaVM work out a game's constants. In TeaVM's WebAssembly -x is 0 - x, which makes
   * 0.0 of -0.0, and the remainder of floats comes from a rounded division.
   */
  private static void correctArithmetic(InsnList code, AbstractInsnNode step) {
    int kind = step.getOpcode();
    if (kind == FNEG || kind == DNEG) {
      code.insertBefore(step, kind == FNEG ? new LdcInsnNode(-1f) : new LdcInsnNode(-1.0));
      code.set(step, new InsnNode(kind == FNEG ? FMUL : DMUL));
    } else if (kind == FREM || kind == DREM) {
      String owner = Type.getInternalName(JavaOperations.class);
      code.set(step, ClassFiles.staticCall(owner, "remainder", kind == FREM ? "(FF)F" : "(DD)D"));
    }
  }

  private ClassNode swapped(ClassNode type, Rule rule) {
    Remapper names =
        new Remapper(ASM9) {
          @Override
          public String map(String name) {
            if (!name.equals(rule.method)) {
              return name;
            }
            used.add(rule);
            return rule.to;
          }
        };
    ClassNode changed = new ClassNode();
    type.accept(new ClassRemapper(changed, names));
    return changed;
  }

  private boolean apply(Rule rule, String owner, MethodNode method) {
    if (rule.verb.matches("redirect|supply")) {
      return redirect(rule, method);
    } else if (!method.name.equals(rule.method)) {
      return false;
    }
    method.instructions.clear();
    method.tryCatchBlocks.clear();
    method.localVariables = null;
    method.visibleAnnotations = null; // Or TeaVM would still answer a @PlatformMarker itself.
    method.invisibleAnnotations = null;
    Type result = Type.getReturnType(method.desc);
    if (rule.verb.equals("replace")) {
      String descriptor = asStatic((method.access & ACC_STATIC) != 0, owner, method.desc);
      int slot = 0;
      for (Type argument : Type.getArgumentTypes(descriptor)) {
        method.visitVarInsn(argument.getOpcode(ILOAD), slot);
        slot += argument.getSize();
      }
      method.visitMethodInsn(INVOKESTATIC, rule.to, method.name, descriptor, false);
    } else if (result.getSort() != Type.VOID) {
      method.visitInsn(result.getSort() >= Type.ARRAY ? ACONST_NULL : ICONST_0);
    }
    method.visitInsn(result.getOpcode(IRETURN));
    return true;
  }

  private boolean redirect(Rule rule, MethodNode method) {
    boolean changed = false;
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof MethodInsnNode call
          && rule.method.equals(call.owner + "." + call.name)
          && (rule.verb.equals("redirect") || lacksMethod(call.owner, call.name, call.desc))) {
        call.desc = asStatic(call.getOpcode() == INVOKESTATIC, call.owner, call.desc);
        call.setOpcode(INVOKESTATIC);
        call.owner = rule.to;
        call.itf = false;
        changed = true;
      }
    }
    return changed;
  }

  /** The receiver, if there is one, becomes the first argument. */
  private static String asStatic(boolean isStatic, String owner, String descriptor) {
    return isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
  }

  private static InsnList insteadOf(AbstractInsnNode step, String missing) {
    InsnList code = new InsnList();
    if (step.getOpcode() == INSTANCEOF) { // Nothing is an instance of a class that is not there.
      ((TypeInsnNode) step).desc = "java/lang/Void";
      return code;
    }
    String failure = "java/lang/UnsupportedOperationException";
    code.add(new TypeInsnNode(NEW, failure));
    code.add(new InsnNode(DUP));
    code.add(new LdcInsnNode(missing));
    code.add(new MethodInsnNode(INVOKESPECIAL, failure, "<init>", "(Ljava/lang/String;)V", false));
    code.add(new InsnNode(ATHROW));
    return code;
  }

  /** The name of what this step needs and cannot have, or null. */
  private String missingFor(AbstractInsnNode step) {
    if (step instanceof MethodInsnNode call && lacksMethod(call.owner, call.name, call.desc)) {
      return call.owner + "." + call.name;
    } else if (step instanceof FieldInsnNode field && lacksField(field.owner, field.name)) {
      return field.owner + "." + field.name;
    } else if (step instanceof TypeInsnNode use && lacksClass(use.desc)) {
      return use.desc;
    } else if (step instanceof LdcInsnNode load
        && load.cst instanceof Type type
        && lacksClass(type.getInternalName())) {
      return type.getInternalName();
    } else if (step instanceof InvokeDynamicInsnNode lambda) {
      for (Object argument : lambda.bsmArgs) {
        if (argument instanceof Handle to
            && to.getTag() >= H_INVOKEVIRTUAL
            && lacksMethod(to.getOwner(), to.getName(), to.getDesc())) {
          return to.getOwner() + "." + to.getName();
        }
      }
      String made = Type.getReturnType(lambda.desc).getInternalName();
      return lambda.desc.endsWith(";") && lacksClass(made) ? made : null;
    }
    return null;
  }

  private boolean lacksMethod(String owner, String name, String descriptor) {
    if (!owner.startsWith("java/") || lacksClass(owner)) {
      return lacksClass(owner);
    }
    MethodDescriptor method = MethodDescriptor.parse(name + descriptor);
    return classLibrary.resolve(new MethodReference(owner.replace('/', '.'), method)) == null;
  }

  private boolean lacksField(String owner, String name) {
    // System.out and its like are not in the library: a plugin of TeaVM's makes them.
    if (!owner.startsWith("java/") || owner.equals("java/lang/System") || lacksClass(owner)) {
      return lacksClass(owner);
    }
    return classLibrary.resolve(new FieldReference(owner.replace('/', '.'), name)) == null;
  }

  private boolean lacksClass(String name) {
    if (name.startsWith("[")) {
      Type item = Type.getType(name).getElementType();
      return item.getSort() == Type.OBJECT && lacksClass(item.getInternalName());
    }
    return !files.contains(name + ".class") && classLibrary.get(name.replace('/', '.')) == null;
  }
}
