package arcade.desktop;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.FloatControl;
import javax.sound.sampled.LineUnavailableException;

/**
 * The sound clips of one game instance. While it is off they are silent, but remember what loops.
 */
public final class GameClips {
  /** Looking for a device that is not there is slow, so it is done once. */
  private static volatile boolean noDevice;

  private final boolean audible;
  private final List<ClipProxy> handlers = new CopyOnWriteArrayList<>();
  private volatile boolean on;

  GameClips(boolean audible) {
    this.audible = audible;
  }

  /** As AudioSystem.getClip, but with no device it gives a clip that plays nothing. */
  public Clip newClip() throws LineUnavailableException {
    ClipProxy handler = new ClipProxy(audible && !noDevice ? realClip() : null);
    if (handler.clip != null) {
      handlers.add(handler);
    }
    return (Clip)
        Proxy.newProxyInstance(
            GameClips.class.getClassLoader(), new Class<?>[] {Clip.class}, handler);
  }

  void setOn(boolean wanted) {
    if (on != wanted) {
      on = wanted;
      for (ClipProxy handler : handlers) {
        if (!wanted) {
          handler.clip.stop();
        } else if (handler.looping) {
          handler.clip.loop(Clip.LOOP_CONTINUOUSLY);
        }
      }
    }
  }

  void close() {
    on = false;
    handlers.forEach(handler -> handler.clip.close());
  }

  private static Clip realClip() throws LineUnavailableException {
    try {
      return AudioSystem.getClip();
    } catch (IllegalArgumentException none) {
      noDevice = true;
      return null;
    }
  }

  private final class ClipProxy implements InvocationHandler {
    private final Clip clip;
    private volatile boolean looping;

    ClipProxy(Clip clip) {
      this.clip = clip;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] values) throws Throwable {
      String name = method.getName();
      boolean sounds = name.equals("start") || name.equals("loop");
      if (sounds || name.equals("stop") || name.equals("close")) {
        looping = name.equals("loop") && values[0].equals(Clip.LOOP_CONTINUOUSLY);
      }
      if (name.equals("equals")) {
        return proxy == values[0];
      } else if (clip == null || sounds && !on) {
        return nothingFor(method.getReturnType());
      } else if (name.equals("close")) {
        handlers.remove(this);
      }
      try {
        return method.invoke(clip, values);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }
  }

  /** What a silent clip answers: a volume that does nothing, or else 0, false or null. */
  private static Object nothingFor(Class<?> type) {
    if (type.isAssignableFrom(FloatControl.class)) {
      return new FloatControl(FloatControl.Type.MASTER_GAIN, -80, 6, 1, 0, 0, "dB") {};
    }
    return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
  }
}
