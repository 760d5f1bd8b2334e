package arcade.web.runtime;

import arcade.headless.Drawing;
import arcade.runner.LocalGame;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Makes one life of a game, for a runner in another script. All that this leads to is translated
 * again with each edit, so whatever can be done in that other script belongs there.
 */
public final class GameEntry implements RemoteGame {
  private final PageHost host = new PageHost();
  private final List<Input> inputs = new ArrayList<>();
  private LocalGame game;

  private GameEntry() {}

  public static void main(String[] args) {
    CallStack.keepNames();
    ScriptHost.get().adopt(new GameEntry());
  }

  @Override
  public void start(double seconds, boolean digesting) {
    ScriptHost page = ScriptHost.get();
    LoopTimeout loopTimeout = new LoopTimeout(seconds, suspicion -> {});
    game = host.newGame(PageHost.blank(page), loopTimeout, Arrays.asList(page.getWords()));
    game.start(digesting);
  }

  @Override
  public void send(String kind, double[] values) {
    inputs.add(InputCodec.of(kind, values));
  }

  @Override
  public boolean step(Dice dice, boolean paint, boolean list) {
    host.beginFrame();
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
    return PageHost.pointerOf(game);
  }

  @Override
  public String callers() {
    return CallStack.chain();
  }

  @Override
  public RemoteObjects objects() {
    return new FieldReader(game);
  }

  @Override
  public void tellPatches(Patches to) {
    for (DrawnArea it : game.drawnAreas()) {
      tell(it.drawing(), to);
      Question opaque = it.opaque() == null ? null : () -> it.opaque().getAsBoolean();
      to.room(it.left(), it.top(), it.right(), it.bottom(), it.alpha(), it.fills(), opaque);
    }
  }

  @Override
  public void tellFault(Faults to) {
    Fault fault = game.fault();
    if (fault != null) {
      Throwable cause = fault.getCause();
      for (StackTraceElement it : (cause == null ? fault : cause).getStackTrace()) {
        to.call(it.getClassName(), it.getMethodName(), it.getFileName(), it.getLineNumber());
      }
      to.fault(fault.kind().ordinal(), fault.getMessage(), cause == null ? null : cause.toString());
    }
  }

  private static void tell(Drawing drawing, Patches to) {
    if (drawing instanceof Drawing.Image it) {
      to.drawing("Image", it.name(), it.x(), it.y(), it.width(), it.height(), 0);
    } else if (drawing instanceof Drawing.Line it) {
      to.drawing("Line", null, it.x1(), it.y1(), it.x2(), it.y2(), it.color());
    } else if (drawing instanceof Drawing.Circle it) {
      to.drawing("Circle", null, it.x(), it.y(), it.diameter(), 0, it.color());
    } else if (drawing instanceof Drawing.Ellipse it) {
      to.drawing("Ellipse", null, it.x(), it.y(), it.width(), it.height(), it.color());
    } else if (drawing instanceof Drawing.Arc it) {
      to.drawing("Arc", null, it.x(), it.y(), it.width(), it.height(), it.color());
    } else if (drawing instanceof Drawing.Rect it) {
      to.drawing("Rect", null, it.x(), it.y(), it.width(), it.height(), it.color());
    } else if (drawing instanceof Drawing.Text it) {
      to.drawing("Text", it.text(), it.x(), it.y(), 0, 0, it.color());
    } else if (drawing instanceof Drawing.Polygon it) {
      for (Drawing.Corner corner : it.corners()) {
        to.drawing("Corner", null, corner.x(), corner.y(), 0, 0, 0);
      }
      to.drawing("Polygon", null, 0, 0, 0, 0, it.color());
    }
  }
}
