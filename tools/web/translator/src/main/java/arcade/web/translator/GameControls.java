package arcade.web.translator;

import arcade.web.jdk.rewrite.ClassFiles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Guesses from a game's bytecode which keys it reads, and whether it pauses or mutes itself. */
public final class GameControls implements Opcodes {
  /** The keys that can have a touch button: ENTER, SPACE, the arrows, digits and letters. */
  private static final String BUTTONS = "\n %&'(0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private final Set<Integer> keys = new TreeSet<>();

  /** Of paused, muted, wheel and typing, those that the game handles itself. */
  private final Set<String> own = new TreeSet<>();

  /** The names of methods that are given a key, or pass one on. */
  private final Set<String> handlers = new HashSet<>();

  /** The classes with a field that holds a key. */
  private final Set<String> holders = new HashSet<>();

  public GameControls(Collection<byte[]> files) {
    List<ClassNode> classes = files.stream().map(ClassFiles::read).toList();
    // The first pass finds the handlers and holders, which the second needs.
    for (int pass = 0; pass < 2; pass++) {
      classes.forEach(type -> type.methods.forEach(method -> read(type, method)));
    }
    own.removeIf(it -> it.equals("paused") && !keys.remove((int) 'P'));
    own.removeIf(it -> it.equals("muted") && !(own.contains("toggle") && keys.remove((int) 'M')));
    own.remove("toggle");
  }

  /** Under the names keys and own, each with spaces between. */
  public Map<String, String> attributes() {
    return Map.of(
        "keys",
        keys.stream().map(String::valueOf).collect(Collectors.joining(" ")),
        "own",
        String.join(" ", own));
  }

  /** Makes a game tell the player's buttons when it pauses or mutes itself. */
  static void reportSwitches(InsnList code) {
    for (AbstractInsnNode step : code.toArray()) {
      if (isSwitch(step)) {
        code.insertBefore(step, new InsnNode(DUP));
        code.insertBefore(step, new LdcInsnNode(((FieldInsnNode) step).name));
        code.insertBefore(
            step, ClassFiles.staticCall(PageWeaver.HOST, "switched", "(ZLjava/lang/String;)V"));
      }
    }
  }

  private static boolean isSwitch(AbstractInsnNode step) {
    return (step.getOpcode() == PUTFIELD || step.getOpcode() == PUTSTATIC)
        && step instanceof FieldInsnNode field
        && field.desc.equals("Z")
        && (field.name.equals("paused") || field.name.equals("muted"));
  }

  private void read(ClassNode type, MethodNode method) {
    List<AbstractInsnNode> code = new ArrayList<>(List.of(method.instructions.toArray()));
    code.removeIf(step -> step.getOpcode() < 0);
    boolean handler = handlers.contains(method.name) || code.stream().anyMatch(GameControls::isKey);
    boolean holder = holders.contains(type.name) && method.name.equals("<clinit>");
    if (method.name.equals("mouseWheel")) {
      own.add("wheel");
    } else if (method.name.equals("keyTyped")) {
      own.add("typing");
    }
    for (int i = 0; i < code.size() - 1; i++) {
      AbstractInsnNode step = code.get(i);
      AbstractInsnNode before = code.get(Math.max(0, i - 1));
      AbstractInsnNode next = code.get(i + 1);
      boolean fromKey = isKey(before) || handler && before.getOpcode() == ILOAD;
      if (isSwitch(step)) {
        own.add(((FieldInsnNode) step).name);
      } else if (step instanceof MethodInsnNode call && call.name.equals("toggleMute")) {
        own.add("toggle");
      } else if (isKeysCall(next) && step instanceof FieldInsnNode field) {
        holders.add(field.owner);
      } else if (isKeysCall(next) && step.getOpcode() == ILOAD) {
        handlers.add(method.name);
      } else if (isKey(step) && helperAfter(step) != null) {
        handlers.add(helperAfter(step));
      } else if (step instanceof LookupSwitchInsnNode choice && fromKey) {
        choice.keys.forEach(this::add);
      } else if (step instanceof TableSwitchInsnNode table && fromKey) {
        for (int label = table.min; label <= table.max; label++) {
          add(table.labels.get(label - table.min) == table.dflt ? 0 : label);
        }
      } else if (step.getOpcode() == BIPUSH) {
        int kind = next.getOpcode();
        boolean compared = fromKey && (kind == IF_ICMPEQ || kind == IF_ICMPNE) || isKey(next);
        boolean given = fromKey && isHelper(next) || handlers.contains(helperAfter(step));
        boolean listed = kind == BALOAD && before instanceof FieldInsnNode it && isKeyTable(it);
        if (holder
            || compared
            || given
            || listed
            || isKeysCall(next)
            || handler && kind == IASTORE) {
          add(((IntInsnNode) step).operand);
        }
      }
    }
  }

  private void add(int character) {
    int code = Character.toUpperCase(character);
    if (BUTTONS.indexOf(code) >= 0) {
      keys.add(code);
    }
  }

  /** The game's own method that a value is given to, with only plain values after it, or null. */
  private static String helperAfter(AbstractInsnNode value) {
    AbstractInsnNode next = ClassFiles.after(value);
    if (next != null && next.getOpcode() <= ALOAD) {
      return helperAfter(next);
    }
    return isHelper(next) ? ((MethodInsnNode) next).name : null;
  }

  private static boolean isHelper(AbstractInsnNode step) {
    return step instanceof MethodInsnNode call
        && call.desc.matches("\\([IC]+Z?\\)[VZI]")
        && !call.name.matches("fill|stroke|background|print|println|color|text.*");
  }

  private static boolean isKeyTable(FieldInsnNode field) {
    return field.desc.equals("[Z") && field.name.matches("(?i).*(key|held|down|pressed).*");
  }

  private static boolean isKeysCall(AbstractInsnNode step) {
    return step instanceof MethodInsnNode call && call.owner.endsWith("/Keys");
  }

  private static boolean isKey(AbstractInsnNode step) {
    return step.getOpcode() == GETFIELD
        && step instanceof FieldInsnNode field
        && (field.name + field.desc).matches("keyC|keyCodeI");
  }
}
