package arcade.check;

import arcade.runner.Platform;
import java.util.ServiceLoader;

/** Where a check is run. A page has a class of its own in place of this one. */
final class CheckEnvironment {
  private CheckEnvironment() {}

  static Platform platform() {
    return ServiceLoader.load(Platform.class, CheckEnvironment.class.getClassLoader())
        .iterator()
        .next();
  }

  /** Does a frame cost nothing to paint until someone looks at it? */
  static boolean paintsLazily() {
    return true;
  }
}
