package arcade.track.compile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import arcade.help.diagram.ClassDiagram;
import arcade.help.diagram.ClassInfo;
import arcade.help.names.MemberSuggestion;
import arcade.help.names.NameDescription;
import arcade.help.names.NameIndex;
import arcade.help.names.Occurrence;
import arcade.help.names.RenameRefused;
import arcade.help.names.Renaming;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import arcade.track.Track;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameIndexTest {
  private static final String ENEMIES =
      """
      import java.util.*;
      /** Something to shoot. */
      abstract class Enemy extends processing.core.PApplet {
        static final int MOST = 3;
        /**
         * Moves it {@code by} pixels.
         *
         * @param by how far
         */
        abstract void move(double by);
        Enemy(int lives) {}
        Enemy() { this(1); }
        public void draw() { var all = new HashMap<String, Enemy>(); all.clear(); rect(1, 2); }
      }
      class Alien extends Enemy { Spot spot; void move(double step) { move(spot.x()); new Alien(); } }
      record Spot(int x) {}
      """;

  @TestFactory
  Stream<DynamicTest> renamingIsRightOrRefused() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("renamings.txt")) {
      String cases = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return Stream.of(cases.split("(?m)^== "))
          .skip(1)
          .map(it -> it.split("\n", 2))
          .map(it -> dynamicTest(it[0], () -> check(it[0].split(" \\| "), it[1])));
    }
  }

  private static void check(String[] heading, String code) throws RenameRefused {
    Map<String, String> marked = new TreeMap<>();
    for (String file : ("game/A.java\n" + code).split("(?m)^-- ")) {
      String[] parts = file.split("\n", 2);
      marked.put(parts[0], (parts[0].startsWith("game/") ? "package game; " : "") + parts[1]);
    }
    Map<String, String> before = new TreeMap<>();
    marked.forEach((file, text) -> before.put(file, text.replaceAll("[#^]|«.*»", "")));
    String asked =
        marked.keySet().stream().filter(it -> marked.get(it).contains("^")).findAny().orElseThrow();
    NameIndex index = indexOf(before);
    int position = marked.get(asked).replace("#", "").indexOf('^');
    Element element = index.at(asked, position).orElseThrow().element();
    if (heading.length > 2) {
      String reason =
          assertThrows(RenameRefused.class, () -> rename(index, element, heading[1])).getMessage();
      assertTrue(reason.contains(heading[2]), reason);
      return;
    }
    Map<String, String> expected = new TreeMap<>();
    marked.forEach(
        (file, text) ->
            expected.put(
                file,
                text.replaceAll("#\\p{L}+", heading[1])
                    .replaceAll("[«»^]", "")
                    .replace("\\n", "\n")));
    Renaming.Renamed renamed = rename(index, element, heading[1]);
    before.putAll(renamed.texts());
    assertEquals(expected, before);
    boolean isMoved = marked.get("game/A.java").matches("(?s).*(class|enum|record) \\^?#A.*");
    assertEquals(
        isMoved ? Map.of("game/A.java", "game/" + heading[1] + ".java") : Map.of(),
        renamed.moves());
  }

  @Test
  void aNameIsDescribed() {
    assertDescribed("Enemy>", "class Enemy extends PApplet", "A class", "Something to shoot.");
    assertDescribed("MOST", "int MOST", "A constant of Enemy", "");
    assertDescribed("all.", "HashMap<String, Enemy> all", "A local variable", "");
    assertDescribed("this(", "Enemy(int lives)", "A constructor of Enemy", "Something to shoot.");
    assertDescribed(
        "move(spot", "void move(double step)", "A method of Alien", "Moves it by pixels.");
    assertDescribed("draw", "void draw()", "A method of Enemy, which overrides PApplet’s", "");
    assertEquals("processing.core.PApplet.draw()", describe("draw").fullName());
    assertEquals("processing.core.PApplet.rect()", describe("rect").fullName());
  }

  @Test
  void definitionsAndUsesAreFound() {
    NameIndex index = indexOf(Map.of("Enemy.java", ENEMIES));
    Map.of(
            "move(spot",
            "move(double step",
            "x()",
            "x) {}",
            "Alien()",
            "Alien ext",
            "this(",
            "Enemy(int")
        .forEach(
            (use, definition) ->
                assertEquals(
                    ENEMIES.indexOf(definition),
                    index.definitionOf(elementAt(index, use)).orElseThrow().start()));
    assertTrue(index.definitionOf(elementAt(index, "clear")).isEmpty());
    assertEquals(
        Stream.of("move(double by", "move(double step", "move(spot").map(ENEMIES::indexOf).toList(),
        index.usesOf(elementAt(index, "move(spot")).stream().map(Occurrence::start).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "all.get(0).^ int next = 1; | spot: Spot, move(double step): void",
        "var a = new Alien(); a.spot.^ | x(): int",
        "all.forEach(a -> a.spot.^); | x(): int",
        "all.stream().map(a -> a.spot.^).count(); | x(): int",
        "all.stream().map(a -> a.spot).findAny().get().^ } } | x(): int",
        "if (all instanceof Spot s && s.^) {} | x(): int",
        "some.get(0).^ | x(): int",
        "new Spot[1].^ | length: int",
        "(this).^ | secret: int, f(List<Alien> all, List<? extends Spot> some): void",
        "Enemy.^ | MOST: int",
        "missing.^ | ''"
      })
  void membersAreSuggested(String code, String expected) {
    String text =
        ENEMIES
            + "class Game { private int secret; void f(List<Alien> all, List<? extends Spot> some) {"
            + (code + "} }");
    NameIndex index = indexOf(Map.of("Enemy.java", text.replace("^", "unknown()")));
    Stream<String> nearest =
        MemberSuggestion.at(index, "Enemy.java", text.indexOf('^')).stream()
            .filter(it -> it.rank() == 0 && !it.name().matches("equals|hashCode|toString"))
            .map(
                it ->
                    it.name()
                        + (it.parameters() == null ? "" : "(" + it.parameters() + ")")
                        + ": "
                        + it.type());
    assertEquals(expected, String.join(", ", nearest.toList()));
  }

  @Test
  void everyNameInALessonHasAMeaning() throws IOException {
    Map<String, String> texts = Track.locate().resolve("6").texts();
    NameIndex index = indexOf(texts);
    List<String> missed = new ArrayList<>();
    texts.forEach(
        (file, text) -> {
          for (Token token : new SourceText(file, text).tokens()) {
            boolean isName =
                token.isName() && !token.is("record", "var", "yield", "sealed", "permits");
            if (isName && index.at(file, token.start()).isEmpty()) {
              missed.add(file + ":" + token.line() + " " + token.text());
            }
          }
        });
    assertEquals(List.of(), missed);
  }

  /** With -Dtypos=1000 it tries more. */
  @Test
  void brokenCodeStillHasNamesAndADiagram() throws IOException {
    Random random = new Random(24);
    Map<String, String> lesson = Track.locate().resolve("3").texts();
    for (int i = 0; i < Integer.getInteger("typos", 12); i++) {
      String file = List.copyOf(lesson.keySet()).get(random.nextInt(lesson.size()));
      SourceText source = new SourceText(file, lesson.get(file));
      Token token = source.token(random.nextInt(source.tokens().size()));
      String typo = source.token(random.nextInt(2 * source.tokens().size())).text();
      Map<String, String> broken = new TreeMap<>(lesson);
      broken.put(file, source.with(token.start(), token.end(), typo).text);
      NameIndex index = indexOf(broken);
      for (Token it : source.tokens()) {
        index.at(file, it.start()).ifPresent(found -> NameDescription.of(index, found.element()));
      }
      String diagram = ClassDiagram.of(ClassInfo.of(index.code), List.of());
      assertTrue(diagram.contains("<b>Cannon</b>") || file.endsWith("Cannon.java"), diagram);
    }
  }

  private static void assertDescribed(String at, String declaration, String kind, String comment) {
    NameDescription found = describe(at);
    assertEquals(
        List.of(declaration, kind, comment),
        List.of(found.declaration(), found.kind(), found.comment()));
  }

  private static NameDescription describe(String at) {
    NameIndex index = indexOf(Map.of("Enemy.java", ENEMIES));
    return NameDescription.of(index, elementAt(index, at));
  }

  private static Element elementAt(NameIndex index, String code) {
    return index.at("Enemy.java", ENEMIES.indexOf(code)).orElseThrow().element();
  }

  private static Renaming.Renamed rename(NameIndex index, Element element, String name)
      throws RenameRefused {
    return new Renaming(index, element).to(name, NameIndexTest::indexOf);
  }

  private static NameIndex indexOf(Map<String, String> sources) {
    try {
      return Compilation.namesIn(sources);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
