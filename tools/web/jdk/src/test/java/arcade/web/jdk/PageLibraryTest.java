package arcade.web.jdk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.web.jdk.rewrite.ClassFiles;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The mends and edits fit today's libraries, and fail when a library changes under them. */
class PageLibraryTest {
  @Test
  void everyChangeFits() {
    new PageLibrary().checkChanges();
  }

  @Test
  void everyFileOfMendsIsListed() {
    assertEquals(
        Stream.of(new File("src/main/java/arcade/web/jdk/mends").list())
            .filter(name -> name.matches(".+Mends\\.java"))
            .map(name -> name.replace(".java", ""))
            .sorted()
            .toList(),
        MendMerger.FILES);
  }

  @Test
  void everyPartOfProcessingThatIsLeftOutExists() throws IOException {
    JarURLConnection core =
        (JarURLConnection)
            getClass().getResource("/processing/core/PApplet.class").openConnection();
    List<String> files = core.getJarFile().stream().map(ZipEntry::getName).toList();
    for (String part : PageLibrary.CORE.replaceFirst(".*\\?!(.*)\\).*", "$1").split("\\|")) {
      assertTrue(files.stream().anyMatch(it -> it.matches("processing/\\w+/" + part + ".*")), part);
    }
  }

  @Test
  void aMendThatReplacesNothingFails() {
    assertFails("rint(D)D, which is not there", "java/lang/Math", without("rint"));
    assertFails("Long;, which is not there", "java/lang/Long", without("valueOf"));
  }

  @Test
  void aMendThatAddsWhatIsThereFails() {
    MethodNode exit = new MethodNode(Opcodes.ACC_STATIC, "exit", "(I)V", null, null);
    assertFails("exit(I)V, which is there already", "java/lang/System", it -> it.methods.add(exit));
  }

  @Test
  void aMendThatUsesWhatHasGoneFails() {
    assertFails("seed, which is not there", "java/util/Random", it -> it.fields.clear());
    assertFails("next(I)I, which is not there", "java/util/Random", without("next"));
  }

  @Test
  void aMendOfAClassThatHasGoneFails() {
    PageLibrary library =
        new PageLibrary(name -> name.endsWith("/TOptional") ? null : ClassFiles.ofTools(name));
    String message = assertThrows(IllegalStateException.class, library::checkChanges).getMessage();
    assertTrue(message.contains("TOptional to change"), message);
  }

  @Test
  void anEditThatFindsNothingFails() {
    assertFails("changes nothing", "processing/core/PApplet", without("<clinit>"));
    assertFails("changes nothing", "java/lang/System", it -> it.methods.clear());
    assertFails("changes nothing", "java/lang/String", it -> it.methods.clear());
    assertFails("changes nothing", "java/util/LinkedHashMap", it -> it.methods.clear());
    assertFails("changes nothing", "java/util/random/RandomGenerator", it -> it.methods.clear());
    assertFails(
        "has no variable",
        "processing/core/PGraphics",
        it -> it.methods.forEach(method -> method.localVariables.clear()));
  }

  private static Consumer<ClassNode> without(String method) {
    return type -> type.methods.removeIf(it -> it.name.equals(method));
  }

  /** Pretends that a new version of a library has changed one class. */
  private static void assertFails(String expected, String changed, Consumer<ClassNode> change) {
    ClassNode type = ClassFiles.read(ClassFiles.ofTools(PageLibrary.teaVmName(changed)));
    change.accept(type);
    byte[] file = ClassFiles.write(type, new SimpleRemapper(Opcodes.ASM9, Map.of()));
    PageLibrary library =
        new PageLibrary(name -> name.equals(type.name) ? file : ClassFiles.ofTools(name));
    String message =
        assertThrows(IllegalStateException.class, () -> library.fileOf(type.name)).getMessage();
    assertTrue(message.contains(expected), message);
  }
}
