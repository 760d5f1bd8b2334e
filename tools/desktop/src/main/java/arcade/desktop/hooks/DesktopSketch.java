package arcade.desktop.hooks;

import arcade.desktop.DesktopHost;
import arcade.runner.Replaces;
import arcade.runner.hooks.CurrentGame;
import arcade.runner.hooks.WovenSketch;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.Supplier;
import processing.awt.ShimAWT;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.data.XML;

/** A sketch whose files go through its host. It opens links and dialogs only in real time. */
@Replaces(PApplet.class)
public class DesktopSketch extends WovenSketch {
  @Override
  public InputStream createInputRaw(String name) {
    super.createInputRaw(""); // This throws if the sketch has not started.
    if (name == null || name.isEmpty()) {
      return null;
    }
    byte[] bytes;
    try (InputStream found = find(SandboxHooks.loads(name))) {
      bytes = found == null ? null : found.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("The game cannot read " + name + ": " + e.getMessage(), e);
    }
    host().files.noteLoaded(name, bytes);
    bytes = CurrentGame.context.fileLog.note(name, bytes);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  /** Processing's loadBytes would fetch a URL without calling createInputRaw. */
  @Override
  public byte[] loadBytes(String name) {
    return super.loadBytes(SandboxHooks.loads(name));
  }

  @Override
  public String sketchPath() {
    return host().giveFolderTo(this);
  }

  @Override
  public String savePath(String name) {
    if (name == null) {
      return null;
    }
    String place = SandboxHooks.writes(sketchPath(name));
    createPath(place);
    return place;
  }

  @Override
  public File[] listFiles(String name, String... options) {
    return listFiles(SandboxHooks.lists(new File(sketchPath(name))), options);
  }

  @Override
  protected PGraphics makeGraphics(int wide, int high, String renderer, String path, boolean main) {
    return super.makeGraphics(wide, high, SandboxHooks.usesRenderer(renderer), path, main);
  }

  @Override
  public void method(String name) {
    super.method(requireOwnMethod(name));
  }

  /** Processing's own thread would outlive the game, or print how it was ended. */
  @Override
  public void thread(String name) {
    requireOwnMethod(name);
    ThreadHooks.start(
        new Thread(
            () -> {
              try {
                getClass().getMethod(name).invoke(this);
              } catch (InvocationTargetException e) {
                CurrentGame.context.throwIfStopped();
                e.getCause().printStackTrace();
              } catch (ReflectiveOperationException e) {
                method(name); // It says what is wrong with the name.
              }
            }));
  }

  @Override
  public void delay(int millis) {
    try {
      DeviceHooks.sleep(Math.max(0, millis));
    } catch (InterruptedException e) {
      CurrentGame.context.throwIfStopped();
    }
  }

  @Override
  public XML loadXML(String name, String options) {
    return parsed(() -> super.loadXML(name, options));
  }

  @Override
  public XML parseXML(String text, String options) {
    return parsed(() -> super.parseXML(text, options));
  }

  @Override
  public void link(String address) {
    if (host().isRealTime()) {
      ShimAWT.openLink(address);
    }
  }

  @Override
  public void selectInput(String prompt, String callback, File file, Object listener) {
    if (host().isRealTime()) {
      ShimAWT.selectInput(prompt, callback, file, listener);
    }
  }

  @Override
  public void selectOutput(String prompt, String callback, File file, Object listener) {
    if (host().isRealTime()) {
      ShimAWT.selectOutput(prompt, callback, file, listener);
    }
  }

  @Override
  public void selectFolder(String prompt, String callback, File file, Object listener) {
    if (host().isRealTime()) {
      ShimAWT.selectFolder(prompt, callback, file, listener);
    }
  }

  /**
   * Looks where Processing would, in the same order, and then for the plain name. So does a page.
   */
  private InputStream find(String name) throws IOException {
    if (SandboxHooks.isAddress(name)) {
      return super.createInputRaw(name);
    }
    InputStream found = findInGame(name);
    found = found == null ? open(name) : found;
    return found != null || plainName(name).equals(name) ? found : findInGame(plainName(name));
  }

  private InputStream findInGame(String name) throws IOException {
    InputStream found = open(dataPath(name));
    found = found == null ? open(sketchPath(name)) : found;
    ClassLoader assets = getClass().getClassLoader();
    found = found == null ? assets.getResourceAsStream("data/" + name) : found;
    return found == null ? assets.getResourceAsStream(name) : found;
  }

  /** A sketch from elsewhere names the folders in which its files were, and a copy has others. */
  private String plainName(String name) {
    String folder = sketchPath() + File.separator;
    return (name.startsWith(folder) ? name.substring(folder.length()) : name)
        .replaceAll("[\\\\/]+", "/")
        .replaceFirst("^(\\.{0,2}/)*(src/main/resources/)?(data/)?", "");
  }

  private InputStream open(String name) throws IOException {
    File file = new File(SandboxHooks.reads(name));
    if (!file.isFile()) {
      return null;
    }
    // Processing refuses a name in the wrong case, which would work on one computer only.
    return SandboxHooks.isConfined()
        ? new FileInputStream(file)
        : super.createInputRaw(file.getAbsolutePath());
  }

  /** A confined game may call by name only what it has written itself. */
  private String requireOwnMethod(String name) {
    for (Method method :
        SandboxHooks.isConfined() ? DesktopSketch.class.getMethods() : new Method[0]) {
      if (method.getName().equals(name) && !isOverridden(name)) {
        SandboxHooks.stop("processing.core.PApplet." + name + " by its name");
      }
    }
    return name;
  }

  private boolean isOverridden(String name) {
    try {
      return !getClass().getMethod(name).getDeclaringClass().isAssignableFrom(DesktopSketch.class);
    } catch (NoSuchMethodException e) {
      return false;
    }
  }

  /** Stops a confined game if the parser has refused to fetch something. */
  private static XML parsed(Supplier<XML> parser) {
    try {
      return parser.get();
    } catch (RuntimeException e) {
      if (SandboxHooks.isConfined()
          && String.valueOf(e.getMessage()).contains("accessExternalDTD")) {
        SandboxHooks.stop("XML that names another file or an address");
      }
      throw e;
    }
  }

  private static DesktopHost host() {
    return SandboxHooks.host();
  }
}
