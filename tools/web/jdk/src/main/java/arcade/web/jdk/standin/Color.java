package arcade.web.jdk.standin;

/** AWT's colour, for a sketch that keeps its colours so. */
public class Color {
  public static final Color WHITE = new Color(0xFFFFFF);
  public static final Color LIGHT_GRAY = new Color(0xC0C0C0);
  public static final Color GRAY = new Color(0x808080);
  public static final Color DARK_GRAY = new Color(0x404040);
  public static final Color BLACK = new Color(0x000000);
  public static final Color RED = new Color(0xFF0000);
  public static final Color PINK = new Color(0xFFAFAF);
  public static final Color ORANGE = new Color(0xFFC800);
  public static final Color YELLOW = new Color(0xFFFF00);
  public static final Color GREEN = new Color(0x00FF00);
  public static final Color MAGENTA = new Color(0xFF00FF);
  public static final Color CYAN = new Color(0x00FFFF);
  public static final Color BLUE = new Color(0x0000FF);

  private final int value;

  public Color(int rgb) {
    value = 0xFF000000 | rgb;
  }

  public Color(int red, int green, int blue) {
    this(red, green, blue, 0xFF);
  }

  public Color(int red, int green, int blue, int alpha) {
    if (((red | green | blue | alpha) & ~0xFF) != 0) {
      throw new IllegalArgumentException("Color parameter outside of expected range");
    }
    value = alpha << 24 | red << 16 | green << 8 | blue;
  }

  public static Color decode(String number) {
    return new Color(Integer.decode(number));
  }

  public static Color getHSBColor(float hue, float saturation, float brightness) {
    return new Color(HSBtoRGB(hue, saturation, brightness));
  }

  public static int HSBtoRGB(float hue, float saturation, float brightness) {
    return HsbColors.HSBtoRGB(hue, saturation, brightness);
  }

  public int getRGB() {
    return value;
  }

  public int getAlpha() {
    return value >>> 24;
  }

  public int getRed() {
    return value >> 16 & 0xFF;
  }

  public int getGreen() {
    return value >> 8 & 0xFF;
  }

  public int getBlue() {
    return value & 0xFF;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Color it && it.value == value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  @Override
  public String toString() {
    return "java.awt.Color[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]";
  }
}
