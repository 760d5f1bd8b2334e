package arcade.desktop.hooks;

import arcade.desktop.Confinement;
import arcade.desktop.DesktopHost;
import arcade.desktop.GameFiles.Use;
import arcade.runner.Permissions;
import arcade.runner.hooks.CurrentGame;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import processing.core.PConstants;

/**
 * The hooks that files.txt and allowed.txt name. Each returns its argument, or what replaces it.
 */
public final class SandboxHooks {
  private SandboxHooks() {}

  /** Ends a confined game that is about to use this. */
  public static void stop(String what) {
    throw host().confinement.stop(CurrentGame.context, "use " + what);
  }

  public static String reads(String name) {
    return redirect(name, Use.READ);
  }

  public static File reads(File file) {
    return redirect(file, Use.READ);
  }

  public static Path reads(Path path) {
    return redirect(path, Use.READ);
  }

  public static File lists(File file) {
    return redirect(file, Use.LIST);
  }

  public static Path lists(Path path) {
    return redirect(path, Use.LIST);
  }

  public static String writes(String name) {
    return redirect(name, Use.WRITE);
  }

  public static File writes(File file) {
    return redirect(file, Use.WRITE);
  }

  public static Path writes(Path path) {
    return redirect(path, Use.WRITE);
  }

  public static String changes(String name) {
    return redirect(name, Use.CHANGE);
  }

  public static File changes(File file) {
    return redirect(file, Use.CHANGE);
  }

  public static Path changes(Path path) {
    return redirect(path, Use.CHANGE);
  }

  public static File locates(File file) {
    return redirect(file, Use.LOCATE);
  }

  public static Path locates(Path path) {
    return redirect(path, Use.LOCATE);
  }

  /** Unlike writes, this does not make a recording hold the game's saved files. */
  public static File writesPicture(File picture) {
    return writes(picture);
  }

  /** For PImage.save, which passes a relative name on to its sketch. */
  public static String savesPicture(String name) {
    return name != null && new File(name).isAbsolute() ? writes(name) : saves(name);
  }

  public static String loads(String name) {
    return checked(name, false);
  }

  public static File loads(File file) {
    return reads(file);
  }

  public static String saves(String name) {
    return checked(name, true);
  }

  public static File saves(File file) {
    return writes(file);
  }

  /** Drops a confined game's options, since DELETE_ON_CLOSE is allowed when reading. */
  public static OpenOption[] openOptions(OpenOption[] options) {
    return isConfined() ? new OpenOption[0] : options;
  }

  public static String readsProperty(String property) {
    if (!Permissions.mayRead(property)) {
      stop("the system property " + property);
    }
    return property;
  }

  /**
   * Processing would make an object of any class that is named as a renderer. P2D becomes the usual
   * one.
   */
  public static String usesRenderer(String renderer) {
    if (PConstants.P2D.equals(renderer)) {
      return PConstants.JAVA2D;
    }
    if (isConfined() && !PConstants.JAVA2D.equals(renderer)) {
      stop("the renderer " + renderer);
    }
    return renderer;
  }

  static boolean isConfined() {
    return host().confinement != null;
  }

  static DesktopHost host() {
    return (DesktopHost) CurrentGame.context.host;
  }

  /** Is it a URL, by Processing's own test? */
  static boolean isAddress(String name) {
    try {
      return name.contains(":") && new URL(name).getProtocol() != null;
    } catch (MalformedURLException e) {
      return false;
    }
  }

  private static String checked(String name, boolean writing) {
    Confinement confinement = host().confinement;
    if (name != null && confinement != null) {
      if (isAddress(name)) {
        stop("the address " + name);
      }
      host().files.check(pathOf(name), writing);
    }
    return name;
  }

  private static String redirect(String name, Use use) {
    Path path = name == null ? null : pathOf(name);
    Path actual = redirect(path, use);
    return actual == path ? name : actual.toString();
  }

  private static File redirect(File file, Use use) {
    Path path = file == null ? null : pathOf(file.getPath());
    Path actual = redirect(path, use);
    return actual == path ? file : actual.toFile();
  }

  private static Path redirect(Path path, Use use) {
    return path == null ? null : host().files.placeOf(path, use);
  }

  /** Null for a name that no file can have, which is left to fail in its usual way. */
  static Path pathOf(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      if (isConfined()) {
        stop("the file name " + name);
      }
      return null;
    }
  }
}
