package arcade.web.jdk.rewrite;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Changes in any class what would not be Java once it is a script. */
public final class JavaSemantics implements Opcodes {
  static final String AS_JAVA = "arcade/web/jdk/support/JavaOperations";
  public static final String STAND_IN = "arcade/web/jdk/standin/";

  private static final String STRING = "Ljava/lang/String;";
  private static final Map<String, String> SWAPS =
      standIns(
          "java/awt/Color",
          "java/awt/Point",
          "java/awt/Rectangle",
          "java/awt/image/BufferedImage",
          "java/io/FileInputStream",
          "java/lang/ExceptionInInitializerError",
          "java/util/MissingFormatArgumentException",
          "java/util/StringJoiner",
          "java/util/concurrent/ExecutorService",
          "java/util/concurrent/Executors",
          "javax/imageio/ImageIO",
          "javax/sound/sampled/AudioFormat",
          "javax/sound/sampled/AudioInputStream",
          "javax/sound/sampled/AudioSystem",
          "javax/sound/sampled/Clip",
          "javax/sound/sampled/DataLine",
          "javax/sound/sampled/LineUnavailableException",
          "javax/sound/sampled/UnsupportedAudioFileException");

  /** Processing uses little of these, and has one thread here. */
  private static final Map<String, String> CORE_SWAPS = standIns("java/text/NumberFormat");

  static {
    SWAPS.put("java/awt/geom/Point2D", STAND_IN + "Point"); // Point.distance takes one.
    CORE_SWAPS.putAll(SWAPS);
    CORE_SWAPS.put("java/awt/Color", STAND_IN + "Hues");
    CORE_SWAPS.put("java/util/concurrent/ConcurrentHashMap", "java/util/HashMap");
    CORE_SWAPS.put("java/util/concurrent/LinkedBlockingQueue", "java/util/ArrayDeque");
    CORE_SWAPS.put("java/util/concurrent/BlockingQueue", "java/util/Queue");
  }

  private JavaSemantics() {}

  public static boolean hasStandIn(String name) {
    return SWAPS.containsKey(name);
  }

  /** A method's descriptor, as it is in a linked game. */
  public static String adapted(String descriptor) {
    return new SimpleRemapper(ASM9, SWAPS).mapMethodDesc(descriptor);
  }

  public static byte[] adapt(ClassNode type) {
    if (!type.name.equals(AS_JAVA)) {
      for (MethodNode method : type.methods) {
        method.access &= ~ACC_SYNCHRONIZED;
        adapt(method.instructions);
      }
    }
    return write(type, type.name.startsWith("processing/") ? CORE_SWAPS : SWAPS);
  }

  public static byte[] write(ClassNode type, Map<String, String> swaps) {
    ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.version = V1_6; // Later ones would have their stack sizes worked out from frames.
    type.accept(new ClassRemapper(file, new SimpleRemapper(ASM9, swaps)));
    return file.toByteArray();
  }

  public static MethodInsnNode call(String owner, String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, owner, name, descriptor, false);
  }

  private static void adapt(InsnList code) {
    for (AbstractInsnNode step : code.toArray()) {
      int kind = step.getOpcode();
      switch (kind) {
        case FADD, FSUB, FMUL, FDIV, I2F, L2F, D2F ->
            code.insert(step, call(AS_JAVA, "narrow", "(F)F"));
        case IDIV, IREM -> code.insertBefore(step, call(AS_JAVA, "divisor", "(I)I"));
        case LDIV, LREM -> code.insertBefore(step, call(AS_JAVA, "divisor", "(J)J"));
        case F2I, D2I, F2L, D2L -> {
          code.insertBefore(step, new InsnNode(kind == F2I || kind == F2L ? F2D : NOP));
          boolean toInt = kind == F2I || kind == D2I;
          code.set(step, call(AS_JAVA, toInt ? "whole" : "wholeLong", toInt ? "(D)I" : "(D)J"));
        }
        case MONITORENTER, MONITOREXIT -> code.set(step, new InsnNode(POP));
        default -> adaptCall(code, step);
      }
    }
  }

  private static void adaptCall(InsnList code, AbstractInsnNode step) {
    if (step instanceof MethodInsnNode call
        && call.owner.equals("java/lang/Math")
        && call.name.equals("round")) {
      call.owner = AS_JAVA;
    } else if (step instanceof MethodInsnNode call
        && call.owner.equals("java/lang/String")
        && (call.name.equals("charAt") || call.name.equals("substring"))) {
      code.set(step, call(AS_JAVA, call.name, "(" + STRING + call.desc.substring(1)));
    } else if (step instanceof InvokeDynamicInsnNode it && it.name.equals("hashCode")) {
      // TeaVM starts a record's sum at 1, and Java at 0. Each part multiplies that by 31.
      int surplus = BigInteger.valueOf(31).pow(it.bsmArgs.length - 2).intValue();
      code.insert(step, new InsnNode(ISUB));
      code.insert(step, new LdcInsnNode(surplus));
    } else if (isPlainSplit(step)) {
      code.set(step, call(AS_JAVA, "split", "(" + STRING + STRING + ")[" + STRING));
    }
  }

  /**
   * A split at one of some plain texts needs none of TeaVM's regular expressions, which are large.
   */
  private static boolean isPlainSplit(AbstractInsnNode step) {
    return step instanceof MethodInsnNode call
        && (call.owner + "." + call.name).equals("java/lang/String.split")
        && step.getPrevious() instanceof LdcInsnNode constant
        && constant.cst instanceof String pattern
        && pattern.matches("[\\w\\s,;:=/-]+(\\|[\\w\\s,;:=/-]+)*");
  }

  private static Map<String, String> standIns(String... names) {
    Map<String, String> swaps = new HashMap<>();
    for (String name : names) {
      swaps.put(name, STAND_IN + name.substring(name.lastIndexOf('/') + 1));
    }
    return swaps;
  }
}
