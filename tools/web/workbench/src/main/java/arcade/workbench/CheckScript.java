package arcade.workbench;

import arcade.checks.CheckCompiler;
import arcade.checks.CheckSuite;
import arcade.exercises.Exercises;
import arcade.track.TrackException;
import arcade.track.files.Jars;
import arcade.weaver.TestClass;
import arcade.weaver.TestMethod;
import arcade.weaver.TestMethod.Kind;
import arcade.web.export.Player;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.translator.TestCallWriter;
import arcade.workbench.checks.CheckEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Links a lesson's checks once for all games, as no check names a class of the game. */
final class CheckScript {
  private CheckScript() {}

  /**
   * Their script and their plan, as LinkedTests in messages.js. If they cannot run in a page, it
   * throws a TrackException or a CompileException that says why.
   */
  static Map<String, String> of(Exercises exercises) throws IOException {
    CheckSuite checks = CheckSuite.of(exercises);
    Path compiled =
        CheckCompiler.compileForAll(checks)
            .orElseThrow(() -> new TrackException("A check names a class of the game."));
    Map<String, byte[]> classes = new TreeMap<>();
    Jars.read(compiled, ".*").forEach((name, file) -> classes.put(ClassFiles.nameOf(name), file));
    List<TestClass> tests = TestClass.allIn(classes.values());
    checks.all().forEach(check -> refuseUnlessItRuns(check.className(), tests));
    classes.put(TestCallWriter.NAME, TestCallWriter.callsOf(tests));
    classes.put(TestLibrary.ENVIRONMENT, TestLibrary.pageEnvironment());
    return Map.of(
        "script", Player.scriptOf(CheckEntry.class.getName(), classes),
        "plan", TestCallWriter.planOf(tests));
  }

  private static void refuseUnlessItRuns(String check, List<TestClass> all) {
    List<TestMethod> tests =
        all.stream()
            .filter(it -> (it.name() + "$").startsWith(check + "$"))
            .flatMap(it -> it.tests().stream())
            .toList();
    for (TestMethod test : tests) {
      if (test.kind() == Kind.NEEDS_JVM || test.kind() == Kind.MISDECLARED) {
        throw new TrackException(test.id() + ": " + test.reason());
      }
    }
    if (tests.stream().noneMatch(it -> it.kind() == Kind.RUNS)) {
      throw new TrackException("No test of " + check + " would run.");
    }
  }
}
