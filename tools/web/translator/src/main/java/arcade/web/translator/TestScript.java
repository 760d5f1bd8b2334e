package arcade.web.translator;

import arcade.weaver.TestClass;
import arcade.weaver.Weaver;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.MethodReference;

/**
 * A project's tests, translated with those of its classes that they call.
 *
 * @param plan as {@link TestCallWriter#planOf} gives it
 * @param playsGame whether a test may start the game, which needs the game's own script
 */
public record TestScript(Translator.Script script, String plan, boolean playsGame) {
  /**
   * The translator's library must have JUnit, the kit and the entry. The classes are by names such
   * as game/Box. The consumer may ask the weaver for more hooks.
   */
  public static TestScript of(
      Translator translator,
      String entry,
      Map<String, byte[]> project,
      Map<String, byte[]> tests,
      Consumer<Weaver> addHooks) {
    Map<String, byte[]> all = new TreeMap<>(project);
    all.putAll(tests);
    List<TestClass> found = TestClass.allIn(tests.values());
    boolean[] playsGame = {false};
    Translator.Script script =
        translator.ofTests(
            all, found, entry, addHooks, reached -> playsGame[0] = asksForGame(reached));
    return new TestScript(script, TestCallWriter.planOf(found), playsGame[0]);
  }

  private static boolean asksForGame(DependencyInfo reached) {
    for (MethodReference method : reached.getReachableMethods()) {
      if (method.getName().equals("gameUnderCheck")) {
        return true;
      }
    }
    return false;
  }
}
