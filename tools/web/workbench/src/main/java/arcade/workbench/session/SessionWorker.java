package arcade.workbench.session;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The worker, as a session sees it. SessionWorker in session-worker.js implements this. */
abstract class SessionWorker implements JSObject {
  /** The argument of the function that this script is wrapped in. */
  @JSBody(script = "return arcadeHost;")
  static native SessionWorker get();

  abstract void connect(Commands session);

  /** The play that a game which starts afresh begins with. */
  abstract PlayData nextPlay();

  /** Shows that a game which is catching up is not stuck. */
  abstract void progress();

  /** Is there time for more idle work? */
  abstract boolean hasTime();

  abstract void showGame(GameScript.GameHost host, double period, int pointer);

  abstract void showStatus(String news, int frame, int length, boolean paused);

  /** Adds to the problem of the status that was last shown. */
  abstract void addProblemPart(String role, String text);

  /** The recording now has so many of its earlier events, and then these. */
  abstract void showEvents(int kept, JSObject more);

  /** Puts the card away if the title is null. Its steps, groups, rows and area follow. */
  abstract void showCard(String title, String about, String[] address);

  abstract void addStep(String name, String target);

  abstract void addGroup(String title, boolean inside);

  abstract void addRow(
      String type,
      String name,
      String value,
      String was,
      String target,
      int aliasNumber,
      boolean inner,
      String[] address);

  abstract void addArea(float left, float top, float right, float bottom);

  /** What the worker can ask. Each is the method of that name in a session. */
  interface Commands extends JSObject {
    /** Begins another session, which goes to a frame of its play if that is not 0. */
    void begin(GameScript script, boolean watchOnly, int frame, boolean paused);

    void reload(GameScript script);

    void input(String kind, double[] values);

    void execute(String command);

    void seek(int frame);

    void open(String target);

    void playFrame();

    void catchUp();

    void useIdleTime();

    /** Passes what has been recorded since the last call to showEvents. */
    void reportEvents();

    boolean isPlaying();

    boolean isSeeking();

    boolean isOver();

    /** Has an exception ended the game? */
    boolean hasCrashed();

    int chosenFrame();
  }
}
