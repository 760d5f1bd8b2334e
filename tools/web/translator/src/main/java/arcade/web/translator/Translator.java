package arcade.web.translator;

import arcade.help.CompilerMessage;
import arcade.weaver.MainClasses;
import arcade.weaver.SandboxRewriter;
import arcade.weaver.SketchClass;
import arcade.weaver.TestClass;
import arcade.weaver.Weaver;
import arcade.web.jdk.TeaVmResources;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.jdk.workarounds.EnumValueOfFix;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.classlib.impl.ClasslibSubstitutionPolicy;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.dependency.DependencyInfo;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.platform.plugin.PlatformPlugin;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Turns classes into a script with TeaVM, on a JVM or in a page. Reading the library takes most of
 * the time, so keep one from each game to the next.
 */
public final class Translator {
  private static final String OUTPUT = "script.js";
  private static final String ENTRIES = "arcade.web.runtime.";
  private static final String SANDBOX_HOOKS = "arcade/web/runtime/hooks/PageSandboxHooks";

  /**
   * The result of a translation.
   *
   * @param text a function that takes the page, and makes the classes anew with each call
   * @param missing what a page lacks. If there is any, the text is of no use.
   */
  public record Script(String text, boolean readsPixels, List<CompilerMessage> missing) {
    /** All that the workbench needs in order to play it, by the names that its scripts read. */
    public Map<String, String> playable(Collection<byte[]> classes) {
      Map<String, String> facts = new TreeMap<>(new GameControls(classes).attributes());
      facts.put("script", text);
      facts.put("mains", String.join(" ", MainClasses.in(classes)));
      facts.put("readsPixels", String.valueOf(readsPixels));
      return facts;
    }
  }

  private final ReferenceCache references = new ReferenceCache();
  private final LibraryCache cache = new LibraryCache();
  private final Function<String, byte[]> libraryClasses;
  private final ResourceProvider libraryFiles;
  private final LazyLibrary library;
  private final DefaultSubstituteClassNameMapping names =
      DefaultSubstituteClassNameMapping.createWithPolicies(
          List.of(new ClasslibSubstitutionPolicy()));

  private Consumer<Weaver> addGuards = weaver -> {};

  /** Takes what {@link PageLibrary#fileOf} gives, for each name. */
  public Translator(Function<String, byte[]> libraryClasses) {
    this.libraryClasses = libraryClasses;
    libraryFiles = new TeaVmResources(libraryClasses);
    library = new LazyLibrary(libraryClasses, this::classesOf);
  }

  /** Whether games and tests are confined from now on, as somebody else's are on a JVM. */
  public void setConfined(boolean isConfined) {
    if (isConfined) {
      SandboxRewriter sandbox =
          SandboxRewriter.withoutReflection(SANDBOX_HOOKS, name -> ClassFiles.resource("/" + name));
      addGuards = weaver -> weaver.with(sandbox);
    } else {
      addGuards = weaver -> {};
    }
  }

  /** Where these classes start: at each main of a console program, or else at the sketch. */
  public static List<String> startsOf(Map<String, byte[]> classes) {
    List<String> mains = MainClasses.in(classes.values());
    return mains.isEmpty() ? List.of(SketchClass.nameIn(classes::get)) : mains;
  }

  /** Weaves and translates the classes of a game or a console program, which starts at these. */
  public Script ofGame(Map<String, byte[]> game, List<String> starts, boolean inspectable) {
    MissingFeatures missing = new MissingFeatures(game, libraryClasses);
    List<CompilerMessage> misplaced = missing.findClassesInLibraryPackages();
    if (!misplaced.isEmpty()) {
      return new Script("", false, misplaced);
    } else if (!MainClasses.hasSketch(game.values())) {
      return translate(
          PageWeaver.weaveConsole(game, starts, addGuards),
          ENTRIES + "ConsoleEntry",
          missing,
          reached -> {});
    }
    String entry = ENTRIES + (inspectable ? "InspectableEntry" : "GameEntry");
    return translate(
        PageWeaver.weave(game, starts, inspectable, addGuards), entry, missing, reached -> {});
  }

  /** The same, so that it reports its lines. The classes must already have passed ofGame. */
  public Script ofGameLines(Map<String, byte[]> game) {
    List<String> starts = startsOf(game);
    boolean hasSketch = MainClasses.hasSketch(game.values());
    return translate(
        hasSketch
            ? PageWeaver.weave(game, starts, false, Weaver::addLineHooks)
            : PageWeaver.weaveConsole(game, starts, Weaver::addLineHooks),
        ENTRIES + (hasSketch ? "GameLinesEntry" : "ConsoleLinesEntry"),
        new MissingFeatures(game, libraryClasses),
        reached -> {});
  }

  /** Weaves and translates some tests, with all else that they lead to among these classes. */
  Script ofTests(
      Map<String, byte[]> all,
      List<TestClass> tests,
      String entry,
      Consumer<Weaver> addHooks,
      Consumer<DependencyInfo> onLink) {
    MissingFeatures missing = new MissingFeatures(all, libraryClasses);
    List<CompilerMessage> misplaced = missing.findClassesInLibraryPackages();
    return misplaced.isEmpty()
        ? translate(
            PageWeaver.weaveTests(all, tests, addGuards.andThen(addHooks)), entry, missing, onLink)
        : new Script("", false, misplaced);
  }

  /** Translates a tool, with some classes that the library lacks. Nothing is woven. */
  Script ofTool(String entry, Map<String, byte[]> more) {
    Map<String, byte[]> adapted = new TreeMap<>();
    more.forEach((name, file) -> adapted.put(name, JavaSemantics.adapt(ClassFiles.read(file))));
    return translate(
        new PageWeaver.GameClasses(adapted, false),
        entry,
        new MissingFeatures(more, libraryClasses),
        reached -> {});
  }

  private Script translate(
      PageWeaver.GameClasses classes,
      String entry,
      MissingFeatures missing,
      Consumer<DependencyInfo> onLink) {
    ClassHolderSource own = classesOf(classes.files()::get);
    JavaScriptTarget target = new JavaScriptTarget();
    target.setModuleType(JSModuleType.COMMON_JS);
    target.setObfuscated(true);
    target.setStrict(true); // Or null and an index out of bounds would throw nothing.
    TeaVM teaVm =
        new TeaVMBuilder(target)
            .setClassSource(
                name ->
                    (classes.files().containsKey(name.replace('.', '/')) ? own : library).get(name))
            .setResourceProvider(libraryFiles)
            .setReferenceCache(references)
            .setObfuscated(true)
            .setStrict(true)
            .build();
    teaVm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
    teaVm.add(library);
    new PlatformPlugin().install(teaVm);
    new JSOPlugin().install(teaVm);
    new JCLPlugin().install(teaVm);
    teaVm.add(new EnumValueOfFix());
    cache.attach(teaVm, target, classes.files().keySet());
    teaVm.setEntryPoint(entry);
    MemoryBuildTarget output = new MemoryBuildTarget();
    teaVm.build(output, OUTPUT);
    List<CompilerMessage> found =
        missing.find(teaVm.getDependencyInfo(), teaVm.getProblemProvider().getSevereProblems());
    if (!found.isEmpty()) {
      return new Script("", false, found);
    }
    onLink.accept(teaVm.getDependencyInfo());
    library.keepRewrittenCode();
    String body = new String(output.getContent(OUTPUT), StandardCharsets.UTF_8);
    String start = "arcadeHost => {\n" + coreFilesIn(teaVm) + "const exports = {};\n";
    return new Script(start + body + "\nexports.main([]);\n}", classes.readsPixels(), found);
  }

  /** A comment that names the files of Processing that were used, whose source an export needs. */
  private static String coreFilesIn(TeaVM teaVm) {
    Set<String> files = new TreeSet<>();
    for (String name : teaVm.getDependencyInfo().getReachableClasses()) {
      if (name.startsWith("processing.")) {
        int end = name.contains("$") ? name.indexOf('$') : name.length();
        files.add(name.substring(0, end).replace('.', '/') + ".java");
      }
    }
    return "/* Has code from: " + String.join(" ", files) + " */\n";
  }

  private ClassHolderSource classesOf(Function<String, byte[]> files) {
    return new PreOptimizingClassHolderSource(
        new ClasspathClassHolderSource(new TeaVmResources(files), references, names));
  }
}
