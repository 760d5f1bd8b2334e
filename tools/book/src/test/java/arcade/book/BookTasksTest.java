package arcade.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.book.site.PageNames;
import arcade.practice.PracticeTask;
import arcade.practice.PracticeTasks;
import arcade.practice.Topic;
import arcade.track.Sources;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What the teacher's guide says of the book's practice tasks, and the map that it makes of them.
 */
class BookTasksTest {
  private static final Track TRACK = Track.locate();
  private static final List<PracticeTask> TASKS = PracticeTasks.read(TRACK);
  private static final Pattern SITTING =
      Pattern.compile("(?ms)^\\[\\.sitting]\\R== (.*?)$(.*?)(?=^\\[\\.sitting]|^== |\\z)");

  @Test
  void everyTopicHasATaskButTheTwoOnEthics() {
    List<String> unpractised =
        Topic.ALL.stream()
            .map(Topic::number)
            .filter(number -> TASKS.stream().noneMatch(it -> it.topics().contains(number)))
            .toList();
    assertEquals(53, Topic.ALL.size());
    assertEquals(List.of("3.2", "4.1"), unpractised);
  }

  @Test
  void everySittingHasThreeToFiveTasks() {
    Stream<String> pages = TASKS.stream().map(PracticeTask::page);
    for (String page : Stream.concat(pages, PageNames.QUESTS.stream()).distinct().toList()) {
      String text = Sources.read(TRACK.root().resolve("docs/src/asciidoc/" + page + ".adoc"));
      List<MatchResult> sittings = SITTING.matcher(text).results().toList();
      assertFalse(sittings.isEmpty(), page + " has no sitting.");
      for (MatchResult sitting : sittings) {
        long tasks = sitting.group(2).lines().filter(it -> it.startsWith("practice::")).count();
        assertTrue(tasks >= 3 && tasks <= 5, sitting.group(1) + " has " + tasks + " tasks.");
      }
    }
  }

  @Test
  void mapFollowsATasksTopicsAndRefusesAnUnknownOne(@TempDir Path folder) throws IOException {
    SmallBookTrack track = new SmallBookTrack(folder);
    String file = "practice/" + SmallBookTrack.MINE + "/score.md";
    String task = Sources.read(PracticeTasks.files(TRACK).get("score-kept-private"));
    track.write(file, task.replaceFirst("Topics: .*", "Topics: 1.1, 3.8"));
    track.write(
        "docs/src/asciidoc/" + SmallBookTrack.MINE + ".adoc", "= Mine\n\npractice::score[]\n");
    track.buildWith("topics::3[]");
    List<Element> rows = track.page("notes").select(".topics tbody tr:has(a)");
    assertEquals(1, rows.size());
    assertEquals("3.8 Scope and access 07 1 task No cheating (07)", rows.get(0).text());
    assertEquals("lesson07-mine.html#task-score", rows.get(0).select("li a").attr("href"));

    track.write(file, task.replaceFirst("Topics: .*", "Topics: 3.10"));
    String faults = track.build().toString();
    assertTrue(faults.contains("There is no topic 3.10."), faults);
  }
}
