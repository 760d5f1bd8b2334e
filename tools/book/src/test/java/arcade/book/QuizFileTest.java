package arcade.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.book.quiz.QuizFile;
import arcade.book.quiz.QuizQuestion;
import arcade.book.quiz.QuizQuestion.Proved;
import arcade.book.run.SnippetRunner;
import arcade.book.site.BookException;
import arcade.book.site.Site;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an author writes for the quiz, and what the build says of a question that is unsound. */
class QuizFileTest {
  private static SmallBookTrack track;
  private static Site site;

  @BeforeAll
  static void makeTrack(@TempDir Path root) throws IOException {
    track = new SmallBookTrack(root);
    site = new Site(new Track(root), root.resolve("docs/target"));
    track.write("docs/src/asciidoc/notes.adoc", "= Notes\n\n[.sitting]\n== Sums\n");
    track.write("docs/src/quiz/names.txt", "crab|moth|robot\n");
  }

  private static Proved prove(String vary, String code, String reason) throws IOException {
    track.write(
        "docs/src/quiz/notes.md",
        "## Sums\n\n### sum\n\nVary: %s\n\n```java\n%s\n```\n\n%s\n".formatted(vary, code, reason));
    QuizQuestion question = QuizFile.read(site, "notes").get(0).questions().get(0);
    return question.prove(SnippetRunner.run(site, question.pieces().toList()));
  }

  @Test
  void codeAndProseChangeTogetherAndOnlyInWholeValuesAndNouns() throws IOException {
    Proved proved =
        prove(
            "3|4|5 4|3|9",
            "int CRAB_X = 3, myCrabs = 4, scrabble = 30;\nSystem.out.println(CRAB_X * 3.5 < 14);\n"
                + "System.out.println(myCrabs + scrabble);",
            "A crab is at 3.");
    assertEquals(
        "What does this print? int MOTH_X = 4, myMoths = 3, scrabble = 30;"
            + " System.out.println(MOTH_X * 3.5 < 14); System.out.println(myMoths + scrabble);",
        Jsoup.parse(proved.sheets().get(1)).text().replace('\n', ' '));
    assertEquals("false\n33 A moth is at 4.", Jsoup.parse(proved.keys().get(1)).text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          3|4   # int crab = 3;                                               # as three values
          7|8|9 # int crab = 3;                                               # does not have
          3|4|5 # System.out.println(3);                                      # Use a noun
          3|4|5 # int crab = 3; System.out.println(crab / 0);                 # crash
          3|4|5 # int crab = 3; System.out.println(crab / 2);                 # same answer
          3|4|5 # int crab = 3; while (crab > 0) System.out.println(crab--);  # equally hard
          3|4|5 # int crab = 3; // should be: int crab = +3;~System.out.println(crab); # no difference
          3|4|5 # int crab = 3;~crab++; // move~crab--; // move~crab *= 1; // move~System.out.println(crab); # only one order
          3|4|5 # +int crab() { return 3; }~~System.out.println(crab()); // prints # not all be the same
          """)
  void unsoundQuestionIsRefused(String vary, String code, String cure) {
    String message =
        assertThrows(BookException.class, () -> prove(vary, code.replace('~', '\n'), "Why."))
            .getMessage();
    assertTrue(message.startsWith("The question sum: ") && message.contains(cure), message);
  }

  @Test
  void headingsMustBeTheSittings() throws IOException {
    track.write("docs/src/quiz/notes.md", "## Old title\n");
    String message =
        assertThrows(BookException.class, () -> QuizFile.read(site, "notes")).getMessage();
    assertTrue(message.endsWith("each sitting: [Sums]."), message);
  }
}
