package arcade.web.runtime;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What the host of a script that reports its lines has besides. See lines-host.js. */
abstract class LinesHost implements JSObject {
  @JSBody(script = "return arcadeHost;")
  static native LinesHost get();

  abstract void connectLines(RemoteLines lines);

  /** The frame whose lines are wanted is about to be played. */
  abstract void beginRecording();

  /** The next of that frame's drawings is about to be painted. */
  abstract void willDraw();
}
