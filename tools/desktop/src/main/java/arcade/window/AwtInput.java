package arcade.window;

import arcade.runner.input.Input;
import arcade.session.SessionCommand;
import java.awt.AWTEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import processing.core.PConstants;
import processing.event.Event;

/** Converts AWT's events into the runner's {@link Input}s. */
final class AwtInput {
  static final long EVENT_MASK =
      AWTEvent.KEY_EVENT_MASK
          | AWTEvent.MOUSE_EVENT_MASK
          | AWTEvent.MOUSE_MOTION_EVENT_MASK
          | AWTEvent.MOUSE_WHEEL_EVENT_MASK;

  private AwtInput() {}

  /** Passes a key on: as a {@link SessionCommand} if it is one, and otherwise to the game. */
  static void pass(KeyEvent event, PlayerActions actions) {
    int code = event.getKeyCode();
    char character = event.getKeyChar();
    for (SessionCommand command : SessionCommand.values()) {
      if (WindowPlatform.keyCodeOf(command) == code) {
        if (event.getID() == KeyEvent.KEY_PRESSED) {
          actions.execute(command);
        }
        return;
      }
    }
    if (event.getID() == KeyEvent.KEY_TYPED) {
      actions.input(new Input.Type(character, modifiersOf(event)));
    } else if (event.getID() == KeyEvent.KEY_RELEASED) {
      actions.input(new Input.Up(code, character, modifiersOf(event)));
    } else if (code == KeyEvent.VK_ESCAPE) {
      actions.escape(new Input.Down(code, character, modifiersOf(event), false));
    } else {
      actions.input(new Input.Down(code, character, modifiersOf(event), false));
    }
  }

  static Input of(MouseEvent event) {
    int count = event instanceof MouseWheelEvent it ? it.getWheelRotation() : event.getClickCount();
    int action =
        switch (event.getID()) {
          case MouseEvent.MOUSE_PRESSED -> processing.event.MouseEvent.PRESS;
          case MouseEvent.MOUSE_RELEASED -> processing.event.MouseEvent.RELEASE;
          case MouseEvent.MOUSE_CLICKED -> processing.event.MouseEvent.CLICK;
          case MouseEvent.MOUSE_DRAGGED -> processing.event.MouseEvent.DRAG;
          case MouseEvent.MOUSE_ENTERED -> processing.event.MouseEvent.ENTER;
          case MouseEvent.MOUSE_EXITED -> processing.event.MouseEvent.EXIT;
          case MouseEvent.MOUSE_WHEEL -> processing.event.MouseEvent.WHEEL;
          default -> processing.event.MouseEvent.MOVE;
        };
    return new Input.Mouse(
        action, event.getX(), event.getY(), buttonOf(event), count, modifiersOf(event));
  }

  /** The button that has just changed, or else one that is held. */
  private static int buttonOf(MouseEvent event) {
    boolean none = event.getButton() == MouseEvent.NOBUTTON;
    if (none ? SwingUtilities.isLeftMouseButton(event) : event.getButton() == MouseEvent.BUTTON1) {
      return PConstants.LEFT;
    } else if (none
        ? SwingUtilities.isMiddleMouseButton(event)
        : event.getButton() == MouseEvent.BUTTON2) {
      return PConstants.CENTER;
    }
    return SwingUtilities.isRightMouseButton(event) ? PConstants.RIGHT : 0;
  }

  private static int modifiersOf(InputEvent event) {
    return (event.isShiftDown() ? Event.SHIFT : 0)
        | (event.isControlDown() ? Event.CTRL : 0)
        | (event.isMetaDown() ? Event.META : 0)
        | (event.isAltDown() ? Event.ALT : 0);
  }
}
