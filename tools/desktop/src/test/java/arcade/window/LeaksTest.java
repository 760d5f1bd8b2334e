package arcade.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.runner.LocalGame;
import arcade.session.SessionCommand;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.Clip;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.spi.MixerProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A game that has been replaced leaves nothing behind. */
@Timeout(60)
class LeaksTest {
  private static final AtomicInteger OPEN_LINES = new AtomicInteger();

  @TempDir Path folder;

  /** A sound device that only counts its open lines. */
  public static final class Device extends MixerProvider {
    private static final Mixer.Info NAME = new Mixer.Info("counter", "", "", "") {};

    public Device() {}

    @Override
    public Mixer.Info[] getMixerInfo() {
      return new Mixer.Info[] {NAME};
    }

    @Override
    public Mixer getMixer(Mixer.Info wanted) {
      return fake(
          Mixer.class,
          (mixer, method, values) ->
              switch (method.getName()) {
                case "getLine" -> fake(Clip.class, (clip, call, none) -> count(call.getName()));
                case "getMaxLines" -> -1;
                case "getMixerInfo" -> NAME;
                default -> true;
              });
    }

    private static Object count(String call) {
      OPEN_LINES.addAndGet(call.equals("open") ? 1 : call.equals("close") ? -1 : 0);
      return null;
    }

    private static <T> T fake(Class<T> type, InvocationHandler handler) {
      return type.cast(
          Proxy.newProxyInstance(Device.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
  }

  @Test
  void itsSoundLinesAreClosed() throws IOException {
    String noisy =
        """
        public void setup() {
          try { javax.sound.sampled.AudioSystem.getClip().open(null, null, 0, 0); }
          catch (Exception e) { throw new IllegalStateException(e); }
        }
        """;
    System.setProperty(Clip.class.getName(), Device.class.getName());
    SessionFixture fixture =
        SessionFixture.playing(folder, noisy + "public void draw() {}").play(3);
    fixture.save(noisy + "public void draw() { background(0); }");
    fixture.use(SessionCommand.BACK).use(SessionCommand.RESTART);
    System.clearProperty(Clip.class.getName());
    assertEquals(1, OPEN_LINES.get());
  }

  /** A thread that lived on would hold its classes, so this is a test of both. */
  @Test
  void itsThreadsEndAndItsClassesGo() throws IOException, InterruptedException {
    SessionFixture fixture =
        SessionFixture.playing(
            folder,
            """
            java.util.concurrent.ExecutorService pool = java.util.concurrent.Executors.newFixedThreadPool(2);
            public void work() { while (true) delay(100000); }
            public void setup() {
              thread("work");
              pool.execute(this::work);
              pool.execute(() -> {});
              new Timer().schedule(new TimerTask() { public void run() {} }, 0, 100000);
              new Thread(() -> {
                while (true) try { new java.util.concurrent.Semaphore(0).acquire(); }
                catch (InterruptedException e) {}
              }).start();
            }
            public void draw() { circle(1, 1, 1); }
            """);
    fixture.play(2).use(SessionCommand.INSPECT);
    WeakReference<Class<?>> old =
        new WeakReference<>(LocalGame.of(fixture.session.game()).sketch().getClass());
    System.gc(); // The game has not kept its timer.
    fixture.save("public void draw() {}");
    while (old.get() != null) {
      System.gc();
      Thread.sleep(20);
    }
    assertEquals(2, fixture.status.frame());
  }
}
