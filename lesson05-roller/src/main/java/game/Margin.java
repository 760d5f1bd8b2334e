package game;

/** How far inside a street each layer of scenery stops, in pixels. Below 0, it reaches outside. */
enum Margin {
  WALL_EDGE(-2, -10, -4, -4),
  WALL_FRONT(0, -8, 0, 0),
  ROAD(0, 0, 0, 0),
  PAINT_EDGE(2, 2, 2, 2),
  PAINT(2, 2, 4, 6),
  SHINE(6, 6, 12, 14),
  PAINT_OVER_SHINE(8, 8, 10, 12),
  LIGHT(6, 6, 6, 6);

  final int left;
  final int top;
  final int right;
  final int bottom;

  Margin(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }
}
