package arcade.weaver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What a game's classes use, of the things that matter to a recording. */
public final class UsedFeatures {
  /** Something that the weaver cannot make repeatable. */
  public enum Risk {
    THREAD,
    HASH_ORDER,
    OUTSIDE
  }

  /** The first use of such a thing, at a place such as Game.java:12. */
  public record Use(Risk risk, String place) {}

  private static final Set<String> MOUSE =
      setOf(
          "mouseX mouseY pmouseX pmouseY rmouseX rmouseY mouseButton mouseEvent mouseMoved"
              + " mouseDragged mouseEntered mouseExited registerMethod handleMouseEvent");
  private static final Set<String> PIXELS =
      setOf("g getGraphics get loadPixels copy blend filter save saveFrame");
  private static final Set<String> THREADS =
      setOf(
          "Thread.<init> Timer.<init> PApplet.thread Executors CompletableFuture"
              + " Collection.parallelStream List.parallelStream ArrayList.parallelStream");
  private static final Set<String> HASHED =
      setOf(
          "Set.iterator Set.forEach Set.stream Set.toArray HashSet.iterator HashSet.forEach"
              + " HashSet.stream HashSet.toArray Map.values Map.forEach HashMap.values"
              + " HashMap.forEach Map.keySet HashMap.keySet Object.hashCode Enum.hashCode"
              + " System.identityHashCode");
  private static final Set<String> OUTSIDE =
      setOf(
          "File Files FileReader FileInputStream RandomAccessFile URL Socket HttpClient JOptionPane"
              + " System.in System.getProperty System.getenv Runtime MouseInfo PApplet.selectInput");

  /** The helpers that open the window and play the sounds, which never touch what is drawn. */
  private static final Set<String> HARMLESS = setOf("Window.java Sounds.java");

  private final ClassHierarchy hierarchy;
  private final List<Use> uses = new ArrayList<>();
  private boolean readsMouse;
  private boolean readsPixels;
  private long fingerprint;

  UsedFeatures(ClassHierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Could it tell where the mouse has moved? */
  public boolean readsMouse() {
    return readsMouse;
  }

  /** Could it look at what it has drawn? */
  public boolean readsPixels() {
    return readsPixels;
  }

  public List<Use> uses() {
    return uses;
  }

  /** A hash of the classes as they were compiled. */
  public long fingerprint() {
    return fingerprint;
  }

  void read(ClassNode type, byte[] file) {
    fingerprint = fingerprint * 1_000_003 + Arrays.hashCode(file);
    boolean harmless = HARMLESS.contains(String.valueOf(type.sourceFile));
    for (MethodNode method : type.methods) {
      readsMouse |= MOUSE.contains(method.name);
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        String place = harmless ? null : type.sourceFile;
        if (instruction instanceof LineNumberNode number) {
          line = number.line;
        } else if (instruction instanceof MethodInsnNode call) {
          read(hierarchy.declarerOf(call.owner, call.name, call.desc), call.name, place, line);
        } else if (instruction instanceof FieldInsnNode field) {
          read(hierarchy.declarerOf(field.owner, field.name, field.desc), field.name, place, line);
        }
      }
    }
  }

  private void read(String owner, String member, String file, int line) {
    if (owner.equals(ClassHierarchy.SKETCH)) {
      readsMouse |= MOUSE.contains(member) && file != null;
      readsPixels |= PIXELS.contains(member);
    }
    if (file != null && hierarchy.fileOf(owner) == null) {
      String type = owner.substring(owner.lastIndexOf('/') + 1);
      String both = type + "." + member;
      addFirstUse(Risk.THREAD, THREADS.contains(type) || THREADS.contains(both), file, line);
      addFirstUse(Risk.HASH_ORDER, HASHED.contains(both), file, line);
      addFirstUse(Risk.OUTSIDE, OUTSIDE.contains(type) || OUTSIDE.contains(both), file, line);
    }
  }

  private void addFirstUse(Risk risk, boolean found, String file, int line) {
    for (Use use : uses) {
      found &= use.risk != risk;
    }
    if (found) {
      uses.add(new Use(risk, file + ":" + line));
    }
  }

  private static Set<String> setOf(String text) {
    return Set.of(text.split(" "));
  }
}
