package arcade.web.runtime.hooks;

import arcade.runner.Replaces;
import arcade.runner.hooks.ClockHooks;
import arcade.web.runtime.PageHost;
import java.util.concurrent.TimeUnit;
import processing.core.PConstants;
import processing.core.PImage;

/** What the desktop does with AWT, or with a thread. */
public final class PageDeviceHooks {
  private PageDeviceHooks() {}

  @Replaces(PImage.class)
  public static void resize(PImage picture, int wide, int high) {
    resize(picture, wide, high, PConstants.BILINEAR);
  }

  @Replaces(PImage.class)
  public static void resize(PImage picture, int wide, int high, int interpolation) {
    if (wide <= 0 && high <= 0) {
      throw new IllegalArgumentException("width or height must be > 0 for resize");
    }
    int across = wide > 0 ? wide : (int) (picture.width * ((float) high / picture.height));
    int down = high > 0 ? high : (int) (picture.height * ((float) wide / picture.width));
    boolean smooth = interpolation != PConstants.NEAREST_NEIGHBOR;
    PageHost.copy(PageHost.scaled(picture, across, down, smooth), picture);
  }

  @Replaces(Thread.class)
  public static void sleep(long millis) {
    ClockHooks.advance(millis);
  }

  @Replaces(TimeUnit.class)
  public static void sleep(TimeUnit unit, long amount) {
    ClockHooks.advance(unit.toMillis(amount));
  }
}
