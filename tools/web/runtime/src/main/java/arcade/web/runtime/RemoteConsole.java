package arcade.web.runtime;

import org.teavm.jso.JSObject;

/**
 * A console program as another script sees it. Each method is as in {@link arcade.runner.Game}, and
 * those that {@link RemoteGame} has too are called in the same way.
 */
public interface RemoteConsole extends JSObject {
  /** Runs it until it ends, or has to wait for a line. */
  void start(double loopSeconds, boolean digesting);

  int frame();

  /** While it runs, this says whether it has been stopped, and is only unwinding. */
  boolean isOver();

  int exitCode();

  String printed();

  String waitingAt();

  void describeFault(RemoteGame.FaultListener to);
}
