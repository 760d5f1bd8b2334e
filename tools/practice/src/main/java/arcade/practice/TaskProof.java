package arcade.practice;

import arcade.help.CompilerMessage;
import arcade.practice.PracticeTask.Wrong;
import arcade.practice.TaskJudge.Judgement;
import arcade.practice.TaskJudge.Stage;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Proves that a task's check judges its starter and all its answers rightly. */
public final class TaskProof {
  private TaskProof() {}

  /**
   * Returns the check's source, with the sentences for the usual mistakes in it. Throws a {@link
   * TrackException} that says which answer is misjudged.
   *
   * @param report hears what the starter and each wrong answer are told
   */
  public static String checkOf(PracticeTask task, Consumer<String> report) throws IOException {
    requirePasses(task, "The solution", task.solution());
    for (String other : task.others()) {
      requirePasses(task, "Other " + (task.others().indexOf(other) + 1), other);
    }
    if (task.hasSketch()) {
      List<CompilerMessage> errors = TaskJudge.compile(task.filesToRun(task.solution())).errors();
      if (!errors.isEmpty()) {
        throw new TrackException("The sketch does not compile: " + errors.get(0).text());
      }
    }
    List<Judgement> earlier =
        new ArrayList<>(List.of(failureOf(task, "The starter", task.starter())));
    report.accept("The starter:\n" + earlier.get(0).told());
    Map<Integer, String> byDigest = new LinkedHashMap<>();
    Map<String, String> byCompileHelp = new LinkedHashMap<>();
    for (Wrong wrong : task.wrongs()) {
      String label = "Wrong " + earlier.size();
      Judgement judged = failureOf(task, label, wrong.text());
      for (int i = 0; i < earlier.size(); i++) {
        if (!judged.differsFrom(earlier.get(i))) {
          throw new TrackException(
              "%s gives just the results of %s. Add a case that tells them apart.\n%s"
                  .formatted(label, i == 0 ? "the starter" : "Wrong " + i, judged.told()));
        }
      }
      earlier.add(judged);
      if (judged.stage() == Stage.FAILS) {
        byDigest.put(judged.digest(), wrong.sentence());
      } else {
        byCompileHelp.put(judged.told(), wrong.sentence());
      }
      report.accept(label + ":\n" + judged.told() + "\n" + wrong.sentence());
    }
    return CheckWriter.write(task.cases(), byDigest, byCompileHelp);
  }

  private static void requirePasses(PracticeTask task, String label, String answer)
      throws IOException {
    Judgement judged = TaskJudge.judge(task, answer);
    if (judged.stage() != Stage.PASSES) {
      throw new TrackException(label + " does not pass:\n" + judged.told());
    }
  }

  private static Judgement failureOf(PracticeTask task, String label, String answer)
      throws IOException {
    Judgement judged = TaskJudge.judge(task, answer);
    if (judged.stage() == Stage.PASSES) {
      throw new TrackException(label + " passes.");
    } else if (judged.stage() == Stage.DOES_NOT_COMPILE) {
      throw new TrackException(label + " does not compile:\n" + judged.told());
    }
    return judged;
  }
}
