package arcade.stage;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The worker, as a session sees it. The class Stagehand in stagehand.js implements this. */
abstract class Stagehand implements JSObject {
  /** The argument of the function that this script is wrapped in. */
  @JSBody(script = "return arcadeHost;")
  static native Stagehand get();

  abstract void adopt(Orders orders);

  /** The play that a game which starts afresh begins with. */
  abstract PlayData nextPlay();

  /** A game that is catching up is still alive. */
  abstract void progress();

  /** Is there time for more idle work? */
  abstract boolean hasTime();

  abstract void showGame(Script.Home home, double period, int pointer);

  abstract void showStatus(String news, String problem, int frame, int length, boolean paused);

  /** The recording now has so many of its earlier events, and then these. */
  abstract void showEvents(int kept, JSObject more);

  /** Puts the card away if the title is null. Its steps, groups, rows and area follow. */
  abstract void showCard(String title, String about);

  abstract void addStep(String name, String target);

  abstract void addGroup(String title, boolean inside);

  abstract void addRow(
      String type, String name, String value, String was, String target, int twin, boolean inner);

  abstract void addArea(float left, float top, float right, float bottom);

  /** What the worker can ask. Each is the method of that name in a session. */
  interface Orders extends JSObject {
    /** Begins another session, which goes to a frame of its play if that is not 0. */
    void begin(Script script, boolean onlyToWatch, int frame, boolean paused);

    void reload(Script script);

    void input(String kind, double[] values);

    void use(String tool);

    void seek(int frame);

    void open(String target);

    void playFrame();

    void catchUp();

    void rest();

    /** Tells what has been recorded since the last call. */
    void tellEvents();

    boolean isPlaying();

    boolean isSeeking();

    boolean isOver();

    int moment();
  }
}
