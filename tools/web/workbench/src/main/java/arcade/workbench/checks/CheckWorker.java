package arcade.workbench.checks;

import arcade.workbench.session.GameScript;
import arcade.workbench.session.PlayData;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * What a check or a test can ask of the worker that runs it. The class of this name in
 * check-worker/ implements it.
 */
public abstract class CheckWorker implements JSObject {
  /** Takes a text from the game's script. */
  @JSFunctor
  interface TextListener extends JSObject {
    void accept(String text);
  }

  /** Takes the name of a verdict's cause, and any words for it. */
  @JSFunctor
  interface LimitListener extends JSObject {
    void accept(String cause, String words);
  }

  @JSBody(script = "return arcadeHost;")
  static native CheckWorker get();

  @JSProperty
  abstract String getTestClass();

  /** The ids of those of its tests that are to run. */
  @JSProperty
  abstract String[] getTests();

  /** Null unless the tests may play it. */
  @JSProperty
  abstract GameScript getGameScript();

  @JSProperty
  abstract String getOutlines();

  /** The root and the path of a value whose changes a report of lines is to find, or nothing. */
  @JSProperty
  abstract String[] getAddress();

  /** The JSON of a LineReport, for the results that follow. The play may be null. */
  abstract void keepLines(String report, PlayData play);

  abstract byte[] classFile(String name);

  /** The display name of a test, or of a class. */
  abstract String nameOf(String test);

  /**
   * Code that takes long reports to the second listener: a game with its place, as in Game.java:12,
   * and this script with nothing.
   */
  abstract void listen(TextListener printed, TextListener busy);

  /** From now on, the code has the limits that it has on a JVM. */
  abstract void listenToLimits(int mostSavedBytes, int mostSavedFiles, LimitListener listener);

  /** Where the game was when it last printed, as in Game.java:12; or nothing. */
  abstract String placeOfPrinting();

  abstract boolean wantsScreens();

  /** This game's screen goes with the end of the request. */
  abstract void keepScreen(GameScript.GameHost game);

  /** A frame or a test has ended, so nothing is stuck. */
  abstract void noteProgress();

  /** Is it time to report to the page again? */
  abstract boolean isReportDue();

  /**
   * Sends a TestUpdate, as messages.js has it.
   *
   * @param texts the message, what was expected and what came
   * @param play may be null
   */
  abstract void report(
      String state,
      String test,
      String cause,
      String[] texts,
      String[] calls,
      String[] printed,
      PlayData play);
}
