package arcade.cli;

import static arcade.cli.Ran.arcade;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.assignment.Assignment;
import arcade.track.Track;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, given an assignment. The samples are of a released format: never edit them. */
class AssignmentsTest {
  private static final Path SAMPLES =
      Track.locate().root().resolve("tools/cli/src/test/resources/assignments");
  private static final Path TEACHERS = SAMPLES.resolve("vowels-teacher-1.zip");
  private static final Path POSTED = SAMPLES.resolve("vowels-class-1.zip");
  private static final String VOWELS = "src/main/java/Vowels.java";
  private static final String NO_CAPITALS =
      "class Vowels { static int count(String w) { return w.replaceAll(\"[^aeiou]\", \"\").length(); } }";

  @TempDir Path folder;

  @Test
  void aCopyGoesByTheStarterAndHasNothingThatWasKeptBack() throws IOException {
    Path copy = folder.resolve("mine");
    arcade("new", TEACHERS, copy).succeeded().says("\"Count the vowels\"", "no answer");
    assertSameFiles(POSTED, copy.resolve(Assignment.PLACE_IN_COPY));
    filesIn(copy).forEach((path, bytes) -> assertFalse(text(bytes).contains("secret"), path));
    arcade("diff", copy).succeeded().says("From starter to mine", "No differences.");

    arcade("check", copy, "--hint", "--solution")
        .failed(1)
        .says("Make `Vowels.count`", "`charAt`", "This file has none.", "1 more check")
        .says("not done  1 Prints each word's count", "beam 0");

    Files.writeString(copy.resolve(VOWELS), NO_CAPITALS);
    Path zip = zip("mine.zip", filesIn(copy), "mine/");
    arcade("diff", zip).succeeded().says("-    return 0;", "Lines: 1 added, 5 removed.");
    arcade("check", TEACHERS, zip).failed(1).says("1 of 2 done.", "Expected capitals to count.");

    Files.delete(copy.resolve(Assignment.PLACE_IN_COPY));
    arcade("check", copy).failed(2, "began as an assignment", "check TASK.zip");
  }

  @Test
  void marksGoByTheTeachersFileAndNeverByAHandInsOwn() throws IOException {
    Path inbox = Files.createDirectory(folder.resolve("class"));
    Path ana = inbox.resolve("Ana");
    arcade("new", POSTED, ana).succeeded();
    Map<String, byte[]> forged = Jars.read(POSTED, "(?!checks).*");
    forged.put("starter/" + VOWELS, NO_CAPITALS.getBytes(UTF_8));
    Files.write(ana.resolve(Assignment.PLACE_IN_COPY), Jars.zip(forged, 1));
    Files.writeString(ana.resolve(VOWELS), NO_CAPITALS);
    Files.write(
        Files.createDirectory(inbox.resolve("Bo")).resolve("Vowels.java"),
        Jars.read(TEACHERS, ".*").get("teacher/answer/" + VOWELS));
    Files.copy(POSTED, inbox.resolve("Bo/task.zip"));
    arcade("new", "console", inbox.resolve("Cy")).succeeded();
    String header = "format: 1\nid: 00000000\ntitle: Other\nlesson: console";
    arcade("new", changed(POSTED, Map.of("assignment.txt", header)), inbox.resolve("Di"));
    Files.writeString(inbox.resolve("Di/" + VOWELS), "does not compile");

    String title = "<b>Vowels</b> (2)";
    Path task = inbox.resolve("task.zip");
    Files.move(changed(TEACHERS, Map.of("assignment.txt", headerOf(title))), task);
    Path grades =
        Files.writeString(
            folder.resolve("grades.csv"),
            "Student,ID,Section,Quiz (4),%s (5)\nPoints Possible,,,3,8\nAna,1,CS,,\n"
                .formatted(title));
    Path csv = folder.resolve("marks.csv");
    Path report = folder.resolve("report");
    Ran marked =
        arcade("mark", task, inbox, "--csv", csv, "--report", report, "--gradebook", grades)
            .succeeded()
            .says("4 submissions", "Ana: 1 of 2", "Bo: 2 of 2", "Cy: 0 of 2")
            .says("Cy: This is work on console, not on the assignment")
            .says("Di: This is work on another assignment");
    assertFalse(marked.out().contains("  Bo:"), marked::out);
    assertTrue(Files.readString(csv).contains("1 Prints each word's count,2 Counts capitals too"));
    assertTrue(Files.readString(folder.resolve("grades-filled.csv")).contains("Ana,1,CS,,4"));
    String page = Files.readString(report.resolve("Ana.html"));
    assertTrue(page.contains("Expected capitals to count."), page);
    assertTrue(page.contains("return 0;"), "Her change is from the teacher's starter.");
    assertFalse(page.contains("secret") || page.contains("<b>Vowels"), page);

    arcade("mark", POSTED, inbox, "--csv", folder.resolve("open.csv"), "--only", "Di")
        .succeeded()
        .says("Di: 0 of 1", "only its open checks");
  }

  @Test
  void theChecksThatTheWorkbenchWritesPassHere() throws IOException {
    for (String name : List.of("dogs", "comet")) {
      arcade("check", SAMPLES.resolve(name + "-teacher-1.zip"))
          .succeeded()
          .says("The starter fails and the answer passes");
    }
    Path copy = folder.resolve("mine");
    arcade("new", SAMPLES.resolve("dogs-teacher-1.zip"), copy).succeeded();
    assertSameFiles(SAMPLES.resolve("dogs-class-1.zip"), copy.resolve(Assignment.PLACE_IN_COPY));
  }

  @Test
  void itsCodeStaysConfinedInACopyThatNewMade() throws IOException {
    Path outside = folder.resolve("outside.txt");
    String writes =
        "new java.io.FileWriter(\"%s\").close();".formatted(outside.toString().replace("\\", "/"));
    Path task =
        changed(
            folder.resolve("none"),
            Map.of(
                "assignment.txt",
                "format: 1\nid: 12345678\ntitle: T\nlesson: starter",
                "task.md",
                "<script>x</script> \u001b[2J",
                "starter/src/main/java/game/Sketch.java",
                "package game; public class Sketch extends processing.core.PApplet { public void draw() { try { %s } catch (Exception e) {} } }"
                    .formatted(writes),
                "starter/src/test/java/game/ATest.java",
                "package game; class ATest { @org.junit.jupiter.api.Test void a() throws Exception { %s } }"
                    .formatted(writes),
                "starter/pom.xml",
                "<project>theirs</project>",
                "starter/mvnw",
                "theirs"));
    Path copy = folder.resolve("mine");
    arcade("new", task, copy).succeeded();
    filesIn(copy)
        .forEach((path, bytes) -> assertFalse(text(bytes).matches("(<project>)?theirs.*"), path));
    assertTrue(
        Files.readString(copy.resolve("README.md")).contains("\n    <script>x</script> ?[2J"));

    Path keys = Files.writeString(folder.resolve("a.keys"), "seed 1\nframes 1\n");
    arcade("replay", copy, keys, "--mine").failed(1, "outside its own folder");
    arcade("replay", task, keys).failed(1, "outside its own folder");
    arcade("test", copy, "--mine").failed(1).says("outside its own folder");
    assertFalse(Files.exists(outside));
    arcade("check", copy).succeeded().says("?[2J", "This file has no checks");
  }

  @Test
  void theWrongFileIsRefusedAndOneThatWasZippedAgainIsNot() throws IOException {
    Path copy = folder.resolve("mine");
    Map<String, byte[]> files = Jars.read(POSTED, ".*");
    Path cut = folder.resolve("cut.zip");
    Files.write(cut, List.of(text(Files.readAllBytes(POSTED)).substring(0, 300)));
    arcade("new", cut, copy).failed(2, "cut.zip cannot be used", "damaged");
    arcade("new", changed(POSTED, Map.of("../up.txt", "")), copy).failed(2, "outside");
    arcade("new", changed(POSTED, Map.of("assignment.txt", "format: 2")), copy).failed(2, "newer");
    assertFalse(Files.exists(copy));

    Map<String, byte[]> mac = new TreeMap<>(Map.of("__MACOSX/task/._task.md", new byte[1]));
    files.forEach((path, bytes) -> mac.put("task/" + path, bytes));
    mac.put("task/hints/._01.md", new byte[1]);
    arcade("new", zip("mac.zip", mac, ""), copy).succeeded();
    assertSameFiles(POSTED, copy.resolve(Assignment.PLACE_IN_COPY));

    Path handIn = zip("mine - Ana.zip", filesIn(copy), "mine/");
    Path csv = folder.resolve("marks.csv");
    arcade("new", handIn, folder.resolve("again")).failed(2, "not an assignment");
    arcade("mark", handIn, folder, "--csv", csv).failed(2, "not an assignment");
    arcade("mark", copy, folder, "--csv", csv).failed(2, "the assignment's own file");
    arcade("mark", 3, POSTED, "--csv", csv).failed(2, "is an assignment");
  }

  private static void assertSameFiles(Path zip, Path other) throws IOException {
    Map<String, byte[]> files = Jars.read(zip, ".*");
    Map<String, byte[]> others = Jars.read(other, ".*");
    assertEquals(files.keySet(), others.keySet());
    files.forEach((path, bytes) -> assertArrayEquals(bytes, others.get(path), path));
  }

  private static String headerOf(String title) throws IOException {
    return text(Jars.read(POSTED, ".*").get("assignment.txt")).replace("Count the vowels", title);
  }

  /** A zip with some files added or replaced. */
  private Path changed(Path zip, Map<String, String> texts) throws IOException {
    Map<String, byte[]> files = Jars.read(zip, ".*");
    texts.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    return zip("changed.zip", files, "");
  }

  private Path zip(String name, Map<String, byte[]> files, String top) throws IOException {
    Map<String, byte[]> placed = new TreeMap<>();
    files.forEach((path, bytes) -> placed.put(top + path, bytes));
    return Files.write(folder.resolve(name), Jars.zip(placed, 1));
  }

  /** The hidden ones too. */
  private static Map<String, byte[]> filesIn(Path copy) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(copy)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(copy.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
    return files;
  }

  private static String text(byte[] bytes) {
    return new String(bytes, UTF_8);
  }
}
