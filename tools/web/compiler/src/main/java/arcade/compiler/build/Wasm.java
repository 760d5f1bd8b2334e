package arcade.compiler.build;

import arcade.compiler.javac.JavacPart;
import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.TempFolder;
import arcade.web.jdk.ClassFiles;
import arcade.web.jdk.PageLibrary;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles a part to WebAssembly, unless that was done before. */
final class Wasm {
  /** The classes of the compilers, as opposed to those that any TeaVM program runs on. */
  private static final String TO_PATCH =
      "(?!org/teavm/(classlib/java|runtime|interop|backend/\\w+/runtime)/)"
          + "(arcade|com/sun|javax|jdk|nbjavac|org/(teavm|objectweb|apache))/.*\\.class";

  /**
   * With these as a game has them, a part writes the same script as a JVM does: its numbers keep
   * their last digit, and its tables their order.
   */
  private static final List<String> MENDED =
      List.of(
          "lang/TAbstractStringBuilder",
          "lang/TDouble",
          "lang/TFloat",
          "util/THashMap",
          "util/THashMap$HashEntry",
          "util/THashSet",
          "util/TLinkedHashMap",
          "util/regex/TPattern");

  /** With -Dnames=true, a trap's stack has the names of its methods. */
  private static final boolean NAMES = Boolean.getBoolean("names");

  private final ClassPath classPath;
  private final Class<?> entry;

  /** Where the part's classes and its patches.txt are. */
  private final String folder;

  Wasm(ClassPath classPath, Class<?> entry) {
    this.classPath = classPath;
    this.entry = entry;
    folder = entry.getPackageName().replace('.', '/');
  }

  byte[] module() throws IOException {
    Fingerprint key = new Fingerprint().add(NAMES, classPath.libraries());
    ClassFiles.usedBy(entry.getName(), Map.of()).values().forEach(key::addBytes);
    classPath
        .files(
            "(" + folder + "/|arcade/web/jdk/|arcade/compiler/(Lacks|build/Patcher|build/Wasm)).*")
        .values()
        .forEach(key::addBytes);
    return Files.readAllBytes(
        ClassCache.forThisUser().jar("wasm-" + key.finish(), file -> Files.write(file, compile())));
  }

  private byte[] compile() throws IOException {
    System.err.println(
        "Compiling " + entry.getSimpleName() + " to WebAssembly. This is done once.");
    try (TempFolder scratch = new TempFolder()) {
      TeaVMTool teaVm = new TeaVMTool();
      teaVm.setClassLoader(Wasm.class.getClassLoader());
      // So javac is read from the jar, and not from the JDK.
      teaVm.setClassPath(List.of(writePatched(scratch.folder().resolve("patched.jar")).toFile()));
      teaVm.setMainClass(entry.getName());
      teaVm.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
      teaVm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
      // The help catches what a broken program makes it throw. Otherwise a null would be a trap.
      teaVm.setStrict(entry == JavacPart.class);
      teaVm.setObfuscated(!NAMES);
      teaVm.setTargetDirectory(scratch.folder().toFile());
      teaVm.setTargetFileName("module.wasm");
      teaVm.generate();
      if (!teaVm.getProblemProvider().getSevereProblems().isEmpty()) {
        TeaVMProblemRenderer.describeProblems(
            teaVm.getDependencyInfo().getCallGraph(),
            teaVm.getProblemProvider(),
            new ConsoleTeaVMToolLog(false));
        throw new IllegalStateException(entry.getName() + " needs another rule in patches.txt");
      }
      return Files.readAllBytes(scratch.folder().resolve("module.wasm"));
    } catch (TeaVMToolException e) {
      throw new IllegalStateException(e);
    }
  }

  private Path writePatched(Path jar) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      zip.setLevel(0);
      for (Map.Entry<String, byte[]> file : patch().entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return jar;
  }

  private Map<String, byte[]> patch() throws IOException {
    Map<String, byte[]> all =
        classPath.files("(?!META-INF/(ct.sym|versions)/|arcade/compiler/parts/|src/|make/).*");
    try (ResourceProvider resources = classPath.ofTeaVm()) {
      Patcher patcher =
          new Patcher(
              new String(all.get(folder + "/patches.txt"), StandardCharsets.UTF_8).lines().toList(),
              all.keySet(),
              new ClasspathClassHolderSource(
                  resources, new ReferenceCache(), Wasm.class.getClassLoader()));
      all.replaceAll((name, file) -> name.matches(TO_PATCH) ? patcher.patch(file) : file);
      patcher.failIfRulesAreUnused();
    }
    PageLibrary library = new PageLibrary();
    MENDED.stream()
        .map(name -> "org/teavm/classlib/java/" + name)
        .forEach(name -> all.put(name + ".class", library.fileOf(name)));
    return all;
  }
}
