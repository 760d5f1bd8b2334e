package arcade.desktop;

import arcade.runner.GameContext;
import arcade.runner.fault.LoopTimeout;
import arcade.weaver.Weaver;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Loads checks unchanged, and beside them the classes of a confined game, for a check that uses
 * those directly. No class of the game can replace one of the tool's or of the checks'.
 */
public final class CheckLoader extends URLClassLoader {
  private final DesktopCode code;
  private Weaver weaver;

  public CheckLoader(URL checks, DesktopCode confined) {
    this(confined);
    addURL(checks);
  }

  /** For a student's own tests, which are confined together with the game's classes. */
  public CheckLoader(DesktopCode confined) {
    super(new URL[0], DesktopCode.TOOLS);
    code = confined;
    clearAssertionStatus();
  }

  /** The game that these checks play. */
  DesktopCode code() {
    return code;
  }

  @Override
  public URL getResource(String name) {
    URL own = name.contains(":") ? null : super.getResource(name);
    return own == null ? code.asset(name) : own;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    String file = name.replace('.', '/');
    if (findLoadedClass(name) != null || !DesktopCode.isHook(file)) {
      return super.loadClass(name, resolve);
    }
    Class<?> hook = define(name, DesktopCode.hookFile(file));
    if (name.equals(DesktopCode.CURRENT_GAME)) {
      code.bindContext(
          hook, GameContext.withoutFrames(code.newHostWithoutFrames(), new LoopTimeout()));
    }
    return hook;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String file = name.replace('.', '/');
    if (gameFile(file) == null) {
      return super.findClass(name);
    }
    weaver = weaver == null ? code.sandboxOnlyWeaver(this::gameFile) : weaver;
    return define(name, weaver.weave(file));
  }

  private byte[] gameFile(String name) {
    byte[] file = code.gameFile(name);
    return file == null || super.getResource(name + ".class") != null ? null : file;
  }

  private Class<?> define(String name, byte[] file) {
    return defineClass(name, file, 0, file.length, CheckLoader.class.getProtectionDomain());
  }
}
