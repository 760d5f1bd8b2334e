package arcade.runner;

/** The rules for a confined game that are not in the weaver's lists, on a JVM and in a page. */
public final class Permissions {
  /** A name that starts so is the tool's, even in the game's folder. */
  public static final String RESERVED_PREFIX = ".arcade";

  private static final String[] PROPERTIES = {
    "file.separator",
    "path.separator",
    "line.separator",
    "os.name",
    "java.version",
    "java.awt.headless",
    "java.io.tmpdir",
    "user.dir",
    "user.home",
    "user.name"
  };

  private Permissions() {}

  /** May it read this system property? Null is left to fail in its usual way. */
  public static boolean mayRead(String property) {
    for (String allowed : PROPERTIES) {
      if (allowed.equals(property)) {
        return true;
      }
    }
    return property == null;
  }

  /** The action that it may not do, given one such as "read /etc/hosts". */
  public static String outsideFolder(String use) {
    return use + ", outside its own folder";
  }
}
