package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.checks.Verdict;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;

/** One line from a {@link WorkerMain}. */
public record WorkerMessage(Word word, Verdict verdict) {
  /** What the worker does next. */
  public enum Word {
    /** It has started, so from now on its end may be the game's doing. */
    READY,
    GOES_ON,

    /** It can do no more, because of the game or the check. */
    STOPS,

    /** It can do no more, because of this computer. The reason is nobody's mark. */
    FAULT
  }

  String toLine(String password) {
    return String.join(
        " ",
        password,
        word.name(),
        verdict.outcome().name(),
        URLEncoder.encode(verdict.reason(), UTF_8),
        URLEncoder.encode(verdict.lookAt(), UTF_8));
  }

  static Optional<WorkerMessage> in(String line, String password) {
    String[] parts = line.split(" ", -1);
    if (parts.length != 5 || !parts[0].equals(password)) {
      return Optional.empty();
    }
    return Optional.of(
        new WorkerMessage(
            Word.valueOf(parts[1]),
            new Verdict(
                Verdict.Outcome.valueOf(parts[2]),
                URLDecoder.decode(parts[3], UTF_8),
                URLDecoder.decode(parts[4], UTF_8),
                "")));
  }
}
