package arcade.web.runtime.canvas;

import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** One canvas. The class Pen in pen.js implements this. A colour is 0xAARRGGBB. */
public interface Canvas2d extends JSObject {
  @JSProperty
  int getWidth();

  @JSProperty
  int getHeight();

  void matrix(double a, double b, double c, double d, double e, double f);

  /** Starts the path that fill, stroke and clip use. */
  void begin();

  void move(float x, float y);

  void line(float x, float y);

  void curve(float x1, float y1, float x2, float y2, float x, float y);

  void arc(float x, float y, float across, float down, float start, float stop);

  void close();

  void fill(int colour);

  void stroke(int colour, float weight, int cap, int join);

  void background(int colour);

  void blend(int mode);

  void clip(boolean on);

  /** Chooses what the next call of stamp draws. */
  void hold(@JSByRef int[] pixels, int width, int height, int format, boolean changed, int tint);

  void holdCanvas(Canvas2d other);

  void stamp(int u, int v, int wide, int high, int x, int y, int across, int down);

  void read(@JSByRef int[] into, int offset, int stride, int x, int y, int wide, int high);

  void write(@JSByRef int[] from, int offset, int stride, int x, int y, int wide, int high);

  /** A file's name, a family's, or nothing for Processing's own. */
  void font(String name, float size, boolean kerned);

  float textWidth(String line);

  /** How far a "d" rises, or a "p" hangs, in whole pixels. */
  int reach(boolean up);

  void text(String line, int x, int y, int colour);
}
