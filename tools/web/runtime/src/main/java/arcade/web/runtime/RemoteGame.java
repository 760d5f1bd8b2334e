package arcade.web.runtime;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A game as another script sees it. Two scripts share no classes, so only numbers, texts and
 * functions pass. What is not explained here is as in {@link arcade.runner.Game}.
 */
public interface RemoteGame extends JSObject {
  /** Runs it to the end of its setup(), with this many seconds of patience for a loop. */
  void start(double seconds, boolean digesting);

  /** Takes an input for the next step. */
  void send(String kind, double[] values);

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

  /** Such as PConstants.HAND, or -1 while it is hidden. */
  int pointer();

  /** Names the chain of the game's calls that is under way. */
  String callers();

  RemoteObjects objects();

  void tellPatches(Patches to);

  /** Tells nothing if it has none. */
  void tellFault(Faults to);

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

  /** Takes each patch as its drawing, unless it is a background, and then its room. */
  interface Patches extends JSObject {
    /** The kind is the name of a record in Drawing. A polygon follows its corners. */
    void drawing(String kind, String text, float a, float b, float c, float d, int colour);

    void room(
        float left,
        float top,
        float right,
        float bottom,
        int alpha,
        boolean fills,
        Question opaque);
  }

  /** Takes the calls of a fault's cause, the innermost first, and then the fault. */
  interface Faults extends JSObject {
    void call(String type, String method, String file, int line);

    /** The kind is an ordinal, and the cause is as it prints itself, or null. */
    void fault(int kind, String message, String cause);
  }
}
