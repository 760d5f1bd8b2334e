package arcade.web.runtime;

import arcade.runner.LocalGame;
import arcade.runner.ProcessingLists;
import arcade.runner.drawing.DrawingOwners;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import processing.core.PApplet;
import processing.core.PImage;
import processing.core.PVector;

/** Reads a game's objects. A script has no reflection, so the linker writes out their fields. */
public final class FieldReader implements RemoteObjects {
  private static final List<Runnable> STATICS = new ArrayList<>();

  private static Listener listener;

  private final LocalGame game;

  FieldReader(LocalGame game) {
    this.game = game;
  }

  /** Each of the game's classes is one. The linker writes its method, out of tell and end. */
  public interface Owner {
    void tellArcadeFields();
  }

  /** A class has its static fields ready, and this tells them. */
  public static void ready(Runnable teller) {
    STATICS.add(teller);
  }

  @Override
  public void tellRoots(Listener to) {
    listener = to;
    tell(game.sketch());
    to.sketch();
    for (Runnable teller : STATICS) {
      teller.run();
    }
    for (DrawingOwners.Mark it : game.owners().marks()) {
      for (Object drawer : it.owners()) {
        to.object(drawer);
      }
      to.mark(it.frame(), it.left(), it.top(), it.right(), it.bottom());
    }
  }

  @Override
  public String classOf(Object object) {
    return object.getClass().getName();
  }

  @Override
  public void tellFields(Object object, Listener to) {
    listener = to;
    if (object instanceof Owner it) {
      it.tellArcadeFields();
    }
    if (object instanceof PApplet it) {
      tellAll(it.width, it.height, it.mouseX, it.mouseY);
      tellAll(it.mousePressed, it.key, it.keyCode, it.frameCount);
      end(
          "processing.core.PApplet\n\nwidth I\nheight I\nmouseX I\nmouseY I"
              + "\nmousePressed Z\nkey C\nkeyCode I\nframeCount I");
    } else if (object instanceof PVector it) {
      tellAll(it.x, it.y, it.z);
      end("processing.core.PVector\n\nx F\ny F\nz F");
    } else if (object instanceof PImage it) {
      tellAll(it.width, it.height);
      end("processing.core.PImage\n\nwidth I\nheight I");
    }
  }

  @Override
  public int countOf(Object object) {
    if (object instanceof Collection<?> all) {
      return all.size();
    } else if (object instanceof Map<?, ?> map) {
      return map.size();
    }
    Object array = ProcessingLists.arrayIn(object);
    return array.getClass().isArray() ? Array.getLength(array) : -1;
  }

  @Override
  public void tellItems(Object object, int count, Listener to) {
    listener = to;
    if (object instanceof Map<?, ?> map) {
      Iterator<? extends Map.Entry<?, ?>> each = map.entrySet().iterator();
      for (int i = 0; i < count; i++) {
        Map.Entry<?, ?> entry = each.next();
        tellAll(entry.getKey(), entry.getValue());
      }
    } else if (object instanceof Collection<?> all) {
      Iterator<?> each = all.iterator();
      for (int i = 0; i < count; i++) {
        tell(each.next());
      }
    } else {
      Object array = ProcessingLists.arrayIn(object);
      for (int i = 0; i < count; i++) {
        tell(Array.get(array, i));
      }
    }
  }

  @Override
  public boolean isList(Object object) {
    return object instanceof List;
  }

  private static void tellAll(Object... values) {
    for (Object value : values) {
      tell(value);
    }
  }

  public static void tell(Object value) {
    if (value instanceof String || value instanceof StringBuilder) {
      listener.plain("String", value.toString());
    } else if (value instanceof Character) {
      listener.plain("Character", value.toString());
    } else if (value instanceof Enum<?> constant) {
      listener.plain("Word", constant.name());
    } else if (value instanceof Boolean
        || value instanceof Number && value.getClass().getName().startsWith("java.")) {
      listener.plain("Word", value.toString());
    } else {
      listener.object(value);
    }
  }

  public static void end(String description) {
    listener.fields(description);
  }
}
