package arcade.web.translator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.teavm.cache.ProgramDependencyExtractor;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.AnnotationReader;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;

/**
 * The library's classes, each method's code read only when a game reaches it. TeaVM by itself reads
 * and rewrites the whole of every class that is named, at each edit, and a game uses an eighth of
 * that.
 *
 * <p>So TeaVM gets an outline: the class without its code. For a method that it reaches, it is
 * asked for a made-up class that holds that method alone. The code that its plugins make of that is
 * put in place, and kept for the next translation.
 */
final class LazyLibrary extends AbstractDependencyListener implements ClassHolderSource {
  /** TeaVM's plugins rewrite these classes as a whole, so they cannot be outlines. */
  private static final Pattern WHOLE =
      Pattern.compile(
          "org/teavm/(platform/.*|classlib/(java/(lang/ref/.*|util/TTimeZone)|impl/tz/.*)|runtime/fs/.*)");

  /** The plugins look for these methods in every copy of String, Integer and Long. */
  private static final Set<String> EXPECTED =
      Set.of("<init>(Ljava/lang/Object;)V", "compare(II)I", "compare(JJ)I");

  /** Leads from a method that TeaVM has renamed back to its class file. */
  private static final String MARK = "Unread";

  private final Function<String, byte[]> files;
  private final Function<Function<String, byte[]>, ClassHolderSource> reader;
  private final ClassHolderSource markedOutlines;
  private final Map<String, Optional<ClassHolder>> outlines = new HashMap<>();
  private final Map<String, ClassReader> classFiles = new HashMap<>();
  private final Map<MethodReference, String> singleNames = new HashMap<>();
  private final Map<String, ClassHolder> singles = new HashMap<>();
  private final Map<String, Program> rewritten = new HashMap<>();
  private final Map<String, Program> kept = new HashMap<>();

  /** The reader is TeaVM's, for any class files by name. */
  LazyLibrary(
      Function<String, byte[]> files,
      Function<Function<String, byte[]>, ClassHolderSource> reader) {
    this.files = files;
    this.reader = reader;
    markedOutlines = reader.apply(this::outlineFileOf);
  }

  @Override
  public ClassHolder get(String name) {
    return name.contains(" ")
        ? singles.computeIfAbsent(name, this::single)
        : outlines.computeIfAbsent(name, this::outline).orElse(null);
  }

  @Override
  public void started(DependencyAgent agent) {
    rewritten.clear();
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency reached) {
    MethodHolder method = (MethodHolder) reached.getMethod();
    String single = singleNames.get(method.getReference());
    if (single != null && !method.hasProgram() && !method.hasModifier(ElementModifier.NATIVE)) {
      ClassHolderSource plugins = (ClassHolderSource) agent.getClassSource();
      method.setProgramSupplier(it -> reached.isUsed() ? codeOf(it, single, plugins) : null);
    }
  }

  /**
   * Keeps this translation's code. Call it only if TeaVM found no problem, as it would not report
   * that again. Code that names a class of TeaVM's making, such as a lambda's, is not kept: only
   * rewriting it makes that class.
   */
  void keepRewrittenCode() {
    rewritten.forEach(
        (single, code) -> {
          String[] named = new ProgramDependencyExtractor().extractDependencies(code);
          if (Stream.of(named).allMatch(name -> get(name) != null)) {
            kept.put(single, code);
            singles.remove(single);
          }
        });
  }

  private Program codeOf(MethodHolder method, String single, ClassHolderSource plugins) {
    if (kept.containsKey(single)) {
      return kept.get(single);
    }
    Program code = plugins.get(single).getMethod(method.getDescriptor()).getProgram();
    rewritten.put(single, code);
    return code;
  }

  /** The marks come off, because TeaVM copies a class with all its annotations at each edit. */
  private Optional<ClassHolder> outline(String name) {
    ClassHolder outline = markedOutlines.get(name);
    for (MethodHolder method : outline == null ? List.<MethodHolder>of() : outline.getMethods()) {
      AnnotationReader mark = method.getAnnotations().get(MARK);
      if (mark != null) {
        singleNames.put(method.getReference(), name + " " + mark.getValue("value").getString());
        method.getAnnotations().remove(MARK);
      }
    }
    return Optional.ofNullable(outline);
  }

  private byte[] outlineFileOf(String name) {
    byte[] file = files.apply(name);
    if (file == null || WHOLE.matcher(name).matches() || isJsObject(name)) {
      return file;
    }
    classFiles.put(name, new ClassReader(file));
    ClassWriter outline = new ClassWriter(0);
    ClassVisitor marker =
        new ClassVisitor(Opcodes.ASM9, outline) {
          @Override
          public MethodVisitor visitMethod(
              int access, String method, String types, String generic, String[] thrown) {
            MethodVisitor written = super.visitMethod(access, method, types, null, null);
            if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0) {
              AnnotationVisitor mark = written.visitAnnotation("L" + MARK + ";", false);
              mark.visit("value", name + " " + method + types);
              mark.visitEnd();
            }
            return written;
          }
        };
    classFiles.get(name).accept(marker, ClassReader.SKIP_CODE);
    return outline.toByteArray();
  }

  /** A plugin moves and exports the methods of a class that JavaScript sees. */
  private boolean isJsObject(String name) {
    if (!name.startsWith("arcade/") && !name.startsWith("org/teavm/jso/")) {
      return false;
    }
    ClassReader type = new ClassReader(files.apply(name));
    return name.equals("org/teavm/jso/JSObject")
        || isJsObject(type.getSuperName())
        || Stream.of(type.getInterfaces()).anyMatch(this::isJsObject);
  }

  /** The name has three words: TeaVM's name for the class, that of its file, and the method. */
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
            boolean wanted =
                words[2].startsWith(method) && words[2].equals(method + types)
                    || words[0].startsWith("java.lang.") && EXPECTED.contains(method + types);
            return wanted ? super.visitMethod(access, method, types, null, null) : null;
          }
        };
    classFiles.get(words[1]).accept(chooser, ClassReader.SKIP_FRAMES);
    return reader.apply(file -> file.equals(words[1]) ? single.toByteArray() : null).get(words[0]);
  }
}
