package arcade.web.runtime.hooks;

import arcade.runner.Permissions;
import arcade.runner.hooks.CurrentGame;
import arcade.web.runtime.ScriptHost;
import java.util.ArrayList;
import java.util.List;

/**
 * The hooks that files.txt and allowed.txt name, for a hand-in in a page. It can do no harm there,
 * but is stopped where a JVM would stop it, so that it gets the same mark. A name may be a String,
 * a File or a Path.
 */
public final class PageSandboxHooks {
  /** How the path begins of each folder that TempFiles makes for a check. */
  private static final String CHECKS_FOLDER = "/tmp/junit-check-";

  private static final String[] PROTOCOLS = {"http:", "https:", "ftp:", "file:", "jar:"};

  /** A JVM gives a confined game a temporary folder of its own. */
  private static boolean knowsTempFolder;

  private PageSandboxHooks() {}

  public static void stop(String what) {
    forbid("use " + what);
  }

  public static void reads(Object name) {
    check(name, "read ");
  }

  public static void lists(Object name) {
    reads(name);
  }

  public static void writes(Object name) {
    check(name, "change ");
  }

  public static void changes(Object name) {
    writes(name);
  }

  public static void loads(Object name) {
    refuseAddress(name);
    reads(name);
  }

  public static void saves(Object name) {
    refuseAddress(name);
    writes(name);
  }

  public static String readsProperty(String property) {
    knowsTempFolder |= "java.io.tmpdir".equals(property);
    if (!Permissions.mayRead(property)) {
      stop("the system property " + property);
    }
    return property;
  }

  private static void refuseAddress(Object name) {
    for (String protocol : PROTOCOLS) {
      if (name instanceof String text
          && text.regionMatches(true, 0, protocol, 0, protocol.length())) {
        stop("the address " + name);
      }
    }
  }

  private static void check(Object name, String verb) {
    String file = wholePathOf(String.valueOf(name));
    String folder = ScriptHost.Files.FOLDER + "/";
    boolean isOwn =
        (file + "/").startsWith(folder) && !file.startsWith(folder + Permissions.RESERVED_PREFIX);
    if (!isOwn && !(file + "/").startsWith(knowsTempFolder ? "/tmp/" : CHECKS_FOLDER)) {
      forbid(Permissions.outsideFolder(verb + file));
    }
  }

  /** Path would do this, but takes long to translate. */
  private static String wholePathOf(String name) {
    String path = (name.startsWith("/") ? name : ScriptHost.Files.FOLDER + "/" + name) + "/";
    List<String> parts = new ArrayList<>();
    for (int start = 1; start < path.length(); start = path.indexOf('/', start) + 1) {
      String part = path.substring(start, path.indexOf('/', start));
      if (part.equals("..") && !parts.isEmpty()) {
        parts.remove(parts.size() - 1);
      } else if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
        parts.add(part);
      }
    }
    return "/" + String.join("/", parts);
  }

  private static void forbid(String action) {
    throw CurrentGame.context.forbid(
        action, words -> ScriptHost.get().overLimit("FORBIDDEN", words));
  }
}
