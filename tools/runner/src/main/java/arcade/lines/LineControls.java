package arcade.lines;

/** One instance's recorder, as another script can use it: only texts and numbers pass. */
public interface LineControls {
  /** Takes a query from {@link Watch}, before the instance starts. An empty one ends the watch. */
  void watch(String query);

  /** The last frame in which the watch found something, or -1. */
  int lastFound();

  /** Records from now on. No call of the game's may be open. */
  void begin();

  /** The same, but much quicker, and good only for {@link #crashValues}. */
  void beginForCrash();

  /** Stops, and gives the JSON of a LineReport, which messages.js describes. */
  String end();

  /** Stops, and gives the sentence about the values at the crash, or nothing. */
  String crashValues();
}
