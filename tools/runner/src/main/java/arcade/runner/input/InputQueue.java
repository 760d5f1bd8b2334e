package arcade.runner.input;

import java.util.ArrayList;
import java.util.List;
import processing.event.MouseEvent;

/** The input that waits for the next frame, and the keys and buttons that are held. */
public final class InputQueue {
  private final List<Input> waiting = new ArrayList<>();

  /** For each key and button that is held, the input that would release it. */
  private final List<Input> releases = new ArrayList<>();

  private boolean focused = true;

  public void send(Input input) {
    if (input instanceof Input.Focus focus) {
      if (focus.gained() == focused) {
        return;
      }
      releaseHeld(); // A window that is not in front never hears its keys come up.
    }
    track(input);
    Input last = waiting.isEmpty() ? null : waiting.get(waiting.size() - 1);
    if (input instanceof Input.Type type
        && last instanceof Input.Down down
        && !down.types()
        && down.character() == type.character()) {
      waiting.set(
          waiting.size() - 1,
          new Input.Down(down.code(), down.character(), down.modifiers(), true));
    } else if (is(MouseEvent.MOVE, input) && is(MouseEvent.MOVE, last)) {
      waiting.set(waiting.size() - 1, input);
    } else {
      waiting.add(input);
    }
  }

  public void releaseHeld() {
    waiting.addAll(releases);
    releases.clear();
  }

  /** The next frame's input. What follows a loss of focus waits, so that a frame sees the loss. */
  public List<Input> take() {
    List<Input> taken = new ArrayList<>();
    for (Input input : waiting) {
      taken.add(input);
      if (input instanceof Input.Focus focus && !focus.gained()) {
        break;
      }
    }
    waiting.subList(0, taken.size()).clear();
    return taken;
  }

  /** Updates what is held, for an input that the game has had or will have. */
  public void track(Input input) {
    releases.removeIf(release -> keyOrButtonOf(release) == keyOrButtonOf(input));
    if (input instanceof Input.Down down) {
      releases.add(new Input.Up(down.code(), down.character(), 0));
    } else if (input instanceof Input.Mouse it && it.action() == MouseEvent.PRESS) {
      releases.add(new Input.Mouse(MouseEvent.RELEASE, it.x(), it.y(), it.button(), 1, 0));
    } else if (input instanceof Input.Focus focus) {
      focused = focus.gained();
    }
  }

  /** A key's code, or a button's made negative. Other input gets a number that nothing holds. */
  private static int keyOrButtonOf(Input input) {
    if (input instanceof Input.Down down) {
      return down.code();
    } else if (input instanceof Input.Up up) {
      return up.code();
    }
    boolean button = is(MouseEvent.PRESS, input) || is(MouseEvent.RELEASE, input);
    return button ? -1 - ((Input.Mouse) input).button() : Integer.MIN_VALUE;
  }

  private static boolean is(int action, Input input) {
    return input instanceof Input.Mouse mouse && mouse.action() == action;
  }
}
