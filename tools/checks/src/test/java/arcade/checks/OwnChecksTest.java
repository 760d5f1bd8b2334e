package arcade.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Exercises;
import arcade.track.Track;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistake in a teacher's check is found before any student is marked by it. */
class OwnChecksTest {
  private static final Exercises EXERCISES = new Exercises(Track.locate().resolve("3").lesson());

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          checks | @Test void a() { int x = 1 }                          | A.java:2
          checks | @Test void a() { new Plya(1); }                       | Plya
          game   | @Test void a() { new Comet(); new Play(1).stepp(); }  | stepp
          game   | @Test void a() { new Comet(); assertEqual(1, 1); }    | assertEqual
          game   | @Test void a() { new Comet(); int x = "one"; }        | incompatible types
          checks | @Test void a() {} @Test private void b() {}           | private
          checks | @Test void a() {} @Test static void b() {}            | static
          checks | @Test void a() {} @Test boolean b() { return false; } | void
          checks | @Test void a() {} class B { @Test void b() {} }       | @Nested
          checks | @Test void a() {} } class B { @Test void b() {}       | name of its file
          checks | /* @Test */ void a() {}                               | holds no
          """)
  void mistakeIsRefused(String inPackage, String members, String phrase) {
    String message =
        assertThrows(TrackException.class, () -> examiner(inPackage, members)).getMessage();
    assertTrue(message.contains(phrase), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Comet comet = new Comet(Comet.SPEED); comet.fly();",
        "new Box(1).grow(Game.NEW_LIMIT);",
        "new Comet() { @Override void fly() { speed++; } };"
      })
  void whatStudentsAreToWriteMayBeNamed(String code) throws IOException {
    assertEquals(1, examiner("game", "@Test void a() { " + code + " }").checks().all().size());
  }

  @Test
  void fileWithNoTestIsAHelper() throws IOException {
    Files.writeString(folder.resolve("B.java"), "package checks; /** Has no @Test. */ class B {}");
    List<CheckSuite.Check> all = examiner("checks", "@Test void a() { new B(); }").checks().all();
    assertEquals(List.of("A"), all.stream().map(CheckSuite.Check::title).toList());
  }

  private CheckRunner examiner(String inPackage, String members) throws IOException {
    Files.writeString(
        folder.resolve("A.java"),
        "package %s; import arcade.check.Play; import org.junit.jupiter.api.Test; class A {%n%s }"
            .formatted(inPackage, members));
    return new CheckRunner(CheckSuite.in(folder, EXERCISES), false);
  }
}
