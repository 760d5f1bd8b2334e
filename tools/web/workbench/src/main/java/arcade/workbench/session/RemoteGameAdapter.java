package arcade.workbench.session;

import arcade.headless.Drawing;
import arcade.help.ProblemReport;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.drawing.DrawingKind;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import arcade.web.runtime.InputCodec;
import arcade.web.runtime.RemoteConsole;
import arcade.web.runtime.RemoteGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;

/** Stands for a game that runs in another script. */
public final class RemoteGameAdapter extends Game {
  /** The one whose frame is under way. */
  private static RemoteGame playing;

  public final GameScript.GameHost host;
  final RemoteGame remote;

  private final LoopTimeout loopTimeout;
  private double loopSeconds;
  private List<DrawnArea> drawnAreas;
  private Fault fault;

  RemoteGameAdapter(GameCode code, GameScript.GameHost host, LoopTimeout loopTimeout) {
    super(code);
    this.host = host;
    this.loopTimeout = loopTimeout;
    remote = host.getGame();
  }

  /** For loaded dice to ask: it is what {@link arcade.runner.Platform#callers} answers. */
  public static String callers() {
    return playing.callers();
  }

  @Override
  public int frame() {
    return remote.frame();
  }

  @Override
  public int width() {
    return remote.width();
  }

  @Override
  public int height() {
    return remote.height();
  }

  @Override
  public int pixel(int x, int y) {
    return remote.pixel(x, y);
  }

  @Override
  public List<DrawnArea> drawnAreas() {
    if (drawnAreas == null) {
      drawnAreas = new ArrayList<>();
      remote.describeDrawnAreas(new AreaReader());
    }
    return drawnAreas;
  }

  @Override
  public CharSequence digests() {
    return remote.digests();
  }

  @Override
  public Fault fault() {
    if (fault == null && remote.isOver()) {
      remote.describeFault(new FaultReader());
    }
    return fault;
  }

  @Override
  public boolean isOver() {
    return remote.isOver();
  }

  @Override
  public boolean wasCutShort() {
    return remote.wasCutShort();
  }

  @Override
  public int exitCode() {
    return remote.exitCode();
  }

  @Override
  public String printed() {
    return code().mains().isEmpty() ? "" : ((RemoteConsole) remote).printed();
  }

  @Override
  public String waitingAt() {
    return code().mains().isEmpty() ? null : ((RemoteConsole) remote).waitingAt();
  }

  @Override
  public void setRealTime(boolean realTime) {
    host.setRealTime(realTime);
  }

  @Override
  protected void start(boolean digesting) {
    loopSeconds = loopTimeout.seconds();
    remote.start(loopSeconds, digesting);
  }

  @Override
  protected boolean step(
      List<Input> inputs, IntToDoubleFunction dice, boolean paint, boolean list) {
    for (Input input : inputs) {
      InputCodec.send(input, (kind, values) -> remote.sendRecorded(kind, values));
    }
    if (loopSeconds != loopTimeout.seconds()) {
      loopSeconds = loopTimeout.seconds();
      remote.setLoopSeconds(loopSeconds);
    }
    drawnAreas = null;
    playing = remote;
    boolean cleared = remote.step(dice == null ? null : dice::applyAsDouble, paint, list);
    playing = null;
    return cleared;
  }

  @Override
  protected void setCatchingUp(boolean catchingUp) {
    host.setCatchingUp(catchingUp);
  }

  @Override
  protected void setRepeating(boolean repeating) {
    host.setRepeating(repeating);
  }

  @Override
  protected void quit() {
    remote.quit();
  }

  @Override
  protected void close() {
    host.close();
  }

  private final class AreaReader implements RemoteGame.AreaListener {
    private Drawing drawing;

    @Override
    public void drawing(String kind, String text, int colour, float[] numbers) {
      drawing = DrawingKind.valueOf(kind).drawingOf(new DrawingKind.Values(text, colour, numbers));
    }

    @Override
    public void area(
        float left,
        float top,
        float right,
        float bottom,
        int alpha,
        boolean fills,
        RemoteGame.Question question) {
      BooleanSupplier opaque = question == null ? null : () -> question.ask();
      drawnAreas.add(new DrawnArea(drawing, left, top, right, bottom, alpha, fills, opaque));
      drawing = null;
    }
  }

  private final class FaultReader implements RemoteGame.FaultListener {
    private final List<StackTraceElement> calls = new ArrayList<>();
    private ProblemReport report = ProblemReport.NONE;

    @Override
    public void part(String role, String text) {
      report = report.with(ProblemReport.Role.valueOf(role), text);
    }

    @Override
    public void call(String type, String method, String file, int line) {
      calls.add(new StackTraceElement(type, method, file, line));
    }

    @Override
    public void fault(String kind, String cause) {
      Throwable thrown = cause == null ? null : new Thrown(cause);
      fault = new Fault(Fault.Kind.valueOf(kind), frame(), report, thrown);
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
