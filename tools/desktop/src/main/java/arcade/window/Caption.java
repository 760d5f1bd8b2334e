package arcade.window;

import arcade.help.ProblemReport;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.Graphics;

/** Some words above the game, which hide none of its picture. */
@SuppressWarnings("serial")
final class Caption extends Canvas {
  private final String words;

  Caption(String words) {
    this.words = words;
    setBackground(WindowStyle.INK);
    setFocusable(false);
  }

  /** Asks for the height that its words need in this width. */
  void fit(int width) {
    setPreferredSize(new Dimension(width, sheetOf(width).height()));
  }

  @Override
  public void paint(Graphics screen) {
    ProblemPainter sheet = sheetOf(getWidth());
    WindowStyle.paintBuffered(this, screen, sheet.height(), sheet::paint);
  }

  private ProblemPainter sheetOf(int width) {
    return new ProblemPainter(
        ProblemReport.of(words), width, getFontMetrics(WindowStyle.CODE).charWidth('m'));
  }
}
