package arcade.web.runtime;

import arcade.runner.LocalGame;
import arcade.runner.OffscreenSurface;
import arcade.runner.drawing.DrawingKind;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import arcade.runner.input.InputQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import processing.core.PImage;

/**
 * Where every game's script starts. It hands one game to the script's host. All that this leads to
 * is translated again with each edit, so whatever can be done outside the script belongs there.
 */
public class GameEntry implements RemoteGame {
  private static final int HIDDEN_POINTER = -1;
  private static final int PICTURE_POINTER = -2;

  private final PageHost host = new PageHost();
  private final List<Input> inputs = new ArrayList<>();
  private final InputQueue queue = new InputQueue();
  private PImage pointerPicture;
  private final LoopTimeout timeout = new LoopTimeout();
  LocalGame game;

  GameEntry() {}

  public static void main(String[] args) {
    new GameEntry().connect();
  }

  final void connect() {
    CallStack.keepNames();
    ScriptHost.get().connect(this);
  }

  @Override
  public void start(double loopSeconds, boolean digesting) {
    timeout.set(loopSeconds);
    game = host.newGame(PageHost.startOfPlay(), timeout, Arrays.asList(ScriptHost.get().getArgs()));
    game.start(digesting);
  }

  @Override
  public void setLoopSeconds(double loopSeconds) {
    timeout.set(loopSeconds);
  }

  @Override
  public void sendRecorded(String kind, double[] values) {
    inputs.add(InputCodec.of(kind, values));
  }

  @Override
  public void sendLive(String kind, double[] values) {
    queue.send(InputCodec.of(kind, values));
  }

  @Override
  public boolean step(Dice dice, boolean paint, boolean list) {
    host.beginFrame();
    inputs.addAll(queue.take());
    boolean cleared = game.step(inputs, dice == null ? null : it -> dice.roll(it), paint, list);
    inputs.clear();
    return cleared;
  }

  @Override
  public void quit() {
    game.quit();
  }

  @Override
  public int frame() {
    return game.frame();
  }

  @Override
  public int width() {
    return game.width();
  }

  @Override
  public int height() {
    return game.height();
  }

  @Override
  public int pixel(int x, int y) {
    return game.pixel(x, y);
  }

  @Override
  public String digests() {
    return game.digests().toString();
  }

  @Override
  public boolean isOver() {
    return game.isOver();
  }

  @Override
  public boolean wasCutShort() {
    return game.wasCutShort();
  }

  @Override
  public int exitCode() {
    return game.exitCode();
  }

  @Override
  public double period() {
    return host.periodOf(game);
  }

  @Override
  public int pointer() {
    OffscreenSurface.Pointer pointer = game.surface() == null ? null : game.surface().pointer();
    if (pointer == null || pointer.picture() == null) {
      return pointer == null ? HIDDEN_POINTER : pointer.kind();
    }
    PImage picture = pointer.picture();
    if (picture != pointerPicture) {
      pointerPicture = picture;
      ScriptHost.get()
          .setPointer(
              PageHost.scaled(picture, picture.width, picture.height, true),
              pointer.hotX(),
              pointer.hotY());
    }
    return PICTURE_POINTER;
  }

  @Override
  public String callers() {
    return CallStack.chain();
  }

  @Override
  public RemoteObjects objects() {
    return null;
  }

  @Override
  public void describeDrawnAreas(AreaListener to) {
    for (DrawnArea it : game.drawnAreas()) {
      if (it.drawing() != null) {
        DrawingKind kind = DrawingKind.of(it.drawing());
        DrawingKind.Values values = kind.valuesOf(it.drawing());
        to.drawing(kind.name(), values.text(), values.colour(), values.numbers());
      }
      Question opaque = it.opaque() == null ? null : () -> it.opaque().getAsBoolean();
      to.area(it.left(), it.top(), it.right(), it.bottom(), it.alpha(), it.fills(), opaque);
    }
  }

  @Override
  public void describeFault(FaultListener to) {
    PageHost.describe(game.fault(), to);
  }
}
