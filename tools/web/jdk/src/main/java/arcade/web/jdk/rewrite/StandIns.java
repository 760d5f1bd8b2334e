package arcade.web.jdk.rewrite;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/** Which of the JDK's classes give way to others in a page. StandInsTest holds this to TeaVM. */
public final class StandIns {
  public static final String PACKAGE = "arcade/web/jdk/standin/";

  /** Why a class gives way although TeaVM has it. */
  static final Map<String, String> REASONS =
      Map.of(
          "java/awt/Color", "TeaVM's has no named colours and no hues",
          "java/awt/Point", "TeaVM's has no methods",
          "java/text/NumberFormat", "TeaVM's would link in locales, for Processing's nf alone",
          "java/util/concurrent/BlockingQueue", "It goes with LinkedBlockingQueue",
          "java/util/concurrent/ConcurrentHashMap", "HashMap is in every script already");

  static final Map<String, String> EVERYWHERE =
      withSameName(
          "java/awt/Color",
          "java/awt/Point",
          "java/awt/Rectangle",
          "java/awt/image/BufferedImage",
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
  static final Map<String, String> IN_PROCESSING =
      Map.of(
          "java/awt/Color", PACKAGE + "HsbColors",
          "java/text/NumberFormat", PACKAGE + "NumberFormat",
          "java/util/concurrent/BlockingQueue", "java/util/Queue",
          "java/util/concurrent/ConcurrentHashMap", "java/util/HashMap",
          "java/util/concurrent/LinkedBlockingQueue", "java/util/ArrayDeque");

  static {
    EVERYWHERE.put("java/awt/geom/Point2D", PACKAGE + "Point"); // Point.distance takes one.
  }

  private StandIns() {}

  public static boolean replaces(String name) {
    return EVERYWHERE.containsKey(name);
  }

  /** The descriptor that a game's method has in a page. */
  public static String inDescriptor(String descriptor) {
    return new SimpleRemapper(Opcodes.ASM9, EVERYWHERE).mapMethodDesc(descriptor);
  }

  /** Renames the classes that give way, wherever this class names them. */
  public static Remapper namesIn(ClassNode type) {
    Map<String, String> swaps = new HashMap<>(EVERYWHERE);
    if (type.name.startsWith("processing/")) {
      swaps.putAll(IN_PROCESSING);
    }
    return new SimpleRemapper(Opcodes.ASM9, swaps);
  }

  private static Map<String, String> withSameName(String... names) {
    Map<String, String> swaps = new HashMap<>();
    for (String name : names) {
      swaps.put(name, PACKAGE + name.substring(name.lastIndexOf('/') + 1));
    }
    return swaps;
  }
}
