package arcade.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.RenderingHints;
import java.util.function.Consumer;

/** The window's colours, which are the games' own, and its fonts. */
final class WindowStyle {
  static final Color INK = new Color(0x14142B);
  static final Color NAVY = new Color(0x222A54);
  static final Color SLATE = new Color(0x4A5580);
  static final Color STEEL = new Color(0x8B97B8);
  static final Color MIST = new Color(0xCBD3E6);
  static final Color SKY = new Color(0x4DB5F0);
  static final Color YELLOW = new Color(0xFFE14D);
  static final Color PINK = new Color(0xFF7EB6);
  static final Color LIME = new Color(0xA4E857);
  static final Color RED = new Color(0xE8433F);
  static final Font WORDS = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
  static final Font CODE = new Font(Font.MONOSPACED, Font.PLAIN, 13);

  private WindowStyle() {}

  /** Makes a pen write smoothly in this font. */
  static Graphics2D writing(Graphics pen, Font font) {
    Graphics2D smooth = (Graphics2D) pen;
    smooth.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    smooth.setFont(font);
    return smooth;
  }

  /** Paints the top of a component into a dark image first, so that it cannot flicker. */
  static void paintBuffered(
      Component on, Graphics screen, int height, Consumer<Graphics2D> painter) {
    GraphicsConfiguration device = on.getGraphicsConfiguration();
    double zoom = device.getDefaultTransform().getScaleX();
    Image sheet = device.createCompatibleImage((int) (on.getWidth() * zoom), (int) (height * zoom));
    Graphics2D pen = writing(sheet.getGraphics(), WORDS);
    pen.scale(zoom, zoom);
    pen.setColor(INK);
    pen.fillRect(0, 0, on.getWidth(), height);
    painter.accept(pen);
    screen.drawImage(sheet, 0, 0, on.getWidth(), height, null);
  }
}
