package arcade.web.runtime;

import arcade.web.runtime.canvas.Canvas2d;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The page, as a game sees it. Run in run.js implements this for Main, and the workbench's LifeHost
 * for Life.
 */
public abstract class ScriptHost implements JSObject {
  /** The argument of the function that the compiled script is wrapped in. */
  @JSBody(script = "return arcadeHost;")
  public static native ScriptHost get();

  /** The name of the sketch's class, which a script with only one need not be told. */
  @JSProperty
  public abstract String getProgram();

  /** In decimal. */
  @JSProperty
  public abstract String getSeed();

  /** The four numbers of a recording's setting. */
  @JSProperty
  public abstract double[] getSetting();

  /** The sketch's args. */
  @JSProperty
  public abstract String[] getWords();

  /** Hands a life over to a runner in another script. */
  public abstract void adopt(RemoteGame life);

  /** The game has run many lines, and is now at a place such as Game.java:12. */
  public abstract void busy(String place);

  /** Does it want to hear what each frame drew? */
  @JSProperty
  public abstract boolean isTraced();

  /** Hands over what plays one frame, and what takes an input. */
  public abstract void connect(Job step, Receiver send);

  /** A frame's lines in a trace, and its digest. */
  public abstract void drew(String trace, String digest);

  /** A frame is over, and this long must pass before the next. The pointer is -1 if hidden. */
  public abstract void played(double millis, int pointer);

  /** The game is over: by its own wish, if the fault is null. */
  public abstract void end(String fault);

  /** The game has set its own field named paused or muted. */
  public abstract void switched(String name, boolean on);

  /** The pen of the canvas in the page, or else of a new one that is not shown. */
  public abstract Canvas2d pen(int width, int height, boolean smooth, boolean shown);

  /** A pen whose canvas holds the picture in this file, or null. */
  public abstract Canvas2d picture(String name);

  public abstract boolean isPicture(Int8Array file);

  /** The bytes of a file that the game has saved or came with, or null. */
  public abstract Int8Array file(String name);

  public abstract String[] fileNames();

  public abstract void save(String name, Int8Array bytes);

  /** Makes a sound out of signed 16-bit samples, low byte first. */
  public abstract Voice voice(Int8Array samples, int channels, float rate);

  /** Something for the page to call. */
  @JSFunctor
  public interface Job extends JSObject {
    void run();
  }

  /** Takes an input, as the name of its record and that record's values. */
  @JSFunctor
  public interface Receiver extends JSObject {
    void send(String kind, double[] values);
  }

  /** One sound. The class Voice in speaker.js implements this. */
  public interface Voice extends JSObject {
    void play(boolean looping);

    void stop();

    void seek(int frame);
  }
}
