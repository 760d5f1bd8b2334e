package arcade.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.marking.HandInFixtures;
import arcade.marking.handin.AssignmentOpener;
import arcade.marking.handin.DiskNode;
import arcade.marking.handin.HandInOpenerTest;
import arcade.marking.handin.RosterTest;
import arcade.marking.results.GradebookTest;
import arcade.marking.results.MarkSheet;
import arcade.marking.results.MarkSheetTest;
import arcade.marking.results.Marks;
import arcade.marking.results.ReviewTest;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.workbench.marking.jdk.RegExpSamples;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the marking worker to the JVM. It runs the tests of tools/marking again, and gives each
 * one's classes, hand-ins and sheets to both. Nothing is compiled or checked here.
 */
@Tag("browser")
class MarkingWorkerTest {
  private static final Track TRACK = Track.locate();
  private static final Gson JSON = new Gson();

  private static Chromium browser;
  private static JvmMarking shooter;

  @TempDir Path scratch;

  @BeforeAll
  static void startWorker(@TempDir Path site) throws IOException {
    shooter = new JvmMarking(TRACK, "3");
    String script = MarkingWorkerFile.of(withLessonAb(MarkingWorkerFile.jsonOf(TRACK)));
    Files.writeString(site.resolve("worker.js"), "workerScript = " + JSON.toJson(script));
    Files.write(
        site.resolve("driver.js"),
        ClassFiles.resource("/arcade/workbench/marking-worker-driver.js"));
    browser = new Chromium();
    browser.open(
        Files.writeString(
            site.resolve("test.html"),
            "<meta charset=utf-8><script src=worker.js></script><script src=driver.js></script>"));
  }

  @AfterAll
  static void closeBrowser() {
    browser.close();
  }

  @Nested
  class Classes extends RosterTest {
    @AfterEach
    void pageFindsTheSame() throws IOException {
      assertSameClass(inbox);
      for (Path zip : Folders.list(elsewhere, ".*\\.zip")) {
        assertSameClass(zip);
        assertSameClass(elsewhere);
      }
    }
  }

  @Nested
  class HandIns extends HandInOpenerTest {
    /** The folder is one student's work, unless it holds only zips or several games. */
    @AfterEach
    void pageOpensTheSame() throws IOException {
      boolean isZipped = !Folders.list(elsewhere, ".*").isEmpty();
      Path folder = Files.createDirectory(scratch.resolve("class"));
      Files.createSymbolicLink(
          folder.resolve("Ana_1_assignsubmission_file"), isZipped ? elsewhere : inbox);
      assertSameClass(folder);
      if (!isZipped && Folders.list(inbox, ".*").size() > 1) {
        assertSameClass(inbox);
      }
    }
  }

  @Nested
  class Gradebooks extends GradebookTest {
    @Override
    protected void beforeFilling(
        Path file, MarkSheet marks, Optional<String> column, Optional<Integer> passMark)
        throws IOException {
      assertSameSheets(marks.text().getBytes(UTF_8), Files.readAllBytes(file), column, passMark);
    }
  }

  @Nested
  class MarksFiles extends MarkSheetTest {
    @AfterEach
    void pageReadsTheSame() throws IOException {
      assertSameMarksIn(folder);
    }
  }

  @Nested
  class Reviews extends ReviewTest {
    @AfterEach
    void pageReadsTheSame() throws IOException {
      assertSameMarksIn(folder);
    }
  }

  @Test
  void copiesOfEveryEditionWithSolutionsAndOddNamesAreTheSame() throws IOException {
    Program lesson = TRACK.resolve("3");
    Path folder = scratch.resolve("class");
    for (Exercise exercise : new Exercises(lesson.lesson()).all()) {
      for (String name : List.of("Zoë <b>", "李 😀 ")) {
        Map<String, byte[]> files = Copy.filesOf(lesson, "mine", List.of(exercise.solution()));
        zip(folder.resolve(name + exercise.slug() + ".zip"), files);
      }
    }
    for (Edition edition : Edition.allOf(lesson)) {
      for (Map.Entry<String, String> file : edition.sources().entrySet()) {
        HandInFixtures.file(
            folder.resolve("Ed " + edition.id() + "/" + file.getKey()), file.getValue());
      }
    }
    for (String word : List.of("03", "lesson01-ufo.2", "9", "1.9")) {
      HandInFixtures.file(folder.resolve("Cy " + word + "/pom.xml"), "<arcade.origin>" + word);
      HandInFixtures.file(folder.resolve("Cy " + word + "/Sketch.java"), "class Sketch {}");
    }
    Marks.sheet().write(folder.resolve("marks.csv"));
    assertSameClass(folder);
    assertSameClass(HandInFixtures.zipOf(folder, scratch.resolve("class.zip")));
  }

  @Test
  void workWithNoChecksIsTheSame() throws IOException {
    Path folder = scratch.resolve("class");
    HandInFixtures.file(
        folder.resolve("Ana/src/quiz/Main.java"), "package quiz; class Main { void main() {} }");
    HandInFixtures.file(folder.resolve("Ana/words.txt"), "moon");
    zip(folder.resolve("Bo.zip"), Copy.filesOf(TRACK.resolve("starter"), "mine", List.of()));
    for (String lesson : List.of("console", "starter")) {
      assertSameClass(folder, lesson, new JvmMarking(TRACK, lesson));
    }
  }

  @Test
  void workOnAnAssignmentIsTheSame() throws IOException {
    Path folder = scratch.resolve("class");
    HandInFixtures.file(folder.resolve("Ana/Vowels.java"), "class Vowels { int count; }");
    zip(folder.resolve("Bo.zip"), Copy.filesOf(TRACK.resolve("3"), "mine", List.of()));
    Path samples = TRACK.root().resolve("tools/cli/src/test/resources/assignments");
    List<Path> files = Folders.list(samples, ".*-teacher-.*");
    for (Path file : files) {
      Assignment assignment = AssignmentOpener.open(new DiskNode(file));
      Path copy = folder.resolve("Cy" + files.indexOf(file));
      Copy.write(assignment, assignment.answer().orElseThrow(), TRACK, copy);
      byte[] zip = Files.readAllBytes(file);
      List<Integer> bytes = IntStream.range(0, zip.length).mapToObj(i -> (int) zip[i]).toList();
      assertSameClass(folder, bytes, new JvmMarking(TRACK, assignment));
    }
    assertEquals(3, files.size());
  }

  @Test
  void lateHandInTakesItsStudentsPlaceAndKeepsTheirIdAndComment() throws IOException {
    Map<String, byte[]> copy = Copy.filesOf(TRACK.resolve("3"), "mine", List.of());
    List<String> names = List.of("liana_71_1_a.zip", "ngbo_72_2_a.zip", "Ana Li.zip", "Cy.zip");
    for (String name : names) {
      zip(scratch.resolve(name), copy);
    }
    choose(names.stream().map(scratch::resolve).toList());
    Object found =
        browser.run(
            """
            const files = dropped(arguments[0]);
            const finish = (index, checked) => ask({ type: "finish", index, checked });
            await ask({ type: "start", lesson: "3" });
            await ask({ type: "add", files: files.slice(0, 2) });
            await finish(1, { cannotRun: "It starts a thread." });
            await finish(0, { diagnostics: [{ kind: "error", file: "game/Ufo.java", line: 3, words: "error: no" }] });
            const first = await ask({ type: "review", index: 0, review: { comment: "Again?", scores: [] } });
            const late = [];
            for (const file of files.slice(2)) {
              late.push(...(await ask({ type: "add", files: [file] })).added);
            }
            await finish(0, { verdicts: arguments[1] });
            const { rows } = await ask({ type: "rows" });
            return [first.verdicts[0].reason, `${late}`,
              ...rows.map((it) => `${it.student}|${it.isMarked}|${it.done === ""}|${it.review.comment}`)];
            """,
            names,
            verdictsOf(shooter));
    assertEquals(
        List.of(
            "The game does not compile: Ufo.java:3: error: no",
            "0,2",
            "liana (71)|true|false|Again?",
            "ngbo (72)|false|true|"),
        found);
  }

  @Test
  void twoDroppedFilesOfOneNameAreBothKept() throws IOException {
    Path zip = zip(scratch.resolve("a.zip"), Map.of("Sketch.java", new byte[0]));
    choose(List.of(zip, Files.copy(zip, scratch.resolve("b.zip"))));
    Object found =
        browser.run(
            """
            await ask({ type: "start", lesson: "3" });
            const files = dropped(["my-lesson3.zip", "my-lesson3.zip"]);
            return (await ask({ type: "add", files })).students.map((it) => it.label);
            """);
    assertEquals(List.of("my-lesson3", "my-lesson3(1)"), found);
  }

  @Test
  void oneZipOpensWithItsTestsAndBuildFiles() throws IOException {
    Map<String, byte[]> copy = Copy.filesOf(TRACK.resolve("starter"), "mine", List.of());
    choose(List.of(zip(scratch.resolve("mine.zip"), copy)));
    Object found =
        browser.run(
            """
            const it = await ask({ type: "openZip", file: dropped([""])[0].file });
            return [it.claimedOrigin, ...it.leftOut, ...[...it.files.keys()].sort()];
            """);
    assertEquals(Stream.concat(Stream.of("starter"), copy.keySet().stream()).toList(), found);
  }

  @Test
  void everyRegularExpressionOfTheMarkingFindsTheSame() throws IOException {
    List<RegExpSamples.Sample> samples = RegExpSamples.all();
    assertTrue(samples.size() > 100, "Too few patterns were found.");
    Object found =
        browser.run(
            """
            const [samples, texts] = [JSON.parse(arguments[0]), JSON.parse(arguments[1])];
            return samples.flatMap(({ java, source, flags, found }) => {
              const expression = new RegExp(source, flags);
              const placesIn = (text) => [...text.matchAll(expression)].map((it) => `${it.index}+${it[0].length}`);
              const other = texts.find((text, at) => placesIn(text).join() !== found[at]);
              return other === undefined ? [] : [`${java} in ${JSON.stringify(other)}`];
            });
            """,
            JSON.toJson(samples),
            JSON.toJson(RegExpSamples.TEXTS));
    assertEquals(List.of(), found);
  }

  private static void assertSameClass(Path place) throws IOException {
    assertSameClass(place, "3", shooter);
  }

  private static void assertSameClass(Path place, Object work, JvmMarking jvm) throws IOException {
    List<String> expected;
    try {
      expected = jvm.markClass(place);
    } catch (TrackException noClass) {
      return; // A page takes one student's work for a class of one.
    }
    List<Path> files;
    try (Stream<Path> all = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
      files = all.filter(Files::isRegularFile).toList();
    }
    choose(files);
    String top = Files.isDirectory(place) ? "class/" : "class.zip";
    List<String> paths = files.stream().map(it -> top + Folders.nameWithin(place, it)).toList();
    assertSameFacts(
        expected, browser.run("return markClass(...arguments)", work, paths, verdictsOf(jvm)));
  }

  private static void assertSameMarksIn(Path folder) throws IOException {
    for (Path file : Folders.list(folder, ".*\\.csv")) {
      assertSameSheets(Files.readAllBytes(file), new byte[0], Optional.empty(), Optional.empty());
    }
  }

  private static void assertSameSheets(
      byte[] marks, byte[] gradebook, Optional<String> column, Optional<Integer> pass)
      throws IOException {
    assertSameFacts(
        shooter.fillSheets(marks, gradebook, column, pass),
        browser.run(
            "return fillSheets(...arguments)",
            Base64.getEncoder().encodeToString(marks),
            Base64.getEncoder().encodeToString(gradebook),
            column.orElse(null),
            pass.orElse(null)));
  }

  private static void assertSameFacts(List<String> expected, Object found) {
    List<?> facts = (List<?>) found;
    for (int i = 0; i < Math.min(expected.size(), facts.size()); i++) {
      assertEquals(expected.get(i), facts.get(i));
    }
    assertEquals(expected.size(), facts.size());
  }

  private static void choose(List<Path> files) {
    browser.run("document.body.innerHTML = '<input type=file multiple>'");
    browser
        .find("input")
        .sendKeys(files.stream().map(Path::toString).collect(Collectors.joining("\n")));
  }

  private static List<Map<String, String>> verdictsOf(JvmMarking jvm) {
    return jvm.verdicts().stream()
        .map(it -> Map.of("cause", it.cause().name(), "reason", it.reason(), "screen", it.screen()))
        .toList();
  }

  /** Lesson 3 once more, with the checks that the sheets of those tests have. */
  private static String withLessonAb(String json) {
    JsonObject track = JSON.fromJson(json, JsonObject.class);
    JsonObject ab =
        track.getAsJsonArray("programs").asList().stream()
            .map(it -> it.getAsJsonObject().deepCopy())
            .filter(it -> it.getAsJsonObject("start").get("word").getAsString().equals("3"))
            .findFirst()
            .orElseThrow();
    ab.getAsJsonObject("start").addProperty("word", "ab");
    ab.addProperty("lesson", "ab");
    ab.add("words", JSON.toJsonTree(List.of("ab")));
    ab.getAsJsonObject("start").addProperty("isConsole", true); // So that no game is like it.
    ab.getAsJsonObject("work").add("scheme", JSON.toJsonTree(Marks.AB));
    ab.getAsJsonObject("work").add("checkNames", JSON.toJsonTree(Marks.AB.checks()));
    track.getAsJsonArray("programs").add(ab);
    return track.toString();
  }

  private static Path zip(Path file, Map<String, byte[]> files) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry("mine/" + entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return file;
  }
}
