package arcade.web.jdk.standin;

/** What Processing needs of AWT's Color: hue, saturation and brightness. */
public final class HsbColors {
  private HsbColors() {}

  public static float[] RGBtoHSB(int red, int green, int blue, float[] into) {
    float top = Math.max(red, Math.max(green, blue));
    float span = top - Math.min(red, Math.min(green, blue));
    float r = (top - red) / span;
    float g = (top - green) / span;
    float b = (top - blue) / span;
    float hue = span == 0 ? 0 : (top == red ? b - g : top == green ? 2 + r - b : 4 + g - r) / 6;
    into[0] = hue < 0 ? hue + 1 : hue;
    into[1] = top == 0 ? 0 : span / top;
    into[2] = top / 255;
    return into;
  }

  public static int HSBtoRGB(float hue, float saturation, float brightness) {
    float sixths = (hue - (float) Math.floor(hue)) * 6;
    float part = sixths - (int) sixths;
    float[] dips = {0, part, 1, 1, 1 - part, 0}; // Red's, in each sixth of the circle.
    int colour = 0xff;
    for (int lag = 0; lag < 6; lag += 2) {
      float dip = dips[((int) sixths + 6 - lag) % 6];
      colour = colour << 8 | (int) (brightness * (1 - saturation * dip) * 255 + 0.5f);
    }
    return colour;
  }
}
