package arcade.window;

import arcade.runner.Recording.Setting;
import arcade.track.TrackException;
import java.awt.AWTError;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.TimeZone;
import javax.swing.ImageIcon;

/** The desktop's screen. */
public final class Screens {
  private Screens() {}

  /** Starts the window system and its fonts on another thread, while a game is being prepared. */
  public static void preload() {
    Thread thread = new Thread(Screens::drawSomething, "preload");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((it, noDisplay) -> {}); // currentSetting reports it.
    thread.start();
  }

  private static void drawSomething() {
    if (!GraphicsEnvironment.isHeadless()) {
      new Frame().dispose();
    }
    Graphics pen = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).getGraphics();
    WindowStyle.writing(pen, WindowStyle.WORDS).drawString("F5", 0, 0);
    pen.drawOval(0, 0, 1, 1);
    new ImageIcon();
  }

  /** The time now and this screen's size. With no screen, it throws a {@link TrackException}. */
  public static Setting currentSetting() {
    try {
      Rectangle screen =
          GraphicsEnvironment.getLocalGraphicsEnvironment()
              .getDefaultScreenDevice()
              .getDefaultConfiguration()
              .getBounds();
      long now = System.currentTimeMillis();
      return new Setting(
          now, TimeZone.getDefault().getOffset(now) / 1000, screen.width, screen.height);
    } catch (HeadlessException | AWTError | LinkageError none) {
      throw new TrackException(
          "There is no display to open the game on. Start it from a desktop, with a JDK that is"
              + " not a \"headless\" one.");
    }
  }
}
