package arcade.web.runtime.canvas;

import arcade.runner.hooks.CurrentGame;
import arcade.web.runtime.ScriptHost;
import processing.core.PFont;
import processing.core.PImage;

/**
 * Processing's renderer for a browser's canvas. This class adds pictures, pixels and text. Colours,
 * modes, styles and the layout of text stay Processing's own.
 */
public class CanvasRenderer extends CanvasShapes {
  /** Null unless the game calls loadFont, so that no other script holds the code behind it. */
  private static GlyphText glyphText;

  boolean clipped;

  public static void allowLoadedFonts() {
    glyphText = new GlyphText();
  }

  @Override
  public void beginDraw() {
    hasBegun = true;
    noClip();
    checkSettings();
    resetMatrix();
  }

  @Override
  public void endDraw() {
    if (!primaryGraphics) {
      loadPixels();
      setModified();
    }
  }

  @Override
  protected void backgroundImpl() {
    checkBegun();
    canvas.background(backgroundAlpha ? backgroundColor : backgroundColor | ALPHA_MASK);
  }

  @Override
  protected void blendModeImpl() {
    canvas.setBlendMode(blendMode);
  }

  @Override
  protected void clipImpl(float left, float top, float right, float bottom) {
    rectPath(left, top, right, bottom);
    clipped = true;
    canvas.clip(true);
  }

  @Override
  public void noClip() {
    clipped = false;
    canvas.clip(false);
  }

  @Override
  protected void imageImpl(
      PImage picture, float x1, float y1, float x2, float y2, int u1, int v1, int u2, int v2) {
    if (picture.width <= 0 || picture.height <= 0 || picture.pixels == null) {
      return;
    }
    checkBegun();
    int shade = tint ? tintColor : -1;
    canvas
        .getImages()
        .usePixels(
            picture.pixels,
            picture.width,
            picture.height,
            picture.format,
            picture.isModified(),
            shade);
    picture.setModified(false);
    int left = (int) x1;
    int top = (int) y1;
    canvas.getImages().draw(u1, v1, u2 - u1, v2 - v1, left, top, (int) x2 - left, (int) y2 - top);
  }

  @Override
  public void loadPixels() {
    super.loadPixels();
    canvas.getImages().read(pixels, 0, width, 0, 0, width, height);
  }

  @Override
  public void updatePixels(int x, int y, int wide, int high) {
    if (pixels != null) {
      canvas.getImages().write(pixels, 0, width, 0, 0, width, height);
    }
    setModified();
  }

  @Override
  public int get(int x, int y) {
    int[] one = {0};
    if (x >= 0 && y >= 0 && x < width && y < height) {
      canvas.getImages().read(one, 0, 1, x, y, 1, 1);
    }
    return one[0];
  }

  @Override
  public void set(int x, int y, int colour) {
    canvas.getImages().write(new int[] {colour}, 0, 1, x, y, 1, 1);
  }

  @Override
  protected void getImpl(int x, int y, int wide, int high, PImage into, int left, int top) {
    canvas.getImages().read(into.pixels, top * into.width + left, into.width, x, y, wide, high);
  }

  @Override
  protected void setImpl(PImage from, int left, int top, int wide, int high, int x, int y) {
    canvas.getImages().write(from.pixels, top * from.width + left, from.width, x, y, wide, high);
  }

  @Override
  public void copy(int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
    copy(this, sx, sy, sw, sh, dx, dy, dw, dh);
  }

  @Override
  public void copy(PImage from, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
    if (from instanceof CanvasRenderer other) {
      canvas.getImages().useCanvas(other.canvas);
    } else {
      canvas
          .getImages()
          .usePixels(from.pixels, from.width, from.height, from.format, from.isModified(), -1);
    }
    canvas.getImages().draw(sx, sy, sw, sh, dx, dy, dw, dh);
  }

  @Override
  public void mask(PImage alphas) {
    if (primaryGraphics) {
      showWarning("mask() cannot be used on the main drawing surface");
    } else {
      super.mask(alphas);
    }
  }

  @Override
  protected PFont createDefaultFont(float size) {
    return createFont("", size, true, null);
  }

  @Override
  protected PFont createFont(String name, float size, boolean smooth, char[] letters) {
    boolean isFile = name.toLowerCase().endsWith(".ttf") || name.toLowerCase().endsWith(".otf");
    if (isFile && ScriptHost.get().file(name) == null) {
      CurrentGame.context.fileLog.note(name, null);
      System.err.println("The font \"" + name + "\" is missing.");
      return null;
    }
    canvas.getText().setFont(name, size, false);
    return new PageFont(name, size, canvas);
  }

  @Override
  protected void handleTextSize(float size) {
    if (textFont instanceof PageFont font) {
      font.kerned |= size != font.getSize();
    }
    super.handleTextSize(size);
  }

  @Override
  protected float textWidthImpl(char[] text, int from, int to) {
    return chooseBrowsersFont()
        ? canvas.getText().widthOf(new String(text, from, to - from))
        : glyphText.widthOf(this, text, from, to);
  }

  @Override
  protected void textLineImpl(char[] text, int from, int to, float x, float y) {
    checkBegun();
    if (chooseBrowsersFont()) {
      String line = new String(text, from, to - from);
      canvas.getText().draw(line, (int) (x + 0.5f), (int) (y + 0.5f), fillColor);
    } else {
      glyphText.draw(this, text, from, to, x, y);
    }
  }

  /** False if the font is one from loadFont. */
  private boolean chooseBrowsersFont() {
    if (textFont == null) {
      defaultFontOrDeath("text");
    }
    if (textFont instanceof PageFont font) {
      canvas.getText().setFont(font.getName(), textSize, font.kerned);
      return true;
    }
    return false;
  }

  private float widthOfGlyphs(char[] text, int from, int to) {
    return super.textWidthImpl(text, from, to);
  }

  private void drawGlyphs(char[] text, int from, int to, float x, float y) {
    super.textLineImpl(text, from, to, x, y);
  }

  /** Leads to Processing's own code for a font that has a picture of each letter. */
  private static final class GlyphText {
    float widthOf(CanvasRenderer renderer, char[] text, int from, int to) {
      return renderer.widthOfGlyphs(text, from, to);
    }

    void draw(CanvasRenderer renderer, char[] text, int from, int to, float x, float y) {
      renderer.drawGlyphs(text, from, to, x, y);
    }
  }

  /** A font that the browser measures and draws. */
  private static final class PageFont extends PFont {
    /** On the desktop, kerning starts when a font is first used at another size. */
    boolean kerned;

    PageFont(String face, float points, Canvas2d canvas) {
      name = face;
      size = Math.round(points);
      density = 1;
      ascent = canvas.getText().ascent();
      descent = canvas.getText().descent();
    }
  }
}
