package arcade.desktop;

import arcade.runner.GameContext;
import java.lang.reflect.Method;
import processing.core.PApplet;

/** Starts a game or a console program from its first class, which is loaded anew each time. */
record ClassStarter(Loader loader) implements DesktopHost.Starter {
  /** Gives the context to a new set of hooks, and loads the class beside them. */
  interface Loader {
    Class<?> load(GameContext context) throws ReflectiveOperationException;
  }

  @Override
  public PApplet makeSketch(GameContext context) throws ReflectiveOperationException {
    PApplet sketch = loader.load(context).asSubclass(PApplet.class).getConstructor().newInstance();
    ((DesktopHost) context.host).giveFolderTo(sketch);
    return sketch;
  }

  @Override
  public void runMain(GameContext context) throws ReflectiveOperationException {
    Method main = loader.load(context).getMethod("main", String[].class);
    main.setAccessible(true); // Its class need not be public.
    main.invoke(null, (Object) context.args.toArray(new String[0]));
  }
}
