package arcade.web.jdk.standin;

/** AWT's rectangle, which many sketches use to see whether two things meet. */
public class Rectangle {
  public int x;
  public int y;
  public int width;
  public int height;

  public Rectangle() {}

  public Rectangle(int width, int height) {
    this(0, 0, width, height);
  }

  public Rectangle(Rectangle other) {
    this(other.x, other.y, other.width, other.height);
  }

  public Rectangle(int x, int y, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  public double getX() {
    return x;
  }

  public double getY() {
    return y;
  }

  public double getWidth() {
    return width;
  }

  public double getHeight() {
    return height;
  }

  public double getCenterX() {
    return x + width / 2.0;
  }

  public double getCenterY() {
    return y + height / 2.0;
  }

  public double getMaxX() {
    return (double) x + width;
  }

  public double getMaxY() {
    return (double) y + height;
  }

  public Point getLocation() {
    return new Point(x, y);
  }

  public Rectangle getBounds() {
    return new Rectangle(this);
  }

  public void setBounds(int newX, int newY, int newWidth, int newHeight) {
    setLocation(newX, newY);
    setSize(newWidth, newHeight);
  }

  public void setLocation(int newX, int newY) {
    x = newX;
    y = newY;
  }

  public void setSize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
  }

  public void translate(int across, int down) {
    setLocation(x + across, y + down);
  }

  public void grow(int across, int down) {
    setBounds(x - across, y - down, width + 2 * across, height + 2 * down);
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public boolean contains(Point point) {
    return contains(point.x, point.y);
  }

  public boolean contains(int pointX, int pointY) {
    return contains((double) pointX, pointY);
  }

  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointY >= y && pointX < getMaxX() && pointY < getMaxY();
  }

  public boolean contains(Rectangle other) {
    return !other.isEmpty() && intersection(other).equals(other);
  }

  public boolean intersects(Rectangle other) {
    return intersects(other.x, other.y, other.width, other.height);
  }

  public boolean intersects(double left, double top, double wide, double high) {
    boolean across = wide > 0 && left < getMaxX() && x < left + wide;
    return !isEmpty() && across && high > 0 && top < getMaxY() && y < top + high;
  }

  public Rectangle intersection(Rectangle other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    int right = Math.min(x + width, other.x + other.width);
    int bottom = Math.min(y + height, other.y + other.height);
    return new Rectangle(left, top, right - left, bottom - top);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rectangle it
        && (it.x == x && it.y == y && it.width == width && it.height == height);
  }

  /** The same as AWT's, or a set of rectangles would come in another order. */
  @Override
  public int hashCode() {
    return Long.hashCode(bits(x) + 37 * bits(y) + 43 * bits(width) + 47 * bits(height));
  }

  @Override
  public String toString() {
    return "java.awt.Rectangle[x=" + x + ",y=" + y + ",width=" + width + ",height=" + height + "]";
  }

  private static long bits(int number) {
    return Double.doubleToLongBits(number);
  }
}
