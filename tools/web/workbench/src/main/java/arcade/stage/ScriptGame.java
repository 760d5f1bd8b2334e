package arcade.stage;

import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import arcade.web.runtime.InputCodec;
import arcade.web.runtime.RemoteGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Stands for a game that lives in another script. */
public final class ScriptGame extends Game {
  /** The one whose frame is under way. */
  private static RemoteGame playing;

  final Script.Home home;
  final RemoteGame life;

  private final LoopTimeout loopTimeout;
  private List<DrawnArea> patches;
  private Fault fault;

  ScriptGame(GameCode code, Script.Home home, LoopTimeout loopTimeout) {
    super(code);
    this.home = home;
    this.loopTimeout = loopTimeout;
    life = home.getLife();
  }

  /** For loaded dice to ask: it is what {@link arcade.runner.Platform#callers} answers. */
  public static String callers() {
    return playing.callers();
  }

  @Override
  public int frame() {
    return life.frame();
  }

  @Override
  public int width() {
    return life.width();
  }

  @Override
  public int height() {
    return life.height();
  }

  @Override
  public int pixel(int x, int y) {
    return life.pixel(x, y);
  }

  @Override
  public List<DrawnArea> drawnAreas() {
    if (patches == null) {
      patches = new ArrayList<>();
      life.tellPatches(new PatchReader(patches));
    }
    return patches;
  }

  @Override
  public CharSequence digests() {
    return life.digests();
  }

  @Override
  public Fault fault() {
    if (fault == null && life.isOver()) {
      life.tellFault(new FaultReader());
    }
    return fault;
  }

  @Override
  public boolean isOver() {
    return life.isOver();
  }

  @Override
  public boolean wasCutShort() {
    return life.wasCutShort();
  }

  @Override
  public int exitCode() {
    return life.exitCode();
  }

  @Override
  public void setRealTime(boolean onAir) {
    home.setOnAir(onAir);
  }

  @Override
  protected void start(boolean digesting) {
    life.start(loopTimeout.seconds(), digesting);
  }

  @Override
  protected boolean step(
      List<Input> inputs, IntToDoubleFunction dice, boolean paint, boolean list) {
    for (Input input : inputs) {
      InputCodec.send(input, (kind, values) -> life.send(kind, values));
    }
    patches = null;
    playing = life;
    boolean cleared = life.step(dice == null ? null : dice::applyAsDouble, paint, list);
    playing = null;
    return cleared;
  }

  @Override
  protected void setCatchingUp(boolean catchingUp) {
    home.setCatchingUp(catchingUp);
  }

  @Override
  protected void setRepeating(boolean repeating) {
    home.setRepeating(repeating);
  }

  @Override
  protected void quit() {
    life.quit();
  }

  @Override
  protected void close() {
    home.close();
  }

  private final class FaultReader implements RemoteGame.Faults {
    private final List<StackTraceElement> calls = new ArrayList<>();

    @Override
    public void call(String type, String method, String file, int line) {
      calls.add(new StackTraceElement(type, method, file, line));
    }

    @Override
    public void fault(int kind, String message, String cause) {
      Throwable thrown = cause == null ? null : new Thrown(cause);
      fault = new Fault(Fault.Kind.values()[kind], frame(), message, thrown);
      (thrown == null ? fault : thrown).setStackTrace(calls.toArray(new StackTraceElement[0]));
    }
  }

  /** What the game threw. It prints itself in the same words. */
  private static final class Thrown extends RuntimeException {
    private static final long serialVersionUID = 1;

    Thrown(String words) {
      super(words);
    }

    @Override
    public String toString() {
      return getMessage();
    }
  }
}
