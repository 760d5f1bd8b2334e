package arcade.web.compiler.build;

import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.translator.ReachedCode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Type;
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
final class WasmCompiler {
  /** The classes of the compilers, as opposed to those that any TeaVM program runs on. */
  private static final String TO_PATCH =
      "(?!org/teavm/(classlib/java|runtime|interop|backend/\\w+/runtime)/)"
          + "(arcade|com/sun|javax|jdk|nbjavac|org/(teavm|objectweb|apache))/.*\\.class";

  /**
   * The classes that a part gets with their mends. So it writes the same script as a JVM does, to
   * the last digit and in the same order, and has the methods that the tools use.
   */
  private static final List<String> MENDED =
      List.of(
          "java/lang/AbstractStringBuilder",
          "java/lang/Double",
          "java/lang/Float",
          "java/lang/String",
          "java/nio/charset/CharsetEncoder",
          "java/util/HashMap",
          "java/util/HashMap$HashEntry",
          "java/util/HashSet",
          "java/util/LinkedHashMap",
          "java/util/regex/Matcher",
          "java/util/regex/Pattern",
          "java/util/stream/Stream");

  /** With -Dnames=true, a trap's stack has the names of its methods. */
  private static final boolean NAMES = Boolean.getBoolean("names");

  private final BuildClassPath classPath;
  private final String entry;
  private final boolean strict;
  private final List<String> rules;
  private final Map<String, byte[]> mended = new TreeMap<>();

  /** The entry has a patches.txt beside it. If strict, a null throws, where it would trap. */
  WasmCompiler(BuildClassPath classPath, Class<?> entry, boolean strict) {
    this.classPath = classPath;
    this.entry = entry.getName();
    this.strict = strict;
    byte[] patches =
        ClassFiles.resource("/" + entry.getPackageName().replace('.', '/') + "/patches.txt");
    rules =
        new String(patches, StandardCharsets.UTF_8)
            .lines()
            .filter(it -> !it.isBlank() && !it.startsWith("#"))
            .toList();
    PageLibrary library = new PageLibrary();
    MENDED.stream()
        .map(PageLibrary::teaVmName)
        .forEach(name -> mended.put(name, library.fileOf(name)));
  }

  byte[] module() throws IOException {
    return Files.readAllBytes(
        ClassCache.forThisUser().jar("wasm-" + key(), file -> Files.write(file, compile())));
  }

  /** Covers the libraries, the rules, this recipe, and our code that can be in the module. */
  private String key() {
    List<String> roots = new ArrayList<>(mended.keySet());
    roots.add(entry.replace('.', '/'));
    roots.addAll(Patcher.targetsOf(rules));
    String code =
        ReachedCode.fingerprint(
            roots,
            name -> name.startsWith("arcade/") ? ClassFiles.ofTools(name) : mended.get(name));
    String recipe =
        ReachedCode.fingerprint(
            List.of(Type.getInternalName(WasmCompiler.class)),
            name ->
                name.startsWith("arcade/web/compiler/build/") ? ClassFiles.ofTools(name) : null);
    return new Fingerprint()
        .add(NAMES, strict, classPath.libraries(), rules, code, recipe)
        .finish();
  }

  private byte[] compile() throws IOException {
    System.err.println("Compiling " + entry + " to WebAssembly. This is done once.");
    try (TempFolder scratch = new TempFolder()) {
      TeaVMTool teaVm = new TeaVMTool();
      teaVm.setClassLoader(WasmCompiler.class.getClassLoader());
      // So javac is read from this jar, and not from the JDK.
      Path jar = Files.write(scratch.folder().resolve("patched.jar"), Jars.zip(patch(), 0));
      teaVm.setClassPath(List.of(jar.toFile()));
      teaVm.setMainClass(entry);
      teaVm.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
      teaVm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
      teaVm.setStrict(strict);
      teaVm.setObfuscated(!NAMES);
      teaVm.setTargetDirectory(scratch.folder().toFile());
      teaVm.setTargetFileName("module.wasm");
      teaVm.generate();
      if (!teaVm.getProblemProvider().getSevereProblems().isEmpty()) {
        TeaVMProblemRenderer.describeProblems(
            teaVm.getDependencyInfo().getCallGraph(),
            teaVm.getProblemProvider(),
            new ConsoleTeaVMToolLog(false));
        throw new IllegalStateException(entry + " needs another rule in patches.txt");
      }
      return Files.readAllBytes(scratch.folder().resolve("module.wasm"));
    } catch (TeaVMToolException e) {
      throw new IllegalStateException(e);
    }
  }

  private Map<String, byte[]> patch() throws IOException {
    Map<String, byte[]> all =
        classPath.files("(?!META-INF/(ct.sym|versions)/|arcade/web/compiler/parts/|src/|make/).*");
    try (ResourceProvider resources = classPath.ofTeaVm()) {
      Patcher patcher =
          new Patcher(
              rules,
              all.keySet(),
              new ClasspathClassHolderSource(
                  resources, new ReferenceCache(), WasmCompiler.class.getClassLoader()));
      all.replaceAll((name, file) -> name.matches(TO_PATCH) ? patcher.patch(file) : file);
      patcher.failIfRulesAreUnused();
    }
    mended.forEach((name, file) -> all.put(name + ClassFiles.ENDING, file));
    return all;
  }
}
