package arcade.runner.drawing;

/** The smallest upright box around some points. */
final class Extent {
  float left = Float.MAX_VALUE;
  float top = Float.MAX_VALUE;
  float right = -Float.MAX_VALUE;
  float bottom = -Float.MAX_VALUE;

  void include(float x, float y) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
}
