package arcade.runner.input;

import arcade.runner.GameContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.ProcessingInternals;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** Gives input to a sketch, through Processing's own fields and handlers. */
public final class InputDispatcher {
  private final PApplet sketch;
  private final GameContext context;
  private boolean tapped;

  public InputDispatcher(PApplet sketch, GameContext context) {
    this.sketch = sketch;
    this.context = context;
  }

  /** The chosen random numbers among a frame's inputs, by index. They hold for its handlers too. */
  public static Map<Integer, Double> rollsIn(List<Input> inputs) {
    Map<Integer, Double> rolls = new HashMap<>();
    for (Input input : inputs) {
      if (input instanceof Input.Roll roll) {
        rolls.put(roll.index(), roll.value());
      }
    }
    return rolls;
  }

  /** Delivers a frame's inputs, and says whether a mouse button went down among them. */
  public boolean deliver(List<Input> inputs) {
    tapped = false;
    // A window delivers events at the end of the frame before, so handlers see that frame's count.
    sketch.frameCount--;
    for (Input input : inputs) {
      deliver(input);
    }
    sketch.frameCount++;
    return tapped;
  }

  private void deliver(Input input) {
    if (input instanceof Input.Down down) {
      key(KeyEvent.PRESS, down.code(), down.character(), down.modifiers());
      if (down.types()) {
        key(KeyEvent.TYPE, 0, down.character(), down.modifiers());
      }
    } else if (input instanceof Input.Up up) {
      key(KeyEvent.RELEASE, up.code(), up.character(), up.modifiers());
    } else if (input instanceof Input.Type type) {
      key(KeyEvent.TYPE, 0, type.character(), type.modifiers());
    } else if (input instanceof Input.Mouse mouse) {
      mouse(mouse);
    } else if (input instanceof Input.Click click) {
      for (int action : new int[] {MouseEvent.PRESS, MouseEvent.RELEASE, MouseEvent.CLICK}) {
        mouse(new Input.Mouse(action, click.x(), click.y(), PConstants.LEFT, 1, 0));
      }
    } else if (input instanceof Input.Focus focus) {
      sketch.focused = focus.gained();
      if (focus.gained()) {
        sketch.focusGained();
      } else {
        sketch.focusLost();
      }
    } else if (input instanceof Input.Resize size) {
      sketch.getSurface().setSize(size.width(), size.height());
      sketch.windowResized();
      sketch.redraw();
    }
  }

  private void key(int action, int code, char character, int modifiers) {
    long time = context.clock.epochMillis();
    ProcessingInternals.deliver(
        sketch, new KeyEvent(null, time, action, modifiers, character, code));
  }

  private void mouse(Input.Mouse it) {
    long time = context.clock.epochMillis();
    ProcessingInternals.deliver(
        sketch,
        new MouseEvent(
            null, time, it.action(), it.modifiers(), it.x(), it.y(), it.button(), it.count()));
    tapped |= it.action() == MouseEvent.PRESS && sketch.mousePressed;
  }
}
