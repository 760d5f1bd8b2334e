package arcade.workbench.session;

import arcade.web.runtime.RemoteLines;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The worker that finds a game's lines. LinesWorker in lines-worker.js implements this. */
abstract class LinesWorker implements JSObject {
  @JSBody(script = "return arcadeHost;")
  static native LinesWorker get();

  abstract void connect(ReplayCommands replay);

  /** The host of each game in this worker. LinesHost in lines-host.js implements this. */
  interface HostWithLines extends GameScript.GameHost {
    @JSProperty
    RemoteLines getLines();
  }

  /** What the worker can ask. Frames, queries and answers are as in LineReplay and Watch. */
  interface ReplayCommands extends JSObject {
    void begin(GameScript script, PlayData play, double loopSeconds);

    String report(int frame, String query);

    String crashValues(int frame);

    int findBack(String query, int lastFrame);

    int findOn(String query, int firstFrame, int lastFrame);

    String changeQuery(String[] address);

    String lineQuery(String file, int line);

    String drawnQuery(int x, int y);
  }
}
