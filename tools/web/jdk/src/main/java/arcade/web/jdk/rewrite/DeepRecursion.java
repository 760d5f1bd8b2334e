package arcade.web.jdk.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Lets a method call itself as often as on a JVM, whose stack holds several times a browser's
 * calls. The method gets a copy that takes over when the calls are deep. In place of calling
 * itself, the copy saves its variables in a list and jumps to its start. Where it would return, it
 * takes them back.
 */
public final class DeepRecursion implements Opcodes {
  private static final Type LIST = Type.getObjectType("java/util/LinkedList");

  private final MethodNode copy;
  private final Type resultType;
  private final int listSlot;
  private final int resultSlot;
  private final Label start = new Label();
  private final List<LabelNode> returnPlaces = new ArrayList<>();

  /** Writes new instructions into the buffer, which empties when they are put in their place. */
  private final GeneratorAdapter code;

  private final MethodNode buffer = new MethodNode();

  private DeepRecursion(MethodNode method) {
    int access = ACC_PRIVATE | ACC_SYNTHETIC | method.access & ACC_STATIC;
    copy = new MethodNode(access, method.name + "$deep", method.desc, null, null);
    method.accept(copy);
    copy.maxLocals++; // CallTracing has added a variable, and its checks copy values.
    copy.maxStack += 8;
    listSlot = copy.maxLocals;
    resultSlot = listSlot + 1;
    resultType = Type.getReturnType(method.desc);
    code = new GeneratorAdapter(buffer, access, copy.name, copy.desc);
  }

  /** Changes all of a game's classes, which are given by name, after {@link CallTracing}. */
  public static void apply(Map<String, ClassNode> game) {
    for (ClassNode type : game.values()) {
      for (MethodNode method : List.copyOf(type.methods)) {
        if (!ownCalls(type, method, method).isEmpty() && !mayBeOverridden(type, method, game)) {
          new DeepRecursion(method).addCopy(type, method);
        }
      }
    }
  }

  /** A call inside a try is left as it is, since a jump would take it out of the try. */
  private static List<AbstractInsnNode> ownCalls(ClassNode type, MethodNode method, MethodNode in) {
    List<AbstractInsnNode> calls = new ArrayList<>();
    InsnList steps = in.instructions;
    for (AbstractInsnNode step : steps) {
      if (step instanceof MethodInsnNode call
          && call.name.equals(method.name)
          && call.desc.equals(method.desc)
          && call.owner.equals(type.name)
          && in.tryCatchBlocks.stream()
              .noneMatch(
                  it ->
                      steps.indexOf(it.start) < steps.indexOf(call)
                          && steps.indexOf(call) < steps.indexOf(it.end))) {
        calls.add(call);
      }
    }
    return calls;
  }

  private static boolean mayBeOverridden(
      ClassNode type, MethodNode method, Map<String, ClassNode> game) {
    for (ClassNode other : game.values()) {
      if (other.methods.stream().anyMatch(it -> it.name.equals(method.name))) {
        for (ClassNode it = other; it != null; it = game.get(it.superName)) {
          if (it.superName.equals(type.name)) {
            return true;
          }
        }
      }
    }
    return (type.access & ACC_INTERFACE) != 0;
  }

  private void addCopy(ClassNode type, MethodNode method) {
    InsnList steps = copy.instructions;
    List<AbstractInsnNode> calls = ownCalls(type, method, copy);
    AbstractInsnNode[] before = steps.toArray();
    Frame<BasicValue>[] frames;
    try {
      frames = new Analyzer<>(new BasicInterpreter()).analyze(type.name, copy);
    } catch (AnalyzerException e) {
      throw new IllegalStateException(e);
    }
    Label leave = new Label();
    for (int i = 0; i < before.length; i++) {
      if (calls.contains(before[i])) {
        writeCall(frames[i]);
      } else if (before[i].getOpcode() == resultType.getOpcode(IRETURN)) {
        result(ISTORE);
        code.goTo(leave);
      }
      if (buffer.instructions.size() > 0) {
        steps.insert(before[i], buffer.instructions);
        steps.remove(before[i]);
      }
    }
    code.mark(leave);
    writeReturn();
    steps.add(buffer.instructions);
    code.newInstance(LIST);
    code.dup();
    code.invokeConstructor(LIST, new Method("<init>", "()V"));
    buffer.visitVarInsn(ASTORE, listSlot);
    code.mark(start);
    steps.insert(buffer.instructions);
    type.methods.add(copy);
    writeHandOver(type);
    method.instructions.insert(buffer.instructions);
  }

  private void writeHandOver(ClassNode type) {
    Label shallow = new Label();
    buffer.visitMethodInsn(INVOKESTATIC, CallTracing.CALL_STACK, "isDeep", "()Z", false);
    code.ifZCmp(GeneratorAdapter.EQ, shallow);
    if (!isStatic()) {
      code.loadThis();
    }
    code.loadArgs();
    buffer.visitMethodInsn(
        isStatic() ? INVOKESTATIC : INVOKESPECIAL, type.name, copy.name, copy.desc, false);
    code.returnValue();
    code.mark(shallow);
  }

  /** The frame has the variables, and the operands that wait for the call's result. */
  private void writeCall(Frame<BasicValue> frame) {
    for (int slot = 0; slot < frame.getLocals(); slot++) {
      Type kind = frame.getLocal(slot).getType();
      if (kind != null) {
        buffer.visitVarInsn(kind.getOpcode(ILOAD), slot);
        save(kind);
      }
    }
    int waiting = frame.getStackSize();
    for (int i = code.getArgumentTypes().length - 1; i >= 0; i--, waiting--) {
      code.storeArg(i);
    }
    if (!isStatic()) {
      buffer.visitVarInsn(ASTORE, 0);
      waiting--;
    }
    for (int i = waiting - 1; i >= 0; i--) {
      save(frame.getStack(i).getType());
    }
    code.push(returnPlaces.size());
    save(Type.INT_TYPE);
    code.goTo(start);

    returnPlaces.add(new LabelNode());
    buffer.instructions.add(returnPlaces.get(returnPlaces.size() - 1));
    for (int i = 0; i < waiting; i++) {
      restore(frame.getStack(i).getType());
    }
    for (int slot = frame.getLocals() - 1; slot >= 0; slot--) {
      Type kind = frame.getLocal(slot).getType();
      if (kind != null) {
        restore(kind);
        buffer.visitVarInsn(kind.getOpcode(ISTORE), slot);
      }
    }
    result(ILOAD);
  }

  private void writeReturn() {
    Label outermost = new Label();
    buffer.visitVarInsn(ALOAD, listSlot);
    code.invokeVirtual(LIST, new Method("size", "()I"));
    code.ifZCmp(GeneratorAdapter.EQ, outermost);
    restore(Type.INT_TYPE);
    LabelNode[] places = returnPlaces.toArray(new LabelNode[0]);
    buffer.instructions.add(new TableSwitchInsnNode(0, places.length - 1, places[0], places));
    code.mark(outermost);
    result(ILOAD);
    code.returnValue();
  }

  private void save(Type kind) {
    code.valueOf(kind);
    buffer.visitVarInsn(ALOAD, listSlot);
    code.swap();
    code.invokeVirtual(LIST, new Method("push", "(Ljava/lang/Object;)V"));
  }

  private void restore(Type kind) {
    buffer.visitVarInsn(ALOAD, listSlot);
    code.invokeVirtual(LIST, new Method("pop", "()Ljava/lang/Object;"));
    code.unbox(kind);
  }

  private void result(int loadOrStore) {
    if (resultType.getSize() > 0) {
      buffer.visitVarInsn(resultType.getOpcode(loadOrStore), resultSlot);
    }
  }

  private boolean isStatic() {
    return (copy.access & ACC_STATIC) != 0;
  }
}
