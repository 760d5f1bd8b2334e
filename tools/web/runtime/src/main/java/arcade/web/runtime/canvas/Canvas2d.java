package arcade.web.runtime.canvas;

import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * One canvas. The scripts in the folder canvas implement this and its parts, a file for each. A
 * colour is 0xAARRGGBB.
 */
public interface Canvas2d extends JSObject {
  @JSProperty
  int getWidth();

  @JSProperty
  int getHeight();

  @JSProperty
  ShapePainter getShapes();

  @JSProperty
  ImagePainter getImages();

  @JSProperty
  TextPainter getText();

  void setMatrix(double a, double b, double c, double d, double e, double f);

  void background(int colour);

  void setBlendMode(int mode);

  /** Clips to the present path, or ends the clipping. */
  void clip(boolean on);

  /** Builds a path, and fills or strokes it. */
  interface ShapePainter extends JSObject {
    void begin();

    void moveTo(float x, float y);

    void lineTo(float x, float y);

    void curveTo(float x1, float y1, float x2, float y2, float x, float y);

    void arc(float x, float y, float across, float down, float start, float stop);

    void close();

    void fill(int colour);

    void stroke(int colour, float weight, int cap, int join);
  }

  /** Draws pictures, and reads and writes pixels. */
  interface ImagePainter extends JSObject {
    /** Chooses what the next call of draw takes its pixels from. */
    void usePixels(
        @JSByRef int[] pixels, int width, int height, int format, boolean changed, int tint);

    void useCanvas(Canvas2d other);

    void draw(int u, int v, int wide, int high, int x, int y, int across, int down);

    void read(@JSByRef int[] into, int offset, int stride, int x, int y, int wide, int high);

    void write(@JSByRef int[] from, int offset, int stride, int x, int y, int wide, int high);
  }

  /** Measures and draws one line of text. */
  interface TextPainter extends JSObject {
    /** A file's name, a family's, or nothing for Processing's own. */
    void setFont(String name, float size, boolean kerned);

    float widthOf(String line);

    /** How far a "d" rises, in whole pixels. */
    int ascent();

    /** How far a "p" hangs, in whole pixels. */
    int descent();

    void draw(String line, int x, int y, int colour);
  }
}
