package arcade.weaver;

import org.objectweb.asm.tree.MethodNode;

/**
 * One JUnit test, as {@link TestClass} finds it.
 *
 * @param id its class and its method, as in game.BoxTest.edgeIsOutside
 * @param name its display name
 * @param file the source that declares it, as in game/BoxTest.java
 * @param reason why it does not run, or nothing
 */
public record TestMethod(
    String id, String name, String file, int line, Kind kind, String reason, MethodNode method) {

  /** Whether it runs. PlannedTest in messages.js has the same names. */
  public enum Kind {
    RUNS,
    DISABLED,

    /** JUnit or Maven would pass over it. */
    NEVER_RUNS,

    /** JUnit would fail it, for the way in which it or its class is declared. */
    MISDECLARED,

    /** It asks for more of JUnit than a page has. */
    NEEDS_JVM
  }

  /** The parameters are given by their simple names, with commas between them. */
  public static String idOf(String className, String method, String parameters) {
    return className + "." + method + (parameters.isEmpty() ? "" : "(" + parameters + ")");
  }
}
