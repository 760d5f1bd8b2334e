package arcade.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drills and edits, whose answers come from running them. */
class PracticeTest {
  static final String DRILLS =
      drill("predict", "System.out.println(7 / 2);\nSystem.out.println(\"<b>\");")
          + drill(
              "order", "int a = 1; // move\nint b = 2; // move\nSystem.out.println(a + b); // move")
          + drill(
              "fault",
              "int[] row = {4};\nSystem.out.println(row[1]); // should be: System.out.println(row[0]);");

  private SmallBookTrack track;

  @BeforeEach
  void makeTrack(@TempDir Path folder) throws IOException {
    track = new SmallBookTrack(folder);
  }

  @Test
  void drillsAnswersAreWhatTheirCodeDoes() throws IOException {
    assertEquals(List.of(), track.buildWith(DRILLS));
    Document page = track.page("notes");
    assertEquals("3\n<b>\n", page.expectFirst(".predict details pre").wholeText());
    String key = page.select(".order").attr("data-key");
    assertTrue(key.contains("\"021\":\"error: cannot find symbol\""), key);
    assertTrue(key.contains("\"right\":[\"012\",\"102\"]"), key);
    assertEquals(
        List.of("4", "crash: ArrayIndexOutOfBoundsException"), page.select(".both pre").eachText());
  }

  @Test
  void drillWhoseMendChangesNothingIsAFault() throws IOException {
    String code = "System.out.println(2); // should be: System.out.println(1 + 1);";
    assertTrue(track.buildWith(drill("fault", code)).toString().contains("makes no difference"));
  }

  @Test
  void everyLineThatCanMendADrillIsRightAndEachMendIsRun() throws IOException {
    String code =
        "int a = 1; // or: %s\nint b = 2;\nSystem.out.println(a / b); // should be: System.out.println(1.0 * a / b);";
    assertEquals(List.of(), track.buildWith(drill("fault", code.formatted("double a = 1;"))));
    assertEquals(
        List.of("int a = 1;", "System.out.println(a / b);"),
        track.page("notes").select("[data-marked]").eachText());
    String faults = track.buildWith(drill("fault", code.formatted("int a = 2;"))).toString();
    assertTrue(faults.contains("prints something else"), faults);
  }

  @Test
  void questionToPredictMustStandAtAPassThatRuns() throws IOException {
    String box =
        "[.watch]\n****\n----\nint a = 1;\nfor (int i = 0; i < 2; i++) {\n  a *= 2; // ask %s\n}\n"
            + "System.out.println(a);\n----\n\n. What is `a`?\n\nWhy.\n****";
    assertEquals(List.of(), track.buildWith(box.formatted("1: a on pass 2")));
    Document page = track.page("notes");
    assertEquals("Line 3. What is a?", page.select(".predictions [data-pass=2]").text());
    assertEquals("4", page.select(".watch details pre").text());
    assertFalse(page.text().contains("// ask"));
    for (String[] wrong :
        new String[][] {
          {"1: a on pass 3", "Line 3 has no pass 3"},
          {"2: a", "has no question 2"},
          {"a", "and not a"}
        }) {
      String faults = track.buildWith(box.formatted(wrong[0])).toString();
      assertTrue(faults.contains(wrong[1]), faults);
    }
  }

  @Test
  void editShowsWhatItsRunSaysAndFollowsTheLesson() throws IOException {
    String page =
        """
        [source,java,role=try]
        ----
        println(enemies.get(0).size());
        ----

        edit::7[in=settings,gives=output]

        edit::more[file=Dot.java,change="10;",to="true;",gives=error]

        edit::7[in=draw,change="get(0)",to="get(frameCount / 20)",gives=crash,lines=1]
        """;
    assertEquals(List.of(), track.buildWith(page));
    List<String> said = track.page("notes").select(".output pre").eachText();
    assertEquals(
        List.of("10", "error: incompatible types: boolean cannot be converted to int"),
        said.subList(0, 2));
    assertTrue(said.get(2).startsWith("The game crashed in frame 20: "), said.get(2));

    track.edit(SmallBookTrack.MINE, "Dot.java", "return 10;", "return 1 / 0;");
    String faults = track.build().toString();
    assertTrue(faults.contains("really gives crash") && faults.contains("has no 10;"), faults);
  }

  private static String drill(String kind, String code) {
    return "[.drill.%s]\n****\n----\n%s\n----\n\nWhy.\n****\n\n".formatted(kind, code);
  }
}
