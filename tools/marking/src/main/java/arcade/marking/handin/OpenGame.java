package arcade.marking.handin;

import arcade.track.Program;
import java.util.List;
import java.util.Optional;

/**
 * A game that is ready to be compiled, perhaps in a temporary folder that goes when it is closed.
 *
 * @param origin the lesson or the step that it started as
 * @param doubts what had to be guessed or left out
 * @param lowMarkCauses what would explain a low mark, and otherwise does not matter
 * @param borrowed the files that it lacked, and has from a fresh copy
 */
public record OpenGame(
    Program program,
    Optional<Program> origin,
    List<String> doubts,
    List<String> lowMarkCauses,
    List<String> borrowed,
    Runnable cleanUp)
    implements AutoCloseable {

  /** A lesson, or a user's own copy, just as it is. */
  public static OpenGame inPlace(Program program, Optional<Program> origin) {
    return new OpenGame(program, origin, List.of(), List.of(), List.of(), () -> {});
  }

  /** The fresh copy that it started as. */
  public Optional<Origin> madeFrom() {
    return origin.map(it -> Origin.of(program, it));
  }

  @Override
  public void close() {
    cleanUp.run();
  }
}
