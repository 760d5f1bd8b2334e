package arcade.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.practice.PracticeTask;
import arcade.practice.PracticeTasks;
import arcade.track.Track;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The real marking.html?progress, given files whose verdicts are forged. */
@Tag("browser")
class ClassProgressTest {
  private static final Track TRACK = Track.locate();
  private static final Path SITE = TRACK.root().resolve("docs/target/site");
  private static final String TASK = "score-kept-private";
  private static final String MARKUP = "// <img src=x onerror=alert(1)>\n";

  @TempDir Path inbox;
  private final List<String> files = new ArrayList<>();
  private String drill;

  @Test
  void everyAnswerIsJudgedAgain() throws IOException {
    handInClass();
    try (Chromium browser = new Chromium()) {
      browser.screen(1366, 650, false);
      browser.driver().executeCdpCommand("Browser.setDownloadBehavior", Map.of("behavior", "deny"));
      browser.driver().get(SITE.toUri() + "marking.html?progress");
      browser.find("input[type=file]").sendKeys(String.join("\n", files));
      browser.await("document.querySelector('#progress-grid button, .banner')");
      browser.await("document.querySelector('#stop-checking').hidden");
      assertEquals(
          List.of(
              "=Ana, No cheating: tried, not right",
              "Bo, No cheating: done",
              "Cy, No cheating: done after the solution was shown",
              "Di, No cheating: not begun",
              "Ed, No cheating: cannot be judged here",
              "Flo, No cheating: done",
              "Gus, No cheating: tried, not right"),
          labelsOf(browser, "[title*='No cheating']"));
      assertEquals(
          List.of("=Ana: tried, not right", "Bo: done"),
          labelsOf(browser, "[title*=', Drill']:not([data-state=untouched])").stream()
              .map(it -> it.replaceFirst(", Drill \\d", ""))
              .toList());
      assertHas(browser, "#obstacles li", "Stops 2 of the 5", "Commonest verdict (2)", "private");
      assertHas(browser, "#progress-grid", "A newer book made", "answers in this file are damaged");

      browser.find("[title^='=Ana, No cheating']").click();
      browser.await("document.querySelector('dialog[open]')");
      assertHas(
          browser, "dialog", MARKUP.strip(), "a verdict of passed", "the window is still open");
      assertEquals(List.of(), browser.axeViolations());
      browser.find("dialog button").sendKeys(Keys.ESCAPE);

      browser.run(
          "const make = URL.createObjectURL; URL.createObjectURL = it => make(it.type === 'text/csv' ? window.csv = it : it)");
      browser.find("#download-progress").click();
      browser.await("window.csv");
      String csv = browser.run("return csv.text()").toString();
      assertTrue(csv.contains("\n'=Ana,0,0,") && csv.contains("\nBo,1,1,"), csv);
      assertEquals(
          0L,
          browser.run(
              "return indexedDB.databases().then(it => it.length + localStorage.length + sessionStorage.length)"));
      assertEquals(List.of(), browser.errors());
    }
  }

  private void handInClass() throws IOException {
    PracticeTask task = PracticeTasks.read(TRACK, PracticeTasks.files(TRACK).get(TASK));
    String wrong = task.wrongs().get(0).text();
    String printed = findDrill();
    handIn("=Ana", "1", 1, answer(MARKUP + wrong, "passed", 0), answer("no", "passed", 0));
    handIn("Bo", "1", 1, answer(task.solution(), "failed", 0), answer(printed, "failed", 0));
    handIn("Cy", "1", 1, answer(task.solution(), "", 3), List.of());
    handIn("Di", "1", 1, answer(task.starter(), "passed", 0), List.of());
    handIn("Ed", "1", 1, answer(task.solution() + " ".repeat(100_000), "passed", 0), List.of());
    List<Answer> flos = new ArrayList<>(answer(task.solution(), "passed", 0));
    handIn("Flo", "1", 1, flos, List.of());
    flos.addAll(answer("class Score {", "failed", 0));
    handIn("Flo", "2", 1, flos, List.of());
    handIn("Gus", "1", 1, answer(wrong, "", 0), List.of());
    handIn("Hal", "1", 2, List.of(), List.of());
    handIn("Ivy", "1", 1, answer(wrong, "right", 0), List.of());
  }

  /** Chooses a drill of the task's chapter, and returns what it prints. */
  private String findDrill() throws IOException {
    String script = Files.readString(SITE.resolve("workbench/outline.js"));
    String json = script.substring(script.indexOf('{'), script.lastIndexOf('}') + 1);
    JsonObject drills = JsonParser.parseString(json).getAsJsonObject().getAsJsonObject("drills");
    String chapter = Files.readString(SITE.resolve("lesson02-shooting-classes.html"));
    drill =
        drills.keySet().stream()
            .filter(chapter::contains)
            .filter(it -> drills.getAsJsonObject(it).get("kind").getAsString().equals("predict"))
            .findFirst()
            .orElseThrow();
    return drills.getAsJsonObject(drill).getAsJsonArray("right").get(0).getAsString();
  }

  private record Answer(
      String text,
      String verdict,
      int help,
      int failures,
      int changed,
      Map<String, Integer> history) {}

  /** It is later than those of the files before. */
  private List<Answer> answer(String text, String verdict, int help) {
    int time = files.size() + 1;
    return List.of(new Answer(text, verdict, help, 0, time, Map.of("visit" + time, 1)));
  }

  private void handIn(
      String student, String copy, int format, List<Answer> task, List<Answer> drilled)
      throws IOException {
    Map<String, List<Answer>> items = Map.of("task/" + TASK, task, drill, drilled);
    Map<String, Object> index =
        Map.of("format", format, "student", student, "projects", List.of(), "items", items);
    Path file = inbox.resolve("all-my-work - %s (%s).zip".formatted(student, copy));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("java-arcade-work.json"));
      zip.write(new Gson().toJson(index).getBytes(UTF_8));
    }
    files.add(file.toString());
  }

  private static List<String> labelsOf(Chromium browser, String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(it => it.ariaLabel)";
    return ((List<?>) browser.run(script, "#progress-grid button" + selector))
        .stream().map(Object::toString).toList();
  }

  private static void assertHas(Chromium browser, String selector, String... pieces) {
    String text = browser.find(selector).getDomProperty("textContent");
    for (String piece : pieces) {
      assertTrue(text.contains(piece), text);
    }
  }
}
