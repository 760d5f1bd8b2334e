package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.book.quiz.QuizQuestion.Proved;
import arcade.book.run.CapturedOutput;
import arcade.practice.PracticeTasks;
import arcade.track.Track;
import arcade.track.compile.Javac;
import arcade.track.files.Folders;
import arcade.track.files.Jars;
import com.google.gson.Gson;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real quiz's questions, as a student and a teacher read them on paper. */
class QuizAnswersTest {
  private static final Track TRACK = Track.locate();
  private static final Path SITE = TRACK.root().resolve("docs/target/site");

  private record ListedSitting(String id, List<Proved> questions) {}

  private static List<ListedSitting> sittings;
  private static List<Proved> questions;

  /** What the paper says that each piece of code prints. */
  private final Map<String, String> claims = new LinkedHashMap<>();

  @BeforeAll
  static void read() throws IOException {
    String script = Files.readString(SITE.resolve("theme/quiz-questions.js"));
    String json = script.substring(script.indexOf('['), script.lastIndexOf(';'));
    sittings = List.of(new Gson().fromJson(json, ListedSitting[].class));
    questions = sittings.stream().flatMap(it -> it.questions().stream()).toList();
  }

  @Test
  void everySittingHasEnoughForAShortQuiz() throws IOException {
    long inBook = 0;
    for (Path page : Folders.files(TRACK.root().resolve("docs/src/asciidoc")).values()) {
      inBook += Files.readAllLines(page).stream().filter("[.sitting]"::equals).count();
    }
    assertEquals(inBook, sittings.size());
    for (ListedSitting sitting : sittings) {
      long tasks = sitting.questions().stream().filter(Proved::isTask).count();
      assertTrue(tasks >= 2 && sitting.questions().size() - tasks >= 4, sitting.id());
    }
  }

  @Test
  void variantsDifferAndUseNamesThatNoDrillOrTaskOfTheBookHas() throws IOException {
    List<String> rows = Files.readAllLines(TRACK.root().resolve("docs/src/quiz/names.txt"));
    Pattern noun = Pattern.compile("(?i)" + String.join("|", rows));
    for (Proved question : questions) {
      assertEquals(3, Set.copyOf(question.sheets()).size(), question.name());
      assertEquals(3, Set.copyOf(question.keys()).size(), question.name());
      question.sheets().forEach(it -> assertTrue(noun.matcher(it).find(), it));
    }
    List<String> code = new ArrayList<>();
    PracticeTasks.read(TRACK).forEach(task -> code.add(task.solution()));
    for (Path page : Folders.files(TRACK.root().resolve("docs/target/fragments")).values()) {
      code.addAll(Jsoup.parse(page).select(".drill pre").eachText());
    }
    Pattern whole = Pattern.compile("(?i)\\b(" + noun + ")s?\\b");
    code.forEach(it -> assertFalse(whole.matcher(it).find(), it));
  }

  /** It shares nothing with the build's run but javac: all the code is inside one class. */
  @Test
  void everyAnswerIsWhatTheCodeOnTheSheetDoes(@TempDir Path folder) throws Exception {
    for (Proved question : questions) {
      for (int variant = 0; variant < question.sheets().size(); variant++) {
        noteClaims(parse(question.sheets().get(variant)), parse(question.keys().get(variant)));
      }
    }
    assertTrue(claims.size() >= 3 * questions.size());
    Path jar = Files.createFile(folder.resolve("quiz.jar"));
    var source = Javac.source(Path.of("All.java"), programOf(List.copyOf(claims.keySet())));
    assertEquals(List.of(), new Javac(List.of()).compile(List.of(source), jar));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {Jars.url(jar)})) {
      int number = 0;
      for (Map.Entry<String, String> claim : claims.entrySet()) {
        assertEquals(claim.getValue(), run(loader.loadClass("All$Q" + number++)), claim.getKey());
      }
    }
  }

  private void noteClaims(Element sheet, Element key) {
    String code = sheet.expectFirst("pre").wholeText();
    String answer = key.expectFirst("pre").wholeText();
    List<String> shown = sheet.select(".gives").stream().map(Element::wholeText).toList();
    List<String> lines = new ArrayList<>(code.lines().toList());
    if (sheet.selectFirst(".room") != null) {
      noteTask(sheet, answer, key.select("pre").last().wholeText());
    } else if (shown.size() == 2) {
      lines.set(Integer.parseInt(key.expectFirst("b").text()) - 1, answer);
      claims.put(String.join("\n", lines), shown.get(0));
      claims.put(code, shown.get(1));
    } else if (shown.size() == 1) {
      List<String> labels = sheet.select("[data-label]").eachAttr("data-label");
      Iterator<String> letters = List.of(answer.split(" ")).iterator();
      claims.put(
          IntStream.range(0, lines.size())
              .map(it -> labels.get(it).isEmpty() ? it : labels.indexOf(letters.next()))
              .mapToObj(lines::get)
              .collect(Collectors.joining("\n")),
          shown.get(0));
    } else {
      claims.put(code, answer);
    }
  }

  private void noteTask(Element sheet, String model, String trials) {
    Element example = sheet.select("pre").last();
    assertTrue(trials.startsWith(example.wholeText()), trials);
    assertFalse(sheet.wholeText().contains(model), model);
    example.remove();
    String members =
        sheet.select("pre, .room").stream()
            .map(it -> it.hasClass("room") ? model : it.wholeText())
            .collect(Collectors.joining("\n"));
    String results =
        Pattern.compile("// prints (.*)")
            .matcher(trials)
            .results()
            .map(it -> it.group(1))
            .collect(Collectors.joining("\n"));
    claims.put(members + "\n\n" + trials, results);
  }

  private static String programOf(List<String> pieces) {
    StringBuilder all = new StringBuilder("import java.util.*; public class All {\n");
    for (int number = 0; number < pieces.size(); number++) {
      String piece = pieces.get(number);
      int last = piece.lastIndexOf("\n\n") + 1;
      all.append(
          "public static class Q%d {\n%s\npublic void start() {\n%s\n} }\n"
              .formatted(number, piece.substring(0, last), piece.substring(last)));
    }
    return all + "}";
  }

  private static String run(Class<?> piece) throws ReflectiveOperationException {
    try (CapturedOutput printed = new CapturedOutput()) {
      try {
        piece.getMethod("start").invoke(piece.getConstructor().newInstance());
      } catch (InvocationTargetException e) {
        System.out.println("crash: " + e.getCause().getClass().getSimpleName());
      }
      return printed.text();
    }
  }

  private static Element parse(String html) {
    return Jsoup.parseBodyFragment(html).body();
  }
}
