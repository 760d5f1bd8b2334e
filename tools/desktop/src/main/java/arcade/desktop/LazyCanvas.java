package arcade.desktop;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RectangularShape;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import processing.core.PFont;
import processing.core.PImage;

/**
 * Processing's renderer, made to put off painting until somebody looks at the pixels. Most frames
 * are covered by the next background() before anybody does, and so are never painted.
 */
abstract class LazyCanvas extends TextCachingCanvas {
  /** Bounds the memory taken by a sketch that never clears its background. */
  private static final int MOST_PENDING = 20_000;

  private final List<Runnable> pending = new ArrayList<>();

  /** The pixels as they are now. Later drawing changes the returned image. */
  BufferedImage picture() {
    paintPending();
    return (BufferedImage) image;
  }

  /** Keeps the Graphics2D between frames, because key and mouse handlers may draw with it. */
  @Override
  public void endDraw() {}

  @Override
  public void backgroundImpl() {
    if (backgroundAlpha || g2.getClip() != null) {
      paintPending();
      super.backgroundImpl();
      return;
    }
    pending.clear();
    Color color = new Color(backgroundColor);
    defer(
        graphics -> {
          graphics.setTransform(new AffineTransform());
          graphics.setPaintMode();
          graphics.setColor(color);
          graphics.fillRect(0, 0, pixelWidth, pixelHeight);
        });
  }

  @Override
  protected void drawShape(Shape outline) {
    fillShape(outline);
    strokeShape(outline);
  }

  @Override
  protected void fillShape(Shape outline) {
    if (fill || fillGradient) {
      Paint paint = fillGradient ? fillGradientObject : fillColorObject;
      defer(paint, outline, Graphics2D::fill);
    }
  }

  @Override
  protected void strokeShape(Shape outline) {
    if (stroke || strokeGradient) {
      Paint paint = strokeGradient ? strokeGradientObject : strokeColorObject;
      defer(paint, outline, Graphics2D::draw);
    }
  }

  @Override
  protected void imageImpl(
      PImage picture, float x1, float y1, float x2, float y2, int u1, int v1, int u2, int v2) {
    deferInThisStyle(() -> super.imageImpl(picture, x1, y1, x2, y2, u1, v1, u2, v2));
    // A picture that has just changed may well change again before it is painted.
    if (picture.isModified()) {
      paintPending();
    }
  }

  @Override
  protected void textLineImpl(char[] buffer, int start, int stop, float x, float y) {
    if (textFont.getNative() == null) {
      super.textLineImpl(buffer, start, stop, x, y); // Each letter is drawn as an image.
    } else {
      char[] kept = Arrays.copyOfRange(buffer, start, stop);
      deferInThisStyle(() -> super.textLineImpl(kept, 0, kept.length, x, y));
    }
  }

  /** Processing reads the mode while it paints, so pending work must be painted in the old one. */
  @Override
  public void blendMode(int mode) {
    if (mode != blendMode) {
      paintPending();
    }
    super.blendMode(mode);
  }

  @Override
  protected WritableRaster getRaster() {
    paintPending();
    return super.getRaster();
  }

  @Override
  public void copy(int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
    paintPending();
    super.copy(sx, sy, sw, sh, dx, dy, dw, dh);
  }

  @Override
  public void copy(PImage from, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
    paintPending();
    super.copy(from, sx, sy, sw, sh, dx, dy, dw, dh);
  }

  private void defer(Paint paint, Shape outline, BiConsumer<Graphics2D, Shape> painting) {
    Shape kept = copyOf(outline);
    defer(
        graphics -> {
          graphics.setPaint(paint);
          painting.accept(graphics, kept);
        });
  }

  private void defer(Consumer<Graphics2D> painting) {
    if (pending.size() == MOST_PENDING) {
      paintPending();
    }
    Graphics2D graphics = (Graphics2D) g2.create();
    pending.add(() -> painting.accept(graphics));
  }

  /** Puts off a call to Processing's own painting, which reads its style from fields. */
  private void deferInThisStyle(Runnable painting) {
    Style then = style();
    defer(
        graphics -> {
          Style now = style();
          Graphics2D current = g2;
          use(then, graphics);
          painting.run();
          use(now, current);
        });
  }

  private void paintPending() {
    List<Runnable> due = List.copyOf(pending);
    pending.clear();
    due.forEach(Runnable::run);
  }

  private record Style(boolean tint, int tintColor, Color fill, PFont font) {}

  private Style style() {
    return new Style(tint, tintColor, fillColorObject, textFont);
  }

  private void use(Style style, Graphics2D graphics) {
    tint = style.tint();
    tintColor = style.tintColor();
    fillColorObject = style.fill();
    textFont = style.font();
    g2 = graphics;
  }

  /** Processing uses the same shape objects again for the next drawing. */
  private static Shape copyOf(Shape outline) {
    if (outline instanceof RectangularShape box) {
      return (Shape) box.clone();
    }
    return outline instanceof Line2D line ? (Shape) line.clone() : new Path2D.Float(outline);
  }
}
