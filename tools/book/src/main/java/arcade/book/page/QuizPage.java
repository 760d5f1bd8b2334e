package arcade.book.page;

import arcade.book.quiz.QuizFile;
import arcade.book.quiz.QuizFile.QuizSitting;
import arcade.book.quiz.QuizQuestion;
import arcade.book.quiz.QuizQuestion.Proved;
import arcade.book.run.SnippetRunner;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.Site;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The page that prints a quiz, and the script that holds every question, run and laid out. */
final class QuizPage {
  private static final String BODY =
      """
      <link rel='stylesheet' href='theme/quiz.css'>
      <p>Choose sittings, and print two versions of a sheet, and their key. Both ask the same
      questions with other names and numbers, and every answer comes from running the code.
      Bookmark the address to <a href='reference-quiz.html'>print the same quiz again</a>.</p>
      <noscript><p>This page needs JavaScript to make a quiz.</p></noscript>
      <form id='quiz-form'>
      <div id='quiz-sittings'></div>
      <div class='controls'>
      <label>Questions <input id='quiz-length' type='number' min='1' max='40' required></label>
      <button id='quiz-other' type='button'>Other questions</button>
      <button id='quiz-restore' type='button' hidden></button>
      </div>
      <div class='controls'>
      <span role='radiogroup' aria-label='Show'>Show
      <label><input type='radio' name='show' value='a'> Sheet A</label>
      <label><input type='radio' name='show' value='b'> Sheet B</label>
      <label><input type='radio' name='show' value='key'> Key</label>
      </span>
      <button id='quiz-print' type='button'>Print</button>
      </div>
      <p id='quiz-summary' role='status'></p>
      </form>
      <div id='quiz-paper'></div>
      <script src='theme/quiz-questions.js' defer></script>
      <script src='theme/quiz.js' defer></script>
      """;

  /**
   * A sitting as the script gets it.
   *
   * @param id its name in the page's address, such as 01.3 or quest-strings.1
   */
  private record ProvedSitting(String id, String chapter, String title, List<Proved> questions) {}

  private final Site site;
  private final Map<String, String> outputs;
  private final Set<String> names = new HashSet<>();

  private QuizPage(Site site, Map<String, String> outputs) {
    this.site = site;
    this.outputs = outputs;
  }

  static Markup of(Site site, List<SitePage> pages) throws IOException {
    Map<SitePage, List<QuizSitting>> chapters = new LinkedHashMap<>();
    pages.forEach(page -> chapters.put(page, QuizFile.read(site, page.name())));
    List<String> pieces =
        chapters.values().stream()
            .flatMap(List::stream)
            .flatMap(sitting -> sitting.questions().stream())
            .flatMap(QuizQuestion::pieces)
            .toList();
    new QuizPage(site, SnippetRunner.run(site, pieces)).writeScript(chapters);
    return new Markup(BODY);
  }

  private void writeScript(Map<SitePage, List<QuizSitting>> chapters) throws IOException {
    List<ProvedSitting> all = new ArrayList<>();
    chapters.forEach(
        (page, sittings) -> {
          for (int number = 1; number <= sittings.size(); number++) {
            QuizSitting sitting = sittings.get(number - 1);
            boolean isQuest = !page.isInOrder();
            all.add(
                new ProvedSitting(
                    (page.isNumbered() ? page.number() : page.name()) + "." + number,
                    isQuest ? "Side quests" : page.fullTitle(),
                    isQuest ? page.title() : number + ". " + sitting.title(),
                    prove(page, sitting)));
          }
        });
    String json = new GsonBuilder().disableHtmlEscaping().create().toJson(all);
    site.write("theme/quiz-questions.js", "window.arcadeQuiz = " + json + ";\n");
  }

  /** Notes a fault for each question that is unsound, so that one build finds them all. */
  private List<Proved> prove(SitePage page, QuizSitting sitting) {
    String file = "docs/src/quiz/" + page.name() + ".md";
    List<Proved> proved = new ArrayList<>();
    for (QuizQuestion question : sitting.questions()) {
      try {
        Proved one = question.prove(outputs);
        proved.add(one);
        if (!names.add(one.name())) {
          site.fault(file, "Two questions are called " + one.name() + ".");
        }
      } catch (BookException wrong) {
        site.fault(file, wrong.getMessage());
      }
    }
    return proved;
  }
}
