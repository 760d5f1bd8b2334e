package arcade.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What one life of a game finds in place of the real world. Its hooks reach it through a Link. */
public final class World {
  public final Host host;
  public final Chance chance;
  public final FrameClock clock;
  public final Trail trail = new Trail();
  public final Notes notes = new Notes(trail);
  public final LoopWatch loops;

  /** The files that the game asked for in vain. */
  public final List<String> missingFiles = new ArrayList<>();

  /** The words that it was started with, which it cannot change. */
  public final List<String> words;

  /** The saved files that it is to find, in place of today's. */
  public final List<Recording.Saved> saved;

  int frame;
  private Thread player;
  private int objects;
  private volatile Stop stop;

  World(Host host, Recording recording, Patience patience, List<String> words) {
    this.words = words;
    saved = recording.saved();
    this.host = host;
    chance = new Chance(recording.seed());
    clock = new FrameClock(recording.setting(), host);
    loops = new LoopWatch(this, patience);
  }

  /** A world with no frames, for a game's classes that a check uses directly. */
  public static World apart(Host host) {
    return new World(host, new Recording(0, Recording.Setting.USUAL), new Patience(), List.of());
  }

  /** Numbers the game's objects as they are made, from 1. */
  public int nextObjectNumber() {
    return ++objects;
  }

  /** Is this the thread that plays the frames, and not one that the game has started? */
  public boolean onPlayingThread() {
    return Thread.currentThread() == player;
  }

  /** Does what System.exit would, to this game alone. */
  public void exit(int status) {
    throw stop(new Stop(null, status));
  }

  /** Ends a confined game that was about to do this, and tells a witness the words for it. */
  public Stop forbid(String deed, Consumer<String> witness) {
    Fault fault = Fault.forbidden(deed, this);
    witness.accept(fault.getMessage());
    return stop(new Stop(fault, 0));
  }

  /** Throws if the game is over, which ends its threads and defeats its catch blocks. */
  public void throwIfStopped() {
    if (stop != null) {
      throw stop;
    }
  }

  void beginFrame() {
    player = Thread.currentThread();
    chance.beginFrame();
    loops.beginFrame();
    trail.beginFrame(frame);
  }

  Stop stop(Stop reason) {
    stop = stop == null ? reason : stop;
    return stop;
  }

  Stop stopped() {
    return stop;
  }
}
