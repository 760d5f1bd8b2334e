package arcade.web.runtime;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A game as another script sees it. Two scripts share no classes, so only numbers, texts and
 * functions pass. What is not explained here is as in {@link arcade.runner.Game}.
 */
public interface RemoteGame extends JSObject {
  /** Runs it to the end of its setup(). An endless loop is stopped after this long. */
  void start(double loopSeconds, boolean digesting);

  /** Changes that time. */
  void setLoopSeconds(double loopSeconds);

  /** Takes an input for the next step, just as a recording has it. */
  void sendRecorded(String kind, double[] values);

  /** Takes a player's input, where there is no runner to queue it. */
  void sendLive(String kind, double[] values);

  boolean step(Dice dice, boolean paint, boolean list);

  void quit();

  int frame();

  int width();

  int height();

  int pixel(int x, int y);

  String digests();

  boolean isOver();

  boolean wasCutShort();

  int exitCode();

  /** How long the frame on show lasts, in milliseconds. */
  double period();

  /** Such as PConstants.HAND, -1 while it is hidden, or -2 for the picture that its host has. */
  int pointer();

  /** Names the chain of the game's calls that is under way. */
  String callers();

  /** Null unless its script starts at {@link InspectableEntry}. */
  RemoteObjects objects();

  void describeDrawnAreas(AreaListener to);

  /** Calls nothing if it has none. */
  void describeFault(FaultListener to);

  /** Loaded dice. */
  @JSFunctor
  interface Dice extends JSObject {
    double roll(int index);
  }

  /** A question that may be asked later. */
  @JSFunctor
  interface Question extends JSObject {
    boolean ask();
  }

  /** Takes each drawing and then its area. A background has only an area. */
  interface AreaListener extends JSObject {
    /** The kind is the name of a {@link arcade.runner.drawing.DrawingKind}. */
    void drawing(String kind, String text, int colour, float[] numbers);

    void area(
        float left,
        float top,
        float right,
        float bottom,
        int alpha,
        boolean fills,
        Question opaque);
  }

  /** Takes the parts of a fault's report, then its calls from the innermost, then the fault. */
  interface FaultListener extends JSObject {
    void part(String role, String text);

    void call(String type, String method, String file, int line);

    /** The cause is as it prints itself, or null. */
    void fault(String kind, String cause);
  }
}
