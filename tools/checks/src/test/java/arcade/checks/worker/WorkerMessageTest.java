package arcade.checks.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.checks.worker.WorkerMessage.Status;
import arcade.help.ProblemReport;
import arcade.help.ProblemReport.Role;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkerMessageTest {
  @ParameterizedTest
  @EnumSource
  void causeAndShortenedReasonCrossTheLine(Cause cause) {
    ProblemReport report =
        ProblemReport.of("é 1\n2\n\n3\n4\n5\nHelp: only the game's words")
            .with(Role.CALL, "at a call")
            .with(Role.HELP, "Try this.")
            .with(Role.HELP, "Or this.");
    WorkerMessage sent = new WorkerMessage(Status.STOPPED, new Verdict(cause, report));
    assertEquals("é 1\n2\n3\n4\n5\nTry this.", sent.verdict().reason());
    assertEquals(Optional.of(sent), WorkerMessage.parse(sent.toLine("word"), "word"));
    assertEquals(Optional.empty(), WorkerMessage.parse(sent.toLine("guess"), "word"));
  }
}
