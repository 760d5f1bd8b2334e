package arcade.web.translator;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.AnnotationReader;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.MethodHolder;

/**
 * The library's classes, each method's code read only when a game reaches it. TeaVM by itself reads
 * and rewrites the whole of every class that is named, and a game uses an eighth of that.
 *
 * <p>So TeaVM gets a class without its code. For a method that it reaches, it is asked for a
 * made-up class that holds that method alone, and the code that comes of it is put in place.
 */
final class LazyLibrary extends AbstractDependencyListener implements ClassHolderSource {
  /** TeaVM's plugins rewrite some classes as a whole, and those are left out. */
  private static final Pattern LAZY =
      Pattern.compile(
          "(processing|arcade/(runner|headless|help)|org/threeten|com/jcraft)/.*"
              + "|org/teavm/runtime/(GC|heap/.*)|org/teavm/classlib/java/"
              + "(?!lang/(ref/|T(Object|Class|String|System|Integer|Long)$)|util/TTimeZone$).*");

  /** Marks a method without its code. Its value names the made-up class. */
  private static final String MARK = "Unread";

  private final Function<String, byte[]> files;
  private final Function<Function<String, byte[]>, ClassHolderSource> reader;
  private final ClassHolderSource outlines;
  private final Map<String, ClassReader> wholes = new HashMap<>();
  private final Map<String, ClassHolder> singles = new HashMap<>();

  /** The reader is TeaVM's, for any class files by name. */
  LazyLibrary(
      Function<String, byte[]> files,
      Function<Function<String, byte[]>, ClassHolderSource> reader) {
    this.files = files;
    this.reader = reader;
    outlines = reader.apply(this::outlineOf);
  }

  @Override
  public ClassHolder get(String name) {
    return name.contains(" ") ? singles.computeIfAbsent(name, this::single) : outlines.get(name);
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency reached) {
    MethodHolder method = (MethodHolder) reached.getMethod();
    AnnotationReader mark = method.getAnnotations().get(MARK);
    if (mark != null) {
      method.getAnnotations().remove(MARK);
      String single = method.getOwnerName() + " " + mark.getValue("value").getString();
      ClassHolderSource rewritten = (ClassHolderSource) agent.getClassSource();
      method.setProgramSupplier(
          it ->
              reached.isUsed()
                  ? rewritten.get(single).getMethod(it.getDescriptor()).getProgram()
                  : null);
    }
  }

  private byte[] outlineOf(String name) {
    byte[] file = files.apply(name);
    if (file == null || !LAZY.matcher(name).matches()) {
      return file;
    }
    wholes.put(name, new ClassReader(file));
    ClassWriter outline = new ClassWriter(0);
    ClassVisitor marker =
        new ClassVisitor(Opcodes.ASM9, outline) {
          @Override
          public MethodVisitor visitMethod(
              int access, String method, String types, String generic, String[] thrown) {
            MethodVisitor written = super.visitMethod(access, method, types, generic, thrown);
            if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0) {
              AnnotationVisitor mark = written.visitAnnotation("L" + MARK + ";", false);
              mark.visit("value", name + " " + method + types);
              mark.visitEnd();
            }
            return written;
          }
        };
    wholes.get(name).accept(marker, ClassReader.SKIP_CODE);
    return outline.toByteArray();
  }

  /** Its name is the class's for TeaVM, that of the class's file, and the method's. */
  private ClassHolder single(String name) {
    String[] words = name.split(" ");
    ClassWriter single = new ClassWriter(0);
    ClassVisitor chooser =
        new ClassVisitor(Opcodes.ASM9, single) {
          @Override
          public FieldVisitor visitField(
              int access, String field, String type, String generic, Object value) {
            return null;
          }

          @Override
          public MethodVisitor visitMethod(
              int access, String method, String types, String generic, String[] thrown) {
            boolean wanted = words[2].startsWith(method) && words[2].equals(method + types);
            return wanted ? super.visitMethod(access, method, types, generic, thrown) : null;
          }
        };
    wholes.get(words[1]).accept(chooser, ClassReader.SKIP_FRAMES);
    return reader.apply(file -> file.equals(words[1]) ? single.toByteArray() : null).get(words[0]);
  }
}
