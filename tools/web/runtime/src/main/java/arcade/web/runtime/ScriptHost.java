package arcade.web.runtime;

import arcade.web.runtime.canvas.Canvas2d;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** All that a game's script can reach outside itself. GameHost in game-host.js implements this. */
public abstract class ScriptHost implements JSObject {
  /** The argument of the function that the compiled script is wrapped in. */
  @JSBody(script = "return arcadeHost;")
  public static native ScriptHost get();

  /** The name of the class to start from, where a script has several. */
  @JSProperty
  public abstract String getProgram();

  /** In decimal. */
  @JSProperty
  public abstract String getSeed();

  /** The four numbers of a recording's setting. */
  @JSProperty
  public abstract double[] getSetting();

  @JSProperty
  public abstract String[] getArgs();

  /** Hands the game over, for the host to start and step. */
  public abstract void connect(RemoteGame game);

  public abstract void connect(RemoteConsole program);

  /** The values of a console program's next line, as {@link InputCodec} has them, or none. */
  public abstract double[] nextLine();

  /** A console program prints some of these bytes, which are UTF-8. */
  public abstract void write(Int8Array bytes, int from, int length, boolean isError);

  /** The game has run many lines, and is now at a place such as Game.java:12. */
  public abstract void busy(String place);

  /** A clock by which to time a slow loop. */
  public abstract double workMillis();

  /** The game has met a Limit, as messages.js names them. Only FORBIDDEN comes with words. */
  public abstract void overLimit(String limit, String words);

  /** The game has set its own field named paused or muted. */
  public abstract void switched(String name, boolean on);

  /** The canvas that is on show, or else a new one that is not. */
  public abstract Canvas2d newCanvas(int width, int height, boolean smooth, boolean shown);

  /** The picture for the mouse pointer, and the place in it that points. */
  public abstract void setPointer(Canvas2d picture, int x, int y);

  /**
   * Does the game hold more than a tab can bear? Its last frame made large arrays of these slots.
   */
  public abstract boolean isMemoryFull(double slots);

  /** A canvas that holds the picture in this file, or null. */
  public abstract Canvas2d picture(String name);

  public abstract boolean isPicture(Int8Array file);

  /** The bytes of a file that the game has saved or came with, or null. */
  public abstract Int8Array file(String name);

  public abstract String[] fileNames();

  public abstract void save(String name, Int8Array bytes);

  /** The same files, by the exact names that java.io takes. */
  @JSProperty
  public abstract Files getFiles();

  /** Makes a sound out of signed 16-bit samples, low byte first. */
  public abstract Sound newSound(Int8Array samples, int channels, float rate);

  /** The project's files. FileStore in file-store.js implements this, and says what each does. */
  public interface Files extends JSObject {
    /** A page has no real folders. Its scripts know the project's by this name. */
    String FOLDER = "/game";

    Int8Array read(String name);

    String[] list(String name);

    boolean create(String name);

    boolean write(String name, int at, Int8Array bytes);

    boolean makeFolder(String name);

    boolean remove(String name);

    boolean move(String from, String to);
  }

  /** One sound. GameSound in game-sound.js implements this. */
  public interface Sound extends JSObject {
    void play(boolean looping);

    void stop();

    void seek(int frame);
  }
}
