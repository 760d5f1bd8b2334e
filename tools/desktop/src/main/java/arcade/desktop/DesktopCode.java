package arcade.desktop;

import arcade.desktop.SavedFiles.Reach;
import arcade.lines.LineRecorder;
import arcade.runner.ConsoleDevice;
import arcade.runner.ConsoleProgram;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.GameContext;
import arcade.runner.Host;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.fault.LoopTimeout;
import arcade.weaver.SandboxRewriter;
import arcade.weaver.UsedFeatures;
import arcade.weaver.Weaver;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game's classes, woven once, and loaded anew for each instance of the game. */
public final class DesktopCode implements GameCode {
  static final ClassLoader TOOLS = DesktopCode.class.getClassLoader();
  static final String CURRENT_GAME = "arcade.runner.hooks.CurrentGame";

  private static final String SANDBOX_HOOKS = "arcade/desktop/hooks/SandboxHooks";
  private static final List<String> HOOKS =
      List.of(
          "arcade/desktop/hooks/DesktopSketch",
          "arcade/desktop/hooks/DeviceHooks",
          "arcade/desktop/hooks/ThreadHooks");
  private static final Map<String, byte[]> TOOL_FILES = new HashMap<>();

  private final String startClass;
  private final ClassLoader assets;
  private final Path folder;
  private final Function<String, byte[]> classFiles;
  private final Confinement confinement;
  private final SandboxRewriter sandbox;
  private final Weaver weaver;
  private final boolean reportsLines;
  private SavedFiles saved = new SavedFiles(Reach.NOTHING);
  private boolean audible;
  private Collection<byte[]> allClassFiles;
  private List<String> mains = List.of();
  private ConsoleDevice device = isError -> isError ? System.err : System.out;

  /**
   * @param startClass the sketch, or the class whose main is to be run
   * @param classFiles gives the bytes of a class by a name such as game/Sketch, or null
   * @param assets finds the game's pictures and sounds
   * @param folder the sketch's own, where it looks for files first and saves them
   * @param inspectable whether its games fill their {@link arcade.runner.drawing.DrawingOwners}
   * @param confinement null unless the game is to be confined
   */
  public DesktopCode(
      String startClass,
      Function<String, byte[]> classFiles,
      ClassLoader assets,
      Path folder,
      boolean inspectable,
      Confinement confinement) {
    this(startClass, classFiles, assets, folder, inspectable, false, confinement);
  }

  private DesktopCode(
      String startClass,
      Function<String, byte[]> classFiles,
      ClassLoader assets,
      Path folder,
      boolean inspectable,
      boolean reportsLines,
      Confinement confinement) {
    this.reportsLines = reportsLines;
    this.startClass = startClass;
    this.assets = assets;
    this.folder = folder;
    this.classFiles = classFiles;
    this.confinement = confinement;
    sandbox = new SandboxRewriter(SANDBOX_HOOKS, DesktopCode::toolFile, confinement != null);
    weaver = new Weaver(this::gameFile, DesktopCode::hookFile, HOOKS).with(sandbox);
    if (inspectable) {
      weaver.addInspectorHooks();
    }
    if (reportsLines) {
      weaver.addLineHooks();
    }
    weaver.weave(startClass.replace('.', '/'));
  }

  /** The same classes, woven to report their lines. They find each file as it was at first. */
  DesktopCode withLineHooks() {
    DesktopCode copy =
        new DesktopCode(startClass, classFiles, assets, folder, false, true, confinement);
    copy.saved.originals.putAll(saved.originals);
    copy.device = isError -> OutputStream.nullOutputStream();
    return copy.withMains(mains);
  }

  /** Lets its games use the sound device, and share what they save with other code's games. */
  public DesktopCode forWindow(SavedFiles shared) {
    saved = shared;
    audible = true;
    return this;
  }

  /** Makes it a console program, which starts from one of these. With none, it stays a game. */
  public DesktopCode withMains(List<String> all) {
    mains = all;
    return this;
  }

  /** Lets a console program read from a device, and really save. */
  public DesktopCode forTerminal(ConsoleDevice terminal, SavedFiles shared) {
    device = terminal;
    return forWindow(shared);
  }

  /** Lets its games save pictures, as a replay does. */
  public DesktopCode forReplay() {
    saved = new SavedFiles(Reach.PICTURES);
    return this;
  }

  /** Gives checks all of its classes, and not only those that the sketch leads to. */
  public DesktopCode withClassFiles(Collection<byte[]> all) {
    allClassFiles = all;
    return this;
  }

  /** Null unless the game's classes have been given to the checks. */
  Collection<byte[]> allClassFiles() {
    return allClassFiles;
  }

  public String startClass() {
    return startClass;
  }

  /** Has it any way to save a file that is not a picture? */
  public boolean maySave() {
    return sandbox.maySave();
  }

  public UsedFeatures usedFeatures() {
    return weaver.usedFeatures();
  }

  @Override
  public boolean readsPixels() {
    return usedFeatures().readsPixels();
  }

  @Override
  public Game newGame(Recording start, LoopTimeout loopTimeout, List<String> args) {
    return mains.isEmpty()
        ? new LocalGame(this, newHost(saved), start, loopTimeout, args)
        : new ConsoleProgram(this, newHost(saved), device, start, loopTimeout, args);
  }

  @Override
  public List<String> mains() {
    return mains;
  }

  /** For classes that a check uses directly, which may look at what they save. */
  Host newHostWithoutFrames() {
    return newHost(new SavedFiles(Reach.EVERYTHING));
  }

  /**
   * Confines such classes but adds no members, so that a check finds only those that were written.
   */
  Weaver sandboxOnlyWeaver(Function<String, byte[]> game) {
    return Weaver.withoutRepeating(game, DesktopCode::hookFile, HOOKS)
        .with(new SandboxRewriter(SANDBOX_HOOKS, DesktopCode::toolFile, true));
  }

  /** One of the game's classes as it was compiled, or null. */
  byte[] gameFile(String name) {
    return isReserved(name) ? null : classFiles.apply(name);
  }

  URL asset(String name) {
    return confinement != null && name.contains(":") ? null : assets.getResource(name);
  }

  /** Gives a context to the hooks of one class loader, through its own CurrentGame class. */
  void bindContext(Class<?> currentGame, GameContext context) {
    ((DesktopHost) context.host).files.begin(context);
    try {
      currentGame.getField("context").set(null, context);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The bytes of a file that a loader can find, or null. */
  static byte[] fileOf(ClassLoader loader, String name) {
    try (InputStream file = loader.getResourceAsStream(name)) {
      return file == null ? null : file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isHook(String name) {
    return name.startsWith("arcade/") && name.contains("/hooks/") && hookFile(name) != null;
  }

  static byte[] hookFile(String name) {
    return toolFile(name.concat(".class"));
  }

  private static synchronized byte[] toolFile(String name) {
    return TOOL_FILES.computeIfAbsent(name, unused -> fileOf(TOOLS, name));
  }

  private Host newHost(SavedFiles savedFiles) {
    GameFiles files = new GameFiles(folder, assets, savedFiles, confinement);
    DesktopHost host =
        new DesktopHost(
            new ClassStarter(this::loadStartClass),
            () -> NearbyFiles.of(assets, folder),
            files,
            audible);
    host.recorder = reportsLines ? new LineRecorder() : null;
    return host;
  }

  private static boolean isReserved(String name) {
    return Stream.of("java/", "javax/", "jdk/", "sun/", "processing/", "arcade/", "[")
        .anyMatch(name::startsWith);
  }

  private Class<?> loadStartClass(GameContext context) throws ReflectiveOperationException {
    ClassLoader loader = new GameClassLoader();
    bindContext(loader.loadClass(CURRENT_GAME), context);
    if (reportsLines) {
      loader
          .loadClass("arcade.runner.hooks.LineHooks")
          .getMethod("use", LineRecorder.class)
          .invoke(null, ((DesktopHost) context.host).recorder);
    }
    return loader.loadClass(startClass);
  }

  /** Defines the game's classes and the hooks, so that their static fields are its alone. */
  private final class GameClassLoader extends ClassLoader {
    GameClassLoader() {
      super(TOOLS);
      clearAssertionStatus(); // An assert does nothing, as in a page, even under an IDE's -ea.
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      Class<?> known = findLoadedClass(name);
      byte[] file = known == null ? fileOf(name.replace('.', '/')) : null;
      return file == null
          ? super.loadClass(name, resolve)
          // Processing asks where a sketch's class came from.
          : defineClass(name, file, 0, file.length, DesktopCode.class.getProtectionDomain());
    }

    @Override
    public URL getResource(String name) {
      return asset(name);
    }

    private byte[] fileOf(String name) {
      if (isHook(name)) {
        return hookFile(name);
      }
      synchronized (weaver) {
        return weaver.weave(name);
      }
    }
  }
}
