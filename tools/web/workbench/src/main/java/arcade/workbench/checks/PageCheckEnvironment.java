package arcade.workbench.checks;

import arcade.runner.GameCode;
import arcade.runner.Platform;
import arcade.workbench.session.RemoteGameAdapter;

/**
 * Where a check finds its game in a page. It is linked under the name of the kit's
 * CheckEnvironment.
 */
public final class PageCheckEnvironment implements Platform {
  static Platform platform() {
    return new PageCheckEnvironment();
  }

  static boolean paintsLazily() {
    return false;
  }

  @Override
  public GameCode gameUnderCheck() {
    return PageTestRunner.game();
  }

  @Override
  public byte[] classFile(String name) {
    return CheckWorker.get().classFile(name);
  }

  @Override
  public String classOutlines() {
    return CheckWorker.get().getOutlines();
  }

  @Override
  public String callers() {
    return RemoteGameAdapter.callers();
  }
}
