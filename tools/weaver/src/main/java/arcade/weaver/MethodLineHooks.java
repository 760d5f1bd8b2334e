package arcade.weaver;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Puts the calls of LineHooks into one method. It adds no branch and no try block, so a page can
 * still turn deep recursion into a loop. A reference that may be null is only ever copied on the
 * stack, so a NullPointerException still names where it came from.
 */
final class MethodLineHooks implements Opcodes {
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String STRING = "Ljava/lang/String;";

  /** A class file's text holds 65,535 bytes, and a letter may take three. */
  private static final int LONGEST_DESCRIPTION = 21_000;

  /** In the order of the instructions that store to an array. */
  private static final int[] STORES = {
    ISTORE, LSTORE, FSTORE, DSTORE, ASTORE, ISTORE, ISTORE, ISTORE
  };

  private final ClassHierarchy hierarchy;
  private final ClassNode type;
  private final MethodNode method;
  private final boolean reportsLines;
  private final boolean hasChangingReference;
  private final LocalVariables variables;
  private final OperandSources operands;
  private final LinePoints points;

  /** The variable that holds what LineHooks.enter gave. The slots after it are temporaries. */
  private final int callSlot;

  /** The code that goes before the present instruction, and after it. */
  private final InsnList before = new InsnList();

  private final InsnList after = new InsnList();

  /** A method that reports no lines still reports what it changes in objects. */
  MethodLineHooks(
      ClassHierarchy hierarchy, ClassNode type, MethodNode method, boolean reportsLines) {
    this.hierarchy = hierarchy;
    this.type = type;
    this.method = method;
    this.reportsLines = reportsLines;
    hasChangingReference = LibraryChanges.hasChangingReference(method, hierarchy);
    variables = new LocalVariables(method);
    operands = new OperandSources(hierarchy, type, method, variables);
    points = new LinePoints(method);
    int slots = method.maxLocals;
    for (AbstractInsnNode it : method.instructions) {
      slots = it instanceof VarInsnNode use ? Math.max(slots, use.var + 2) : slots;
    }
    callSlot = slots;
  }

  static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, Weaver.HOOKS + "LineHooks", name, descriptor, false);
  }

  void add() {
    InsnList code = method.instructions;
    AbstractInsnNode[] original = code.toArray();
    for (int position = 0; position < original.length; position++) {
      AbstractInsnNode instruction = original[position];
      if (reportsLines) {
        reportLine(instruction, position);
      }
      reportChange(instruction);
      operands.pass(instruction, position);
      points.noteResult(instruction, operands);
      if (instruction.getOpcode() == NEW && before.size() > 0) {
        before.add(BytecodeLoop.relabel(code, instruction));
      }
      code.insertBefore(instruction, before);
      code.insert(instruction, after);
    }
    if (reportsLines) {
      for (AbstractInsnNode instruction : original) {
        if (instruction instanceof FrameNode frame) {
          addCallVariable(frame);
        }
      }
      reportStart();
    }
  }

  private void addCallVariable(FrameNode frame) {
    List<Object> locals = new ArrayList<>(frame.local);
    int slots = 0;
    for (Object local : locals) {
      slots += LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1;
    }
    for (; slots < callSlot; slots++) {
      locals.add(TOP);
    }
    locals.add(INTEGER);
    frame.local = locals;
  }

  private void reportStart() {
    String folder = type.name.substring(0, type.name.lastIndexOf('/') + 1);
    String description =
        String.join(
                "\t",
                folder + type.sourceFile,
                ShortTypeNames.ofClass(type.name, hierarchy),
                method.name,
                Type.getReturnType(method.desc).getDescriptor().substring(0, 1),
                String.valueOf(variables.parameters))
            + variables.declarations()
            + points.describePoints();
    String whole = description + points.describeReads();
    boolean hasThis = (method.access & ACC_STATIC) == 0 && !method.name.equals("<init>");
    InsnList start = new InsnList();
    start.add(new LdcInsnNode(whole.length() < LONGEST_DESCRIPTION ? whole : description));
    start.add(hasThis ? new VarInsnNode(ALOAD, 0) : new InsnNode(ACONST_NULL));
    start.add(hook("enter", "(" + STRING + OBJECT + ")I"));
    start.add(new VarInsnNode(ISTORE, callSlot));
    for (int number = 0; number < variables.parameters; number++) {
      reportVariable(start, number);
    }
    method.instructions.insert(start);
  }

  private void reportLine(AbstractInsnNode instruction, int position) {
    int kind = instruction.getOpcode();
    if (points.isHandler(instruction)) {
      before.add(new InsnNode(DUP));
      callWithToken(before, "caught", OBJECT);
    }
    if (points.isPoint(instruction)) {
      String scope = variables.scopeAt(position);
      before.add(new LdcInsnNode(points.add(instruction, scope, operands.size() > 0)));
      callWithToken(before, "at", "I");
    }
    points.noteUses(instruction, operands);
    if (kind >= ISTORE && kind <= ASTORE || kind == IINC) {
      int slot = kind == IINC ? ((IincInsnNode) instruction).var : ((VarInsnNode) instruction).var;
      reportVariable(after, variables.at(slot, position));
    } else if (kind == RETURN) {
      callWithToken(before, "leave", "");
    } else if (kind >= IRETURN && kind <= ARETURN) {
      Type result = Type.getReturnType(method.desc);
      before.add(new InsnNode(result.getSize() == 2 ? DUP2 : DUP));
      callWithToken(before, "leave", passedAs(result));
    } else if (kind == ATHROW) {
      before.add(new InsnNode(DUP));
      callWithToken(before, "throwing", OBJECT);
    } else if (instruction instanceof MethodInsnNode call && kind != INVOKESTATIC) {
      reportDispatch(call);
    }
  }

  private void reportVariable(InsnList code, int number) {
    if (number >= 0) {
      LocalVariableNode variable = variables.all.get(number);
      Type kind = Type.getType(variable.desc);
      code.add(new VarInsnNode(kind.getOpcode(ILOAD), variable.index));
      code.add(new LdcInsnNode(number));
      callWithToken(code, "set", passedAs(kind) + "I");
    }
  }

  /** Says how the method is asked for, in the form that arcade.lines.DispatchExplainer reads. */
  private void reportDispatch(MethodInsnNode call) {
    int depth = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - 1;
    ClassNode owner = hierarchy.classOf(call.owner);
    String how;
    if (call.getOpcode() != INVOKESPECIAL) {
      boolean mayRunGamesCode =
          owner != null
              || call.owner.equals("java/lang/Object")
              || call.owner.startsWith("java/util/function/")
              || call.itf && (call.owner.startsWith("java/lang/") || call.name.equals("compare"));
      how = !mayRunGamesCode || isOnlyChoice(owner, call) ? null : call.itf ? "interface" : "class";
    } else if (call.name.equals("<init>")) {
      how = owner != null && operands.isUnmadeThis(depth) ? "constructor" : null;
    } else {
      how = owner == null || call.owner.equals(type.name) ? null : "super";
    }
    if (how != null) {
      String asked = ShortTypeNames.ofClass(call.owner, hierarchy);
      before.add(new LdcInsnNode(String.join("\t", how, asked, call.name, operands.at(depth))));
      callWithToken(before, "calling", STRING);
    }
  }

  private static boolean isOnlyChoice(ClassNode owner, MethodInsnNode call) {
    return owner != null
        && owner.methods.stream()
            .anyMatch(
                it ->
                    it.name.equals(call.name)
                        && it.desc.equals(call.desc)
                        && (it.access & ACC_PRIVATE | owner.access & ACC_FINAL) != 0);
  }

  private void reportChange(AbstractInsnNode instruction) {
    int kind = instruction.getOpcode();
    if (kind == PUTFIELD || kind == PUTSTATIC) {
      reportField((FieldInsnNode) instruction);
    } else if (kind >= IASTORE && kind <= SASTORE) {
      int store = STORES[kind - IASTORE];
      String array = operands.at(store == LSTORE || store == DSTORE ? 3 : 2);
      if (!array.equals(OperandSources.NEW_ARRAY)) {
        copyUnderValue(store, DUP2);
        after.add(placeOf(array));
        after.add(hook("stored", "(" + OBJECT + "I" + STRING + ")V"));
      }
    } else if (instruction instanceof MethodInsnNode call) {
      int depth = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - 1;
      String declarer = hierarchy.declarerOf(call.owner, call.name, call.desc);
      if (call.name.equals("<init>") && operands.isUnmadeThis(depth)) {
        reportMade(call);
      } else if (hierarchy.classOf(declarer) == null) {
        reportLibraryCall(call, declarer);
      }
    }
  }

  private void reportField(FieldInsnNode field) {
    int index = FieldAccessors.indexOf(field, hierarchy);
    String declarer = hierarchy.declarerOf(field.owner, field.name, field.desc);
    Type value = Type.getType(field.desc);
    if (field.getOpcode() == PUTSTATIC && index >= 0) {
      after.add(new LdcInsnNode(declarer));
    } else if (field.getOpcode() == PUTFIELD
        && (index >= 0 || hierarchy.classOf(declarer) == null)
        && !operands.isUnmadeThis(value.getSize())) {
      copyUnderValue(value.getOpcode(ISTORE), DUP);
    } else {
      return;
    }
    after.add(new LdcInsnNode(index));
    after.add(placeOf(operands.fieldOf(field)));
    after.add(hook("wrote", "(" + OBJECT + "I" + STRING + ")V"));
  }

  private void copyUnderValue(int store, int copy) {
    before.add(new VarInsnNode(store, callSlot + 1));
    before.add(new InsnNode(copy));
    before.add(new VarInsnNode(store - ISTORE + ILOAD, callSlot + 1));
  }

  /** The object can be used from here on. ObjectNumbers has put its three instructions first. */
  private void reportMade(MethodInsnNode call) {
    InsnList code = new InsnList();
    code.add(new VarInsnNode(ALOAD, 0));
    code.add(reportsLines ? new VarInsnNode(ILOAD, callSlot) : new InsnNode(ICONST_0));
    code.add(hook("made", "(" + OBJECT + "I)V"));
    AbstractInsnNode last = call;
    for (int i = 0; i < 3 && last != null; i++) {
      last = last.getNext();
    }
    boolean numbers = last instanceof FieldInsnNode it && it.name.equals(ObjectNumbers.FIELD);
    method.instructions.insert(numbers ? last : call, code);
  }

  /** The arguments wait in variables, so that those which may have changed are there afterwards. */
  private void reportLibraryCall(MethodInsnNode call, String declarer) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    InsnList stores = new InsnList();
    InsnList loads = new InsnList();
    int depth = 0;
    for (int i = parameters.length - 1; i >= 0; depth += parameters[i--].getSize()) {
      int slot = callSlot + 2 + depth;
      stores.add(new VarInsnNode(parameters[i].getOpcode(ISTORE), slot));
      loads.insert(new VarInsnNode(parameters[i].getOpcode(ILOAD), slot));
      if (LibraryChanges.mayChangeArgument(call, parameters[i])
          && !operands.at(depth).equals(OperandSources.NEW_ARRAY)) {
        reportTouched(slot, operands.at(depth));
      }
    }
    if (LibraryChanges.mayChangeReceiver(call, declarer)) {
      stores.add(new InsnNode(DUP));
      stores.add(new VarInsnNode(ASTORE, callSlot + 1));
      reportTouched(callSlot + 1, operands.at(depth));
    }
    if (after.size() > 0) {
      before.add(stores);
      before.add(loads);
    }
    if (hasChangingReference && (call.desc + call.owner).contains("java/util/function/")) {
      after.add(hook("touchedAny", "()V"));
    }
  }

  private void reportTouched(int slot, String expression) {
    after.add(new VarInsnNode(ALOAD, slot));
    after.add(placeOf(expression));
    after.add(hook("touched", "(" + OBJECT + STRING + ")V"));
  }

  /** A helper's own names for things would mean nothing to a student. */
  private LdcInsnNode placeOf(String expression) {
    return new LdcInsnNode(reportsLines ? expression : OperandSources.UNKNOWN);
  }

  private void callWithToken(InsnList code, String name, String parameters) {
    code.add(new VarInsnNode(ILOAD, callSlot));
    code.add(hook(name, "(" + parameters + "I)V"));
  }

  private static String passedAs(Type value) {
    return value.getSort() >= Type.ARRAY
        ? OBJECT
        : value.getSort() <= Type.INT ? "I" : value.getDescriptor();
  }
}
