package arcade.exercises.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Criterion;
import arcade.exercises.assignment.Assignment.CheckSource;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class AssignmentReaderTest {
  private static final String HEADER =
      "format: 1\nid: 7c1e9a40\ntitle: Sums: part 2\nlesson: console\nkept-back: 1\npoints: 8\n";

  private final Map<String, String> files =
      new TreeMap<>(
          Map.of(
              "assignment.txt", HEADER,
              "task.md", "Add them.\n\n- all\n",
              "hints/01.md", "Loop.",
              "rubric.txt", "5\u00a0It is tidy\n\n3\tIt has comments\n",
              "starter/src/main/java/Main.java", "class Main {\n}\n",
              "checks/ZCheck.java", "// Adds two\nclass ZCheck {}",
              "checks/Helper.java", "class Helper {}",
              "teacher/checks/ACheck.java", "class ACheck {}",
              "teacher/answer/src/main/java/Main.java", "class Main {\n  int sum;\n}\n"));

  @Test
  void theClassGetsNothingOfTheTeachers() throws IOException {
    Assignment teachers = read();
    assertEquals(List.of("1 Adds two", "2 ACheck"), titlesOf(teachers));
    assertEquals(0, teachers.missingChecks());
    assertEquals("class Main {\n  int sum;\n}\n", teachers.solution().get(0).newText());

    Assignment posted = AssignmentReader.read(teachers.classFiles());
    assertTrue(teachers.isTeachers());
    assertFalse(posted.isTeachers());
    assertEquals(List.of("1 Adds two"), titlesOf(posted));
    assertEquals(1, posted.missingChecks());
    assertEquals(Optional.empty(), posted.answer());
    assertEquals(Set.of("Helper.java"), posted.helpers().keySet());
    assertEquals(Optional.of("7c1e9a40"), Assignment.idIn(posted.editionText()));
  }

  @Test
  void windowsMaySaveEveryFile() throws IOException {
    files.replaceAll((path, text) -> "\uFEFF" + text.replace("\n", "\r\n"));
    Assignment read = read();
    assertEquals("Sums: part 2", read.title());
    assertEquals("Add them.\n\n- all", read.task());
    assertEquals(List.of("Loop."), read.hints());
    assertEquals(8, read.points().getAsInt());
    assertEquals(
        List.of(new Criterion(5, "It is tidy"), new Criterion(3, "It has comments")),
        read.rubric());
    assertEquals(Map.of("Main.java", "class Main {\n}\n"), read.starter().sources());
    assertEquals(List.of("1 Adds two", "2 ACheck"), titlesOf(read));
  }

  @Test
  void onlyWhatTheFormatNamesIsKept() throws IOException {
    Set<String> before = read().classFiles().keySet();
    String main = "starter/src/main/";
    List.of(
            "pom.xml",
            "answer.txt",
            "Teacher/answer/src/main/java/Main.java",
            "starter/pom.xml",
            "starter/mvnw",
            "starter/.mvn/jvm.config",
            main + "java/../../../Out.java",
            main + "java/a&b.java",
            main + "resources/pom.xml",
            main + "resources/run.sh",
            main + "resources/Boot.class",
            main + "resources/META-INF/services/javax.annotation.processing.Processor",
            main + "resources/../../../../out.txt",
            main + "resources//out.txt",
            main + "resources/C:\\out.txt",
            "starter/src/test/resources/junit-platform.properties")
        .forEach(path -> files.put(path, "x"));
    assertEquals(before, read().classFiles().keySet());

    files.put(main + "resources/my levels/Größe 1.v2.PNG", "x");
    assertEquals(Set.of("my levels/Größe 1.v2.PNG"), read().starter().assets().keySet());
  }

  @Test
  void wordsLoseWhatATerminalWouldObey() throws IOException {
    String words = "a\u001b[2J\u009b\u0007b";
    files.put("assignment.txt", HEADER.replace("Sums: part 2", words));
    files.put("task.md", words);
    files.put("hints/01.md", words);
    files.put("rubric.txt", "1 " + words);
    files.put("checks/ZCheck.java", "//" + words);
    Assignment read = read();
    assertEquals(
        Set.of("a?[2J??b"),
        Set.copyOf(
            List.of(
                read.title(),
                read.task(),
                read.hints().get(0),
                read.rubric().get(0).words(),
                titlesOf(read).get(0).substring(2))));
  }

  @Test
  void aFaultIsNamed() {
    refused("assignment.txt", "format: 2\nall: different", "A newer Java Arcade");
    refused("assignment.txt", "", "no line that starts with \"format:\"");
    refused("assignment.txt", HEADER.replace("console", "../../x"), "\"lesson:\" cannot be read");
    refused("assignment.txt", HEADER.replace("7c1e9a40", ""), "\"id:\" cannot be read");
    refused("assignment.txt", HEADER.replace(": 8", ": 2.5"), "\"points:\" cannot be read");
    refused("rubric.txt", "Tidy 5", "\"Tidy 5\" is not whole points");
    refused("task.md", "x".repeat(100_001), "over 100,000 letters");
    refused("teacher/checks/ZCheck.java", "", "two checks called ZCheck.java");
    refused("starter/src/main/java/Big.java", " ".repeat(2_000_001), "2 MB");
    files.remove("starter/src/main/java/Main.java");
    refused("task.md", "", "no Java in starter");
  }

  private void refused(String path, String text, String phrase) {
    Map<String, String> before = Map.copyOf(files);
    files.put(path, text);
    String message = assertThrows(TrackException.class, this::read).getMessage();
    assertTrue(message.contains(phrase), message);
    files.clear();
    files.putAll(before);
  }

  private Assignment read() throws IOException {
    Map<String, byte[]> bytes = new TreeMap<>();
    files.forEach((path, text) -> bytes.put(path, text.getBytes(UTF_8)));
    return AssignmentReader.read(bytes);
  }

  private static List<String> titlesOf(Assignment assignment) {
    return assignment.checks().stream().map(CheckSource::title).toList();
  }
}
