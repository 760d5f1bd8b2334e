package arcade.desktop;

import java.awt.Font;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import processing.awt.PGraphicsJava2D;
import processing.core.PFont;

/** Processing's renderer, with caches for the font work that takes most of an unpainted frame. */
abstract class TextCachingCanvas extends PGraphicsJava2D {
  private static final int MOST_KEPT = 1000;

  /** Processing would read it from its file again for each game instance. */
  private static volatile Font defaultFont;

  private final Map<List<Object>, Float> widths = new HashMap<>();
  private final Map<PFont, Map<Float, Font>> fontsBySize = new WeakHashMap<>();

  @Override
  protected float textWidthImpl(char[] buffer, int start, int stop) {
    if (textFont == null || textFont.getNative() == null) {
      return super.textWidthImpl(buffer, start, stop);
    }
    if (widths.size() == MOST_KEPT) {
      widths.clear();
    }
    String text = new String(buffer, start, stop - start);
    return widths.computeIfAbsent(
        List.of(text, textFont.getNative(), g2.getFontRenderContext()),
        unused -> super.textWidthImpl(buffer, start, stop));
  }

  @Override
  protected PFont createDefaultFont(float size) {
    if (defaultFont == null) {
      defaultFont = (Font) super.createDefaultFont(size).getNative();
    }
    defaultFontName = defaultFont.getName();
    return new PFont(defaultFont.deriveFont(size), true, null, false, 1);
  }

  @Override
  protected void handleTextSize(float size) {
    if (textFont.getNative() instanceof Font font && font.getSize2D() != size) {
      Map<Float, Font> sizes = fontsBySize.computeIfAbsent(textFont, unused -> new HashMap<>());
      Font known = sizes.get(size);
      textFont.setNative(known == null ? font : known);
      super.handleTextSize(size);
      if (known == null && sizes.size() < MOST_KEPT) {
        sizes.put(size, (Font) textFont.getNative());
      }
    } else {
      super.handleTextSize(size);
    }
  }
}
