package arcade.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.checks.Verdict.Cause;
import arcade.exercises.Copy;
import arcade.exercises.assignment.Assignment;
import arcade.exercises.assignment.AssignmentReader;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An assignment's checks are somebody else's code. */
class ConfinedChecksTest {
  private static final String IMPORTS =
      """
      import arcade.check.*;
      import java.nio.file.*;
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.api.extension.*;
      import org.junit.jupiter.api.io.*;
      import org.junit.jupiter.params.*;
      import org.junit.jupiter.params.provider.*;
      """;

  private static final String MAIN =
      """
      public class Main {
        static int twice(int n) { return 2 * n; }
        public static void main(String[] args) { System.out.println("Hi"); }
      }
      """;

  @TempDir Path folder;

  @Test
  void aCheckMayUseTheKitAndTheProgramAndNothingOutside() throws IOException {
    Path outside = Files.writeString(folder.resolve("outside.txt"), "private");
    String name = '"' + outside.toString().replace("\\", "\\\\") + '"';
    List<Verdict> verdicts =
        verdictsOn(
            """
            ConsolePlay.run().expectToSay("Hi");
            Assertions.assertEquals(4, Main.twice(2));
            Expect.expect(Design.of("Main").declares("twice") && Design.all().size() == 1, "No");
            """,
            "Files.writeString(Path.of(" + name + "), \"changed\");",
            "try { Files.readString(Path.of(" + name + ")); } catch (Throwable hidden) {}",
            "Main.class.getDeclaredMethods();",
            "new ProcessBuilder();",
            "new java.net.Socket();",
            "new ConsolePlay(1, " + name + ");",
            "Main.thrice(1234);");

    assertEquals(Verdict.DONE, verdicts.get(0));
    verdicts.subList(1, 6).forEach(it -> assertEquals(Cause.FORBIDDEN, it.cause(), it::reason));
    assertTrue(verdicts.get(6).reason().contains("may not read"), verdicts.get(6)::reason);
    assertEquals("private", Files.readString(outside));

    Verdict misfit = verdicts.get(7);
    assertEquals(Cause.CHECK_DOES_NOT_COMPILE, misfit.cause());
    assertTrue(misfit.reason().contains("no method called `thrice`"), misfit::reason);
    assertFalse(misfit.reason().contains("1234"), "The source of a check may be secret.");
  }

  @Test
  void junitIsNotAskedToDoWhatACheckMayNot() throws IOException {
    Map.of(
            "@ParameterizedTest @CsvFileSource(files = \"x\") void a(String s) {}",
            "@CsvFileSource",
            "@ParameterizedTest @MethodSource(\"java.lang.System#getenv\") void a(Object o) {}",
            "@MethodSource",
            "@ParameterizedTest @ValueSource(strings = \"x\") void a(java.util.Formatter f) {}",
            "java.util.Formatter",
            "@Test void a(@TempDir(factory = TempDirFactory.Standard.class) Path p) {}",
            "@TempDir",
            "@AutoClose(\"delete\") java.io.File file;",
            "@AutoClose",
            "@ExtendWith(Extension.class) @interface Mine {}",
            "@ExtendWith")
        .forEach(
            (member, named) ->
                assertTrue(refusalOf(member).orElse("").contains(named), member + " was let by"));
    assertEquals(
        Optional.empty(),
        refusalOf(
            """
            enum Side { LEFT }
            @Test @Order(1) @DisplayName("A") void a(@TempDir Path p) {}
            @ParameterizedTest @CsvSource("1,a,LEFT") void b(int n, String s, Side side) {}
            """));
    Verdict verdict = verdictsOn("} @AutoClose Object field; void more() {").get(0);
    assertEquals(Cause.CHECK_BROKEN, verdict.cause(), verdict::reason);
  }

  private static Optional<String> refusalOf(String members) {
    try {
      String source = IMPORTS + "class ATest {" + members + "}";
      Compilation made = Compilation.ofTests(Map.of("ATest.java", source), Map.of());
      assertEquals(List.of(), made.errors());
      return ConfinedJunit.refusalOf(made.classes().values());
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  /** On a copy that is not confined itself, which must make no difference. */
  private List<Verdict> verdictsOn(String... bodies) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    files.put(
        "assignment.txt", "format: 1\nid: 12345678\ntitle: T\nlesson: console".getBytes(UTF_8));
    files.put("starter/src/main/java/Main.java", MAIN.getBytes(UTF_8));
    for (int i = 0; i < bodies.length; i++) {
      String source = "class N%dCheck { @Test void a() throws Exception { %s } }";
      files.put(
          "checks/N" + i + "Check.java",
          (IMPORTS + source.formatted(i, bodies[i])).getBytes(UTF_8));
    }
    Assignment assignment = AssignmentReader.read(files);
    Path copy = folder.resolve("copy");
    Copy.write(assignment, assignment.starter(), Track.locate(), copy);
    CheckSuite suite = CheckSuite.of(assignment, Copy.baseOf(assignment, Track.locate()));
    return new CheckRunner(suite, false).run(Lesson.copyAt(copy).game(), suite.all());
  }
}
