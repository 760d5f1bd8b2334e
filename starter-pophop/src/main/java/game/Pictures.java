package game;

import game.Window.BadFileException;
import java.util.HashMap;
import java.util.Map;
import processing.core.PApplet;
import processing.core.PImage;

/** A helper: use now, read later. Draws the pictures in the assets folder, by name. */
public class Pictures {
  private final PApplet sketch;
  private final Map<String, PImage> loaded = new HashMap<>();

  public Pictures(PApplet sketch) {
    this.sketch = sketch;
  }

  /** Draws a picture with its centre at (x, y). The name "ufo" means the file ufo.png. */
  public void draw(String name, double x, double y) {
    sketch.imageMode(PApplet.CENTER);
    sketch.image(find(name), (float) x, (float) y);
  }

  /** Draws it scaled, where 2 is twice the size, and turned clockwise by an angle in radians. */
  public void draw(String name, double x, double y, double scale, double angle) {
    draw(name, x, y, scale, angle, false);
  }

  /** The same, and if mirrored is true, with its left and right swapped. */
  public void draw(String name, double x, double y, double scale, double angle, boolean mirrored) {
    sketch.pushMatrix();
    sketch.translate((float) x, (float) y);
    sketch.rotate((float) angle);
    sketch.scale((float) (mirrored ? -scale : scale), (float) scale);
    draw(name, 0, 0);
    sketch.popMatrix();
  }

  /** How many pixels wide a picture is, before any scaling. */
  public int width(String name) {
    return find(name).width;
  }

  /** How many pixels high it is. */
  public int height(String name) {
    return find(name).height;
  }

  /** A file is read only the first time that it is wanted. */
  private PImage find(String name) {
    if (!loaded.containsKey(name)) {
      loaded.put(name, load(name + ".png"));
    }
    return loaded.get(name);
  }

  /** Processing carries on without a picture that it cannot load. We stop, and say why. */
  private PImage load(String file) {
    PImage picture = sketch.loadImage(file);
    if (picture == null) {
      throw fault(file, "is missing. Check its name, and put it with the other pictures.");
    }
    if (picture.width <= 0) {
      throw fault(file, "cannot be read. Save it again as a PNG file.");
    }
    return picture;
  }

  private static BadFileException fault(String file, String message) {
    return new BadFileException("The picture " + file + " " + message);
  }
}
