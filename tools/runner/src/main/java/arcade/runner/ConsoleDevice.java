package arcade.runner;

import arcade.runner.input.Input;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Where a console program's output goes, and where the lines after its recording come from. */
public interface ConsoleDevice {
  /** It is asked for before the program takes over System.out and System.err. */
  OutputStream output(boolean isError);

  /** The one in which the output is written. */
  default Charset charset() {
    return StandardCharsets.UTF_8;
  }

  /** Null if there is none yet, and it cannot be waited for. That ends this instance. */
  default Input.Line nextLine() {
    return null;
  }

  /** False if nothing will be played again, so that the program may read the real time. */
  default boolean needsRepeatableClock() {
    return true;
  }
}
