package arcade.checking;

import arcade.runner.GameCode;
import arcade.runner.Platform;
import arcade.stage.ScriptCode;
import arcade.stage.ScriptGame;

/** Where a check finds its game in a page. It is linked under the name of the kit's Venue. */
public final class PageVenue implements Platform {
  static Platform platform() {
    return new PageVenue();
  }

  static boolean paintsLazily() {
    return false;
  }

  @Override
  public GameCode gameUnderCheck() {
    return new ScriptCode(Desk.get().getGame(), TempFiles::all);
  }

  @Override
  public byte[] classFile(String name) {
    return Desk.get().classFile(name);
  }

  @Override
  public String callers() {
    return ScriptGame.callers();
  }
}
