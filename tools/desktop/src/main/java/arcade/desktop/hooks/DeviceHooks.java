package arcade.desktop.hooks;

import arcade.desktop.DesktopHost;
import arcade.runner.Replaces;
import arcade.runner.hooks.ClockHooks;
import arcade.runner.hooks.CurrentGame;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.Line;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Replaces the sound device, sleeping, and what a game can ask about where it runs. */
public final class DeviceHooks {
  private DeviceHooks() {}

  @Replaces(AudioSystem.class)
  public static Clip getClip() throws LineUnavailableException {
    return ((DesktopHost) CurrentGame.context.host).gameClips.newClip();
  }

  @Replaces(AudioSystem.class)
  public static Line getLine(Line.Info wanted) throws LineUnavailableException {
    Class<?> kind = wanted.getLineClass();
    if (SandboxHooks.isConfined() && kind != Clip.class && kind != SourceDataLine.class) {
      SandboxHooks.stop(kind.getName());
    }
    return kind == Clip.class ? getClip() : AudioSystem.getLine(wanted);
  }

  /** A confined game's plain names lead to its own folder, so that is where it seems to be. */
  @Replaces(System.class)
  public static String getProperty(String name) {
    return SandboxHooks.isConfined() && "user.dir".equals(name)
        ? SandboxHooks.host().confinement.folder.toString()
        : System.getProperty(name);
  }

  /** The loader that knows the game's files, which is this class's own. */
  @Replaces(Thread.class)
  public static ClassLoader getContextClassLoader(Thread thread) {
    return DeviceHooks.class.getClassLoader();
  }

  /** A thread that the game has started really sleeps, and ends if the game has ended meanwhile. */
  @Replaces(Thread.class)
  public static void sleep(long millis) throws InterruptedException {
    if (CurrentGame.context.onPlayingThread()) {
      ClockHooks.advance(millis);
    } else {
      Thread.sleep(millis);
      CurrentGame.context.throwIfStopped();
    }
  }

  @Replaces(TimeUnit.class)
  public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
    sleep(unit.toMillis(amount));
  }
}
