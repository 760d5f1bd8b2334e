package arcade.cli;

import static arcade.cli.Ran.arcade;
import static arcade.cli.Shooters.GAME;
import static arcade.cli.Shooters.solved;
import static arcade.cli.Shooters.zip;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.SampleClasses;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command mark, as a teacher uses it. */
class MarkCommandTest {
  private static final String GRADEBOOK =
      """
      Student,ID,SIS Login ID,Section,Shooter (5)
      Points Possible,,,,8.00
      "Li, Ana",71,a,CS,
      "Ng, Bo",72,b,CS,
      "Fox, Cy",73,c,CS,
      """;

  @TempDir Path folder;
  private Path inbox;
  private Path csv;

  @BeforeEach
  void nameTheFiles() throws IOException {
    inbox = Files.createDirectory(folder.resolve("class!"));
    csv = folder.resolve("marks.csv");
  }

  @Test
  void wrongUseIsRefusedBeforeMarkingAndLosesNothing() throws IOException {
    Path copy = solved(inbox.resolve("Ana"), 0);
    Path grades = Files.writeString(folder.resolve("grades.csv"), GRADEBOOK);
    arcade("mark", 3, copy, "--csv", csv).failed(2, "one student's game");
    arcade("mark", 3, folder.resolve("none"), "--csv", csv).failed(2, "not a folder");
    arcade("mark", 3, inbox, "--csv", copy.resolve("m.csv")).failed(2, "the work of Ana");
    arcade("mark", 3, inbox, "--csv", grades).failed(2, "would be lost");
    arcade("mark", 3, inbox, "--csv", csv, "--report", folder).failed(2, "holds other files");
    arcade("mark", 3, inbox, "--csv", csv, "--report", grades).failed(2, "not a folder");
    arcade("mark", 3, inbox, "--csv", csv, "--only", "Bo").failed(2, "No student", "Ana");
    arcade("mark", 3, inbox, "--csv", csv, "--gradebook", csv).failed(2, "not found");
    assertEquals(GRADEBOOK, Files.readString(grades));
    try (Stream<Path> left = Files.list(folder)) {
      assertEquals(List.of(inbox, grades), left.sorted().toList());
    }
  }

  @Test
  void downloadBecomesMarksPagesAndAGradebookAndALateHandInJoinsThem() throws IOException {
    SampleClasses.download(inbox, folder.resolve("a"));
    Path grades = Files.writeString(folder.resolve("grades.csv"), GRADEBOOK);
    Path report = folder.resolve("report");
    Path download = zip(inbox, folder.resolve("submissions.zip"));
    arcade("mark", 3, download, "--csv", csv, "--report", report, "--gradebook", grades)
        .succeeded()
        .says("foxcy: Not marked. No game")
        .says("[3/3] ngbo", "Look at:", "foxcy (73): Not marked. No game was found");
    assertEquals(List.of("2", "0", ""), filledGrades());
    String ana = Files.readString(report.resolve("liana (71).html"));
    assertTrue(ana.contains("<h1>Li, Ana</h1>") && ana.contains("<summary>Ufo.java"), ana);
    assertEquals(3, ana.split("<img src=\"data:image/png;base64,iVBOR").length - 1);
    assertFalse(ana.contains("ngbo") || ana.contains("foxcy") || ana.contains("href"));
    String bo = Files.readString(report.resolve("ngbo (72).html"));
    assertTrue(bo.contains("Boss.java:1: error") && bo.contains("&lt;/script&gt;"), bo);
    assertFalse(bo.contains("</script>") || bo.contains("java-arcade"), bo);

    Shooters.replace(csv, "liana,1,", "liana,3,");
    String edited = Files.readString(csv);
    Path late = solved(folder.resolve("late/Cy Fox"), 4).getParent();
    arcade(
            "mark",
            3,
            late,
            "--csv",
            csv,
            "--report",
            report,
            "--gradebook",
            grades,
            "--only",
            "fox, cy")
        .succeeded()
        .says("[1/1] Cy Fox: 4 of 4", "marks-earlier-1.csv");
    assertEquals(edited, Files.readString(folder.resolve("marks-earlier-1.csv")));
    assertEquals(List.of("6", "0", "8"), filledGrades());
    String index = Files.readString(report.resolve("index.html"));
    assertTrue(index.contains("3 of 3 marked") && index.contains("liana%20%2871%29.html"), index);
    assertTrue(index.contains("hunt</strong> stopped the most: 1 of 3"), index);
    assertTrue(index.contains("Does not compile <small>× 1"), index);
    ana = Files.readString(report.resolve("liana (71).html"));
    assertTrue(
        ana.contains("3 of 4 done <small>Your teacher set this mark. The checks gave 1."), ana);

    arcade("mark", 3, late, "--csv", csv)
        .succeeded()
        .says("kept for what you wrote", "  liana (71)");
    assertFalse(Files.readString(csv).contains("ngbo"));
    Files.copy(folder.resolve("marks-earlier-2.csv"), csv, REPLACE_EXISTING);

    correctAMarkAndThenReuseTheReport(late, report, grades);
  }

  private void correctAMarkAndThenReuseTheReport(Path late, Path report, Path grades)
      throws IOException {
    Shooters.replace(csv, "liana,3,", "liana,1,");
    arcade(
            "mark",
            3,
            late,
            "--csv",
            csv,
            "--report",
            report,
            "--gradebook",
            grades,
            "--refresh",
            "--pass",
            2)
        .succeeded();
    assertEquals(List.of("0", "0", "8"), filledGrades());
    assertTrue(Files.readString(report.resolve("liana (71).html")).contains(">1 of 4 done</p>"));

    arcade("mark", 2, late, "--csv", csv, "--report", report).succeeded().says("are now in");
    assertEquals(
        List.of(report.resolve("Cy Fox.html"), report.resolve("index.html")),
        Folders.list(report, ".*\\.html"));
    assertTrue(Files.exists(report.resolve("earlier/liana (71).html")));
    assertTrue(Files.readString(report.resolve("Cy Fox.html")).contains("is work on lesson03"));
  }

  @Test
  void ownGameIsMarkedByItsRubricOnceTheTeacherHasScoredIt() throws IOException {
    SampleClasses.ownGames(inbox);
    Path grades = Files.writeString(folder.resolve("grades.csv"), GRADEBOOK);
    Path report = folder.resolve("report");
    arcade("mark", "starter", inbox, "--csv", csv, "--report", report, "--gradebook", grades)
        .succeeded()
        .says("Ana Li: compiles", "Fill in its Rubric columns", "It does not compile.");
    assertEquals(List.of("", "", ""), filledGrades());
    String scored = ",2,2,2,2,2,1,1,1,1,1,Well done,Not marked";
    Files.writeString(csv, Files.readString(csv).replaceFirst(",{12}Not marked", scored));
    arcade(
            "mark",
            "starter",
            inbox,
            "--csv",
            csv,
            "--report",
            report,
            "--gradebook",
            grades,
            "--refresh")
        .succeeded()
        .says("no place for comments");
    assertEquals(List.of("6", "", ""), filledGrades());
    String ana = Files.readString(report.resolve("Ana Li.html"));
    assertTrue(ana.matches("(?s).*>15 of 20 points<.*>Well done<.*>Planned<.*>2 of 2.*"), ana);
  }

  @Test
  @Tag("slow")
  void photoFromAPhoneAsTheBackgroundCostsNoMark() throws IOException {
    SampleClasses.withAPhoto(inbox);
    arcade("mark", 3, inbox, "--csv", csv).succeeded().says("Ana: 4 of 4");
  }

  @Test
  void wholeCopyIsConfinedUntilItIsCalledOnesOwn() throws IOException {
    Path scores = folder.resolve("scores.csv");
    Path keys = Files.writeString(folder.resolve("a.keys"), "seed 1\nframes 1\n");
    String look =
        "new java.io.File(\"%s\").exists(); windowTitle("
            .formatted(scores.toString().replace('\\', '/'));
    for (String place : List.of("mine", "submissions/Bo", "Ana Li_5_assignsubmission_file/mine")) {
      Shooters.replace(
          solved(folder.resolve(place), 0).resolve(GAME + "Sketch.java"), "windowTitle(", look);
    }
    arcade("replay", folder.resolve("mine"), keys).failed(1, "may not read", "add --mine");
    arcade("replay", folder.resolve("mine"), keys, "--mine").succeeded();
    arcade("replay", folder.resolve("mine"), keys).succeeded();
    arcade("new", 3, folder.resolve("made")).succeeded();
    Shooters.replace(folder.resolve("made/" + GAME + "Sketch.java"), "windowTitle(", look);
    arcade("replay", folder.resolve("made"), keys).succeeded();
    for (String handedIn :
        List.of("mine/src", "submissions/Bo", "Ana Li_5_assignsubmission_file/mine")) {
      arcade("replay", folder.resolve(handedIn), keys).failed(1, "handed-in work may not read");
    }
  }

  @Test
  @Tag("slow")
  void causeOfALowMarkThatIsNotTheJavaIsSaid() throws IOException {
    SampleClasses.lowMarks(inbox);
    List<String> files = List.copyOf(Folders.files(inbox).keySet());
    Ran ran =
        arcade("mark", 3, inbox, "--csv", csv)
            .succeeded()
            .says(
                "Ana: This is work on lesson02",
                "handed in. The picture rock.png",
                "Cy: Far more",
                "Ed: Far more",
                "Flo: A file may not have been handed in: the game needs Meteor.java.");
    assertFalse(ran.out().contains("  Di: "), ran::out);
    assertEquals(files, List.copyOf(Folders.files(inbox).keySet()));
  }

  @Test
  @Tag("slow")
  void workedExampleOfATeachersCheckTellsRightFromWrong() throws IOException {
    SampleClasses.braking(inbox);
    Path checks = Track.locate().root().resolve("docs/own-checks");
    arcade("mark", 3, inbox, "--csv", csv, "--checks", checks).succeeded();
    assertEquals(
        List.of(
            "\uFEFFStudent,Done,BrakeCheck,Out of,ID,Look at,Comment to student,Calculated",
            "Ana,0,\"not done: Expected RIGHT to move the cannon 2 a frame with DOWN held, but it"
                + " moved 10.\",1,,,,0",
            "Bo,1,done,1,,,,1"),
        Files.readAllLines(csv).stream().map(it -> it.replaceFirst(",[^,]*$", "")).toList());
  }

  private List<String> filledGrades() throws IOException {
    return Files.readAllLines(folder.resolve("grades-filled.csv")).stream()
        .skip(2)
        .map(line -> line.substring(line.lastIndexOf(',') + 1))
        .toList();
  }
}
