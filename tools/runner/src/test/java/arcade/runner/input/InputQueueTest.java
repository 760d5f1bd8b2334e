package arcade.runner.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.headless.Key;
import java.util.List;
import org.junit.jupiter.api.Test;
import processing.core.PConstants;
import processing.event.MouseEvent;

class InputQueueTest {
  private final InputQueue inputQueue = new InputQueue();

  @Test
  void aKeyAndTheCharacterThatItTypesAreOneInput() {
    send(new Input.Down('A', 'a', 0, false), new Input.Type('a', 0), new Input.Type('é', 0));
    assertEquals(List.of(new Input.Down(Key.A), new Input.Type('é', 0)), inputQueue.take());
  }

  @Test
  void losingTheFocusReleasesKeysAndGetsAFrameToItself() {
    send(new Input.Down(Key.LEFT), mouse(MouseEvent.PRESS, 1));
    inputQueue.take();
    send(new Input.Focus(false), new Input.Focus(true));
    assertEquals(
        List.of(new Input.Up(Key.LEFT), mouse(MouseEvent.RELEASE, 1), new Input.Focus(false)),
        inputQueue.take());
    assertEquals(List.of(new Input.Focus(true)), inputQueue.take());
  }

  @Test
  void ofMovesInARowOnlyTheLastCountsButEveryDragDoes() {
    send(mouse(MouseEvent.MOVE, 1), mouse(MouseEvent.MOVE, 2));
    send(mouse(MouseEvent.DRAG, 3), mouse(MouseEvent.DRAG, 4));
    assertEquals(
        List.of(mouse(MouseEvent.MOVE, 2), mouse(MouseEvent.DRAG, 3), mouse(MouseEvent.DRAG, 4)),
        inputQueue.take());
  }

  private void send(Input... inputs) {
    List.of(inputs).forEach(inputQueue::send);
  }

  private static Input mouse(int action, int x) {
    return new Input.Mouse(action, x, 0, PConstants.RIGHT, 1, 0);
  }
}
