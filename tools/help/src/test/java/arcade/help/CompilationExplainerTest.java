package arcade.help;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.help.semantics.SemanticMistake;
import arcade.help.syntax.SyntaxMistake;
import arcade.help.warnings.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CompilationExplainerTest {
  private static final Map<Map<String, String>, List<CompilerMessage>> SAID = new HashMap<>();

  @ParameterizedTest
  @MethodSource("arcade.help.Mistakes#cases")
  void oneMistakeGetsOneMessageOnItsLineWithItsCure(String row) {
    List<CompilerMessage> notes = notesOn(row);
    String cure = row.substring(row.lastIndexOf(" |") + 2).strip();
    String said =
        row + "\n" + String.join("\n", notes.stream().map(CompilerMessage::text).toList()) + "\n";
    assertEquals(cure.isEmpty() ? 0 : 1, notes.size(), said);
    for (CompilerMessage note : notes) {
      assertTrue(note.help().contains(cure), said);
      String text = Mistakes.sketchOf(row);
      assertEquals(text.substring(0, text.indexOf('§') + 1).lines().count(), note.line(), said);
    }
  }

  /** The book is made from the tables, so this holds the book to what is really said. */
  @Test
  void everyRowOfTheTablesIsSaidAndItsHeadingIsJavasWords() throws IOException {
    List<CompilerMessage> all =
        Mistakes.cases().stream().flatMap(row -> notesOn(row).stream()).toList();
    List<String> unproven = new ArrayList<>();
    for (HelpTopic topic :
        Stream.of(SyntaxMistake.values(), SemanticMistake.values(), Warning.values())
            .<HelpTopic>flatMap(Stream::of)
            .toList()) {
      String words =
          Stream.of(topic.advice().text().split("«.*?»|`"))
              .max(Comparator.comparingInt(String::length))
              .orElseThrow()
              .strip();
      List<String> signs = topic.advice().javaMessages();
      boolean headed =
          signs.isEmpty()
              || Runtime.version().feature() > 17
              || all.stream().anyMatch(it -> it.words().contains(signs.get(0)));
      if (!headed || all.stream().noneMatch(it -> it.help().contains(words))) {
        unproven.add(topic.toString());
      }
    }
    assertEquals(
        List.of("NO_SKETCH", "NO_MAIN"), unproven, "Only a host knows where a game starts.");
  }

  @Test
  void separateMistakesComeInLineOrder() {
    assertEquals(List.of(13, 14, 16), linesOf("draw | x = 1~y = 2~x = 3;~text(\"a\" x, 1, 2); |"));
    // Javac finds the mistake in the field first.
    assertEquals(List.of(14, 15), linesOf("class | void f() { jump(); }~Meteor m; |"));
    assertEquals(List.of(15, 18), linesOf("class | void f() {~  x = 1;~~void g() {~  y = 1~} |"));
  }

  @Test
  void aFileWithNoPackageIsBlamedAndNotTheFilesThatUseIt() {
    List<CompilerMessage> notes =
        TestCompilation.notesOn(
            Map.of(
                "game/A.java",
                "package game; class A { B b; }",
                "game/B.java",
                "class B extends A {}"));
    assertEquals(
        List.of("game/B.java:1: error: cannot find symbol"),
        notes.stream().map(CompilerMessage::heading).toList());
  }

  @Test
  void aClassThatATaskNeedsIsFoundInsideAnother() {
    String check = CaseMisfit.heading("") + "\nclass PracticeCheck { Object o = new Laser(); }\n";
    List<CompilerMessage> notes =
        TestCompilation.notesOn(
            Map.of(
                "PracticeCheck.java", check, "Weapon.java", "interface Weapon { class Laser {} }"));
    String help = notes.get(0).help();
    assertTrue(
        help.endsWith("`Laser` is inside `Weapon`. Move it below the last `}` of `Weapon`."), help);
  }

  @Test
  void anErrorInAnAssignmentsCheckSaysWhatTheCodeLacksAndQuotesNoLine() {
    Map.of(
            "new Dog()", "Your code has no `Dog` yet. Write it with just that name.",
            "new Cat().purr(7)", "`Cat` has no method called `purr` yet.")
        .forEach(
            (call, advice) -> {
              String check = "package game; class Task01Check { Object o = " + call + "; }";
              String file = CaseMisfit.ASSIGNMENT_FOLDER + "game/Task01Check.java";
              List<CompilerMessage> notes =
                  TestCompilation.notesOn(
                      Map.of(file, check, "game/Cat.java", "package game; class Cat {}"));
              assertEquals(advice + " Spelling and capitals count.", notes.get(0).help());
            });
  }

  @Test
  void theFirstErrorIsShownInFullWithTabsAndWindowsLineEnds() {
    String text =
        "package game; class A {\r\n\tvoid f(int lives) {\r\n\t\tif (lives = 0) {}\r\n\t\tlivs++;\r\n\t}\r\n}";
    assertEquals(
        """
        A.java:3: error: incompatible types: int cannot be converted to boolean
        \t\tif (lives = 0) {}
        \t\t          ^
        Help: One = stores a value, and two compare. Did you mean  if (lives == 0) {}  ?

        After that:
        A.java:4: error: cannot find symbol
        Help: Java knows no livs here. Did you mean lives?

        The game did not compile: 2 errors. Mend the first one first.""",
        CompilerReport.ofErrors(TestCompilation.notesOn(Map.of("A.java", text))).text());
  }

  private static List<Integer> linesOf(String row) {
    return notesOn(row).stream().map(CompilerMessage::line).toList();
  }

  private static List<CompilerMessage> notesOn(String row) {
    return SAID.computeIfAbsent(Mistakes.sourcesOf(row), TestCompilation::notesOn);
  }
}
