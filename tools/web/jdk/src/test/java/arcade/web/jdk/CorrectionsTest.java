package arcade.web.jdk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import arcade.web.jdk.rewrite.CallTracing;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.ClassInitialization;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.jdk.workarounds.EnumValueOfFix;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.dependency.DependencyListener;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.rhino.javascript.Context;
import org.teavm.rhino.javascript.ScriptRuntime;
import org.teavm.rhino.javascript.Scriptable;
import org.teavm.rhino.javascript.regexp.RegExpImpl;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Each correction is still needed, and works. The scripts run in the JavaScript engine that comes
 * with TeaVM, so this needs no browser.
 */
class CorrectionsTest {
  /** The smallest program that meets the bug of {@link EnumValueOfFix}. */
  public enum Suit {
    HEARTS;

    public static void main(String[] args) {
      valueOf("HEARTS");
    }
  }

  /** The probes run only once, because a class is initialised only once. */
  private static final Map<String, String> ON_THIS_JVM = new TreeMap<>();

  @BeforeAll
  static void runOnThisJvm() {
    Probes.run(ON_THIS_JVM::put);
  }

  @Test
  void teaVmAloneGetsEveryProbeWrong() {
    Map<String, String> right =
        new TreeMap<>(
            run(translate(Probes.class, CorrectionsTest::original, new EnumValueOfFix())));
    assertEquals(ON_THIS_JVM.keySet(), right.keySet());
    right.entrySet().retainAll(ON_THIS_JVM.entrySet());
    assertEquals(Map.of(), right, "TeaVM now gets these right, so delete their corrections");
  }

  @Test
  void withTheCorrectionsItGetsEveryProbeRight() {
    Map<String, String> results = run(translate(Probes.class, corrected(), new EnumValueOfFix()));
    ON_THIS_JVM.forEach((name, right) -> assertEquals(right, results.get(name), name));
  }

  @Test
  void enumValueOfStillNeedsItsFix() {
    assertThrows(
        RuntimeException.class,
        () -> run(translate(Suit.class, CorrectionsTest::original)),
        "TeaVM's bug has gone, so delete EnumValueOfFix");
    run(translate(Suit.class, CorrectionsTest::original, new EnumValueOfFix()));
  }

  /** The library, with the probes changed as a game's classes are. */
  private static Function<String, byte[]> corrected() {
    Map<String, ClassNode> probes = new TreeMap<>();
    for (Class<?> member : Probes.class.getNestMembers()) {
      ClassNode type = ClassFiles.read(ClassFiles.ofTools(Type.getInternalName(member)));
      type.methods.forEach(method -> CallTracing.add(type, method));
      probes.put(type.name, type);
    }
    ClassInitialization.apply(probes);
    Map<String, byte[]> files = new TreeMap<>();
    probes.forEach((name, type) -> files.put(name, JavaSemantics.adapt(type)));
    PageLibrary library = new PageLibrary();
    return name -> files.containsKey(name) ? files.get(name) : library.fileOf(name);
  }

  private static byte[] original(String name) {
    return name.startsWith("java") ? null : ClassFiles.ofTools(name);
  }

  private static String translate(
      Class<?> entry, Function<String, byte[]> classes, DependencyListener... fixes) {
    JavaScriptTarget target = new JavaScriptTarget();
    target.setModuleType(JSModuleType.COMMON_JS);
    target.setStrict(true);
    ReferenceCache references = new ReferenceCache();
    ResourceProvider files = new TeaVmResources(classes);
    TeaVM teaVm =
        new TeaVMBuilder(target)
            .setClassSource(
                new PreOptimizingClassHolderSource(
                    new ClasspathClassHolderSource(
                        files, references, CorrectionsTest.class.getClassLoader())))
            .setResourceProvider(files)
            .setReferenceCache(references)
            .setStrict(true)
            .build();
    teaVm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
    teaVm.installPlugins();
    Stream.of(fixes).forEach(teaVm::add);
    teaVm.setEntryPoint(entry.getName());
    MemoryBuildTarget output = new MemoryBuildTarget();
    teaVm.build(output, "script.js");
    assertEquals(
        List.of(),
        teaVm.getProblemProvider().getSevereProblems().stream()
            .map(it -> it.getText() + List.of(it.getParams()))
            .toList());
    return new String(output.getContent("script.js"), StandardCharsets.UTF_8);
  }

  private static Map<String, String> run(String script) {
    try (Context engine = Context.enter()) {
      engine.setInterpretedMode(true);
      ScriptRuntime.setRegExpProxy(engine, new RegExpImpl());
      Scriptable scope = engine.initStandardObjects();
      String all = "var exports = {}, results = {};" + script + "exports.main([]); results";
      Map<String, String> results = new TreeMap<>();
      ((Map<?, ?>) engine.evaluateString(scope, all, "script.js", 1, null))
          .forEach((name, result) -> results.put(name.toString(), result.toString()));
      return results;
    }
  }
}
