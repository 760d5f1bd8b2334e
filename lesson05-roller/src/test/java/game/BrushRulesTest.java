package game;

import static game.Direction.DOWN;
import static game.Direction.LEFT;
import static game.Direction.RIGHT;
import static game.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrushRulesTest {
  private final Play play = new Play("#######", "#B....#", "###.###", "###..##", "#######");

  @Test
  void glidesOnUntilAWall() {
    play.go(RIGHT, Play.TILE_FRAMES);
    play.assertBrushOn(2, 1);
    play.frames(200);
    play.assertBrushOn(5, 1);
  }

  @Test
  void firstKeyTowardsAWallMovesNothing() {
    play.go(UP, 50);
    play.assertBrushOn(1, 1);
  }

  @Test
  void earlyTurnIsTakenAtTheNextOpening() {
    play.go(RIGHT, 2);
    play.go(DOWN, 200);
    play.assertBrushOn(3, 3);
  }

  @Test
  void slightlyLateTurnStillCounts() {
    Play.put(play.game.brush, play.ground(3, 1), RIGHT, Brush.LATE_TURN_STEPS);
    play.go(DOWN, 200);
    play.assertBrushOn(3, 3);
  }

  @Test
  void muchTooLateTurnIsMissed() {
    play.go(RIGHT, 2 * Play.TILE_FRAMES + 5);
    play.go(DOWN, 200);
    play.assertBrushOn(5, 1);
  }

  @Test
  void brushLeavesATileOnlyOnceItIsPastTheEdge() {
    Play.put(play.game.brush, play.ground(1, 1), RIGHT, 0);
    play.go(RIGHT, Play.TILE_FRAMES / 2);
    assertEquals(play.ground(1, 1), play.game.brush.tile);
    play.go(RIGHT, 1);
    assertEquals(play.ground(2, 1), play.game.brush.tile);
  }

  @Test
  void reversesAtOnce() {
    play.go(RIGHT, 6);
    play.go(LEFT, 1);
    assertEquals(48 + 12 - 2, play.game.brush.x());
    play.assertShows("mirrored");
  }

  @Test
  void keyThatIsStillHeldCountsAgainAfterATappedTurn() {
    play.keys.press(RIGHT.key);
    play.frames(2);
    play.go(DOWN, 200);
    play.assertBrushOn(4, 3);
  }

  @Test
  void keyThatIsStillHeldCountsAgainAtAWall() {
    play.keys.press(LEFT.key);
    play.frames(2);
    play.keys.press(RIGHT.key);
    play.frames(200);
    play.keys.release(RIGHT.key);
    play.frames(200);
    play.assertBrushOn(1, 1);
  }

  @Test
  void newerOfTwoHeldKeysWins() {
    play.keys.press(RIGHT.key);
    play.frames(2);
    play.keys.press(DOWN.key);
    play.frames(200);
    play.assertBrushOn(3, 3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 50})
  void eachNewTileGivesTenPointsAtAnySpeed(int stage) {
    play.game.startStage(stage);
    play.go(RIGHT, 100);
    play.go(LEFT, 100);
    play.assertShows("SCORE 00050");
    play.assertShows("TO PAINT 3");
  }

  @Test
  void pictureChangesAsItGoes() {
    play.assertShows("brush_0 48 48");
    play.go(RIGHT, 8);
    play.assertShows("brush_1 64 48");
    assertEquals(-1, play.orderOf("mirrored"));
  }

  @Test
  void tunnelWrapsRoundTheSides() {
    Play tunnel = new Play("B.#..");
    tunnel.go(LEFT, 4);
    tunnel.assertShows("brush_0 8 16");
    tunnel.assertShows("brush_0 168 16");
    tunnel.frames(100);
    tunnel.assertBrushOn(3, 0);
  }

  @Test
  void tunnelWrapsRoundTopAndBottom() {
    Play tunnel = new Play(".", ".", "#", ".", "B");
    tunnel.go(DOWN, 4);
    tunnel.assertShows("brush_0 16 -8");
    tunnel.frames(100);
    tunnel.assertBrushOn(0, 1);
  }

  @Test
  void edgeWithNoRoadOppositeIsADeadEnd() {
    Play edge = new Play(".B.#");
    edge.go(LEFT, 100);
    edge.assertBrushOn(0, 0);
  }
}
