package arcade.marking.evidence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.handin.Student;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignLineTest {
  private static final String ENEMY =
      "abstract class Enemy { int x; abstract void move(); void hit(int by) { x--; }"
          + " private void hide() {} enum Mode { UP } }";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          | class Meteor extends Enemy { Meteor() {} void move() {} } | new class `Meteor` extends `Enemy`, and overrides `move`
          | class M extends Enemy { void hit() {} void hide() {} } | new class `M` extends `Enemy`
          | abstract class A extends Enemy {} class B extends A { void hit(final int n) {} } | new abstract class `A` extends `Enemy`; new class `B` extends `A`, and overrides `hit`
          | class R<T extends Enemy> implements java.lang.Runnable { @Override public void run() {} } | new class `R` implements `Runnable`, and overrides `run`
          | interface Shiny { void shine(); default void dim() { int a; } } | new interface `Shiny`, with 2 methods
          | enum Size { BIG(2), SMALL(1); Size(int n) {} } record Hit(int x) {} | new enum `Size`; new record `Hit`
          | class P { int[] a = {1, 2}, b; Map<A, B> c = new HashMap<A, B>(); static { go(); } } | new class `P`, with 3 fields
          | class P { enum Mode { ON } } | new class `P`; new enum `Mode`
          | class A extends B { void f() {} } class B extends B {} | new class `A` extends `B`; new class `B` extends `B`
          int x; | int x, y; void grow() {} | `Enemy` has a new method `grow`, and a new field `y`
          int x; | int x; Enemy(int x) {} public String toString() { return "class A {"; } | `Enemy` now overrides `toString`; `Enemy` has a new constructor
          class Enemy | class Enemy implements Cloneable | `Enemy` now implements `Cloneable`
          UP | UP, DOWN | `Enemy.Mode` has a new member `DOWN`
          enum Mode { UP } | ~~ | `Enemy.Mode` has gone
          x--; | x -= by; | no new class, method or field; changes `Enemy.hit`
          x--; | go(new Runnable() { public void run() {} }); | `Enemy` has new code in an anonymous class
          x--; | /* class B {} */ x --; | no change to the starter's code
          x--; | x-- | no new class, method or field; changes `Enemy.java`
          x--; | this.x--; | no new class, method or field; changes `Enemy.java`
          abstract class | import java.util.List; abstract class | no new class, method or field; changes `Enemy.java`
          x--; | if (x > 0) { x--; | design not known, as the braces do not pair up
          """)
  void saysWhatIsNew(String old, String text, String line) {
    String design = designOf(old == null ? ENEMY + text : ENEMY.replace(old, text));
    assertEquals(line, design);
  }

  @Test
  void staysALineHoweverMuchWasWritten() {
    String classes =
        IntStream.range(0, 3000)
            .mapToObj(i -> "class C" + i + "x".repeat(200) + " extends Enemy { void move() {} }")
            .collect(Collectors.joining());
    String line = designOf(ENEMY + classes);
    assertTrue(line.length() < 250 && line.endsWith("; and 2998 more changes"), line);
  }

  @Test
  void anyTextHasALine() {
    String[] words =
        "class enum record A b ( ) { } { } ; , = < > @ . this if else for case : -> default [ ] \" /* 1 extends import"
            .split(" ");
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      String text =
          random
              .ints(random.nextInt(25), 0, words.length)
              .mapToObj(it -> words[it])
              .collect(Collectors.joining(" "));
      assertTrue(designOf(ENEMY + text).length() > 5, text);
    }
  }

  private static String designOf(String text) {
    ClassEvidence evidence = new ClassEvidence(new KnownCode());
    Student ana = new Student("Ana", "");
    evidence.add(
        ana, new SubmittedCode(Map.of("Enemy.java", ENEMY), Map.of("Enemy.java", text), ""));
    return evidence.of(ana).design();
  }
}
