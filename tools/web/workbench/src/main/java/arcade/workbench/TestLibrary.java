package arcade.workbench;

import arcade.checks.CheckLimits;
import arcade.checks.TestFailure;
import arcade.checks.Verdict;
import arcade.track.files.Jars;
import arcade.web.jdk.rewrite.CallTracing;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.workbench.checks.CheckEntry;
import arcade.workbench.checks.PageCheckEnvironment;
import arcade.workbench.checks.TestEntry;
import arcade.workbench.checks.TestLinesEntry;
import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * JUnit, the kit and the runner of tests, for the compiler in a page. They are in none of its
 * parts, so that a game cannot use them, and only someone who tests has to load them.
 */
final class TestLibrary {
  static final String ENVIRONMENT = "arcade/check/CheckEnvironment";

  /** With what a page does not run, so that such a test compiles and can be named. */
  private static final String COMPILED_WITH =
      "(?!.*(Kt|\\$\\d|package-info))(org/opentest4j/.*|arcade/(check|headless)/.*"
          + "|org/junit/jupiter/(api/.*|params/(Parameterized(Test|Class)"
          + "|provider/(\\w+Sources?|Arguments)(\\$\\w+)?)))\\.class";

  private static final String LINKED =
      "(?!.*Kt)(org/opentest4j/.*|org/junit/jupiter/api/(Ass|function/).*"
          + "|org/junit/platform/commons/((util/)?\\w+Exception"
          + "|util/(ExceptionUtils|Preconditions|ReflectionUtils|StringUtils|UnrecoverableExceptions))"
          + "|arcade/(check/|checks/(TestFailure|Verdict(?!s)|CheckLimits|OutputTail)|workbench/(checks|session)/).*"
          + ")\\.class";

  /** The limits of a worker that runs tests. The sentence is for when the whole time is over. */
  record PageLimits(int frameSeconds, int checkSeconds, String tooSlow) {
    PageLimits(String tooSlow) {
      this(CheckLimits.SECONDS_A_FRAME, CheckLimits.SECONDS_A_CHECK, tooSlow);
    }
  }

  private record Index(
      String entry,
      String linesEntry,
      String checksEntry,
      PageLimits limits,
      PageLimits checkLimits,
      Map<String, int[]> signatures,
      Map<String, int[]> classes) {}

  private TestLibrary() {}

  /** For test-library.js: a line of JSON, which has each file's place in the bytes that follow. */
  static byte[] file() throws IOException {
    ByteArrayOutputStream files = new ByteArrayOutputStream();
    String tooSlow = TestFailure.stopped(Verdict.Cause.CHECK_TOO_SLOW, List.of()).message();
    Index index =
        new Index(
            TestEntry.class.getName(),
            TestLinesEntry.class.getName(),
            CheckEntry.class.getName(),
            new PageLimits(tooSlow),
            new PageLimits(CheckLimits.tooSlow().reason()),
            append(signatures(), files),
            append(classes(), files));
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes((new Gson().toJson(index) + "\n").getBytes(StandardCharsets.UTF_8));
    files.writeTo(all);
    return all.toByteArray();
  }

  /** The class that is linked in place of the kit's CheckEnvironment. */
  static byte[] pageEnvironment() throws IOException {
    ClassWriter file = new ClassWriter(0);
    Remapper name =
        new SimpleRemapper(
            Opcodes.ASM9, Type.getInternalName(PageCheckEnvironment.class), ENVIRONMENT);
    new ClassReader(PageCheckEnvironment.class.getName()).accept(new ClassRemapper(file, name), 0);
    return file.toByteArray();
  }

  /** For javac, by names such as org/junit/jupiter/api/Test.class. */
  private static Map<String, byte[]> signatures() throws IOException {
    Map<String, byte[]> files = onClassPath(COMPILED_WITH);
    files.replaceAll((name, file) -> signatureOf(file));
    return files;
  }

  /** For TeaVM, by names such as arcade/check/Play. */
  private static Map<String, byte[]> classes() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    onClassPath(LINKED).forEach((name, file) -> files.put(ClassFiles.nameOf(name), file));
    files.put(ENVIRONMENT, pageEnvironment());
    files.replaceAll((name, file) -> forLinking(file));
    return files;
  }

  /** Javac would look in vain for the classes of the annotations that say how stable JUnit is. */
  private static byte[] signatureOf(byte[] file) {
    ClassNode type = ClassFiles.read(ClassFiles.stripped(file, ClassReader.SKIP_CODE));
    if (type.visibleAnnotations != null) {
      type.visibleAnnotations.removeIf(it -> !it.desc.startsWith("Ljava/"));
    }
    type.methods.forEach(method -> method.visibleAnnotations = null);
    type.fields.forEach(field -> field.visibleAnnotations = null);
    ClassWriter signature = new ClassWriter(0);
    type.accept(signature);
    return signature.toByteArray();
  }

  private static byte[] forLinking(byte[] file) {
    ClassNode type = ClassFiles.read(file);
    if (type.name.startsWith("org/junit/platform/commons/util/")) {
      // These would link in regular expressions, for fields that no assertion reads.
      type.methods.removeIf(method -> method.name.equals("<clinit>"));
    }
    if (type.name.endsWith("/ReflectionUtils")) {
      type.methods.removeIf(method -> !method.name.equals("isArray"));
    }
    type.methods.forEach(CallTracing::addToCatchBlocks);
    return ClassFiles.stripped(JavaSemantics.adapt(type), ClassReader.SKIP_FRAMES);
  }

  private static Map<String, byte[]> onClassPath(String names) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path place : Jars.onClassPath()) {
      Jars.read(place, names).forEach(files::putIfAbsent);
    }
    return files;
  }

  private static Map<String, int[]> append(Map<String, byte[]> files, ByteArrayOutputStream to) {
    Map<String, int[]> places = new TreeMap<>();
    files.forEach(
        (name, file) -> {
          places.put(name, new int[] {to.size(), to.size() + file.length});
          to.writeBytes(file);
        });
    return places;
  }
}
