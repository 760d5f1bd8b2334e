/** An enemy of any kind. Its type says which kind. */
class Enemy {
  static final int ALIEN = 0;
  static final int BOARD = 1;
  static final int UFO = 2;

  int type;
  int mode;
  double x;
  double y;
}
