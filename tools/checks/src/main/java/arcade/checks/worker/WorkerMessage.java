package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.checks.CheckLimits;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;

/** One line from a worker to the process that started it. */
record WorkerMessage(Status status, Verdict verdict) {
  /** The state that the worker is in. */
  enum Status {
    /** It has started, so from now on its end may be the game's doing. */
    READY,
    CONTINUING,

    /** It can do no more, because of the game or the check. */
    STOPPED,

    /** It can do no more, because of this computer. The reason is nobody's mark. */
    MACHINE_FAILED
  }

  static WorkerMessage outOfMemory() {
    return new WorkerMessage(Status.STOPPED, CheckLimits.outOfMemory());
  }

  static WorkerMessage stopped(Cause cause, String reason) {
    return new WorkerMessage(Status.STOPPED, new Verdict(cause, reason));
  }

  static WorkerMessage machineFailed(String reason) {
    return new WorkerMessage(Status.MACHINE_FAILED, new Verdict(Cause.CHECK_BROKEN, reason));
  }

  /** Empty if the line is not a message, but something that the game or Java printed. */
  static Optional<WorkerMessage> parse(String line, String password) {
    String[] parts = line.split(" ", -1);
    if (parts.length != 4 || !parts[0].equals(password)) {
      return Optional.empty();
    }
    Verdict verdict = new Verdict(Cause.valueOf(parts[2]), URLDecoder.decode(parts[3], UTF_8), "");
    return Optional.of(new WorkerMessage(Status.valueOf(parts[1]), verdict));
  }

  String toLine(String password) {
    String reason = URLEncoder.encode(verdict.reason(), UTF_8);
    return String.join(" ", password, status.name(), verdict.cause().name(), reason);
  }
}
