package arcade.web.jdk.standin;

/** AWT's point, which many sketches use for a cell of a grid. */
public class Point {
  public int x;
  public int y;

  public Point() {}

  public Point(int x, int y) {
    this.x = x;
    this.y = y;
  }

  public Point(Point other) {
    this(other.x, other.y);
  }

  public double getX() {
    return x;
  }

  public double getY() {
    return y;
  }

  public Point getLocation() {
    return new Point(x, y);
  }

  public void setLocation(Point other) {
    move(other.x, other.y);
  }

  public void setLocation(int newX, int newY) {
    move(newX, newY);
  }

  public void setLocation(double newX, double newY) {
    move((int) Math.floor(newX + 0.5), (int) Math.floor(newY + 0.5));
  }

  public void move(int newX, int newY) {
    x = newX;
    y = newY;
  }

  public void translate(int across, int down) {
    move(x + across, y + down);
  }

  public double distance(Point other) {
    return distance(other.x, other.y);
  }

  public double distance(double otherX, double otherY) {
    return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
  }

  @Override
  public Object clone() {
    return getLocation();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Point it && it.x == x && it.y == y;
  }

  /** The same as AWT's, or a set of points would come in another order. */
  @Override
  public int hashCode() {
    return Long.hashCode(Double.doubleToLongBits(x) ^ 31 * Double.doubleToLongBits(y));
  }

  @Override
  public String toString() {
    return "java.awt.Point[x=" + x + ",y=" + y + "]";
  }
}
