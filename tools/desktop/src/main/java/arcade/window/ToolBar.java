package arcade.window;

import arcade.session.Status;
import arcade.session.Tool;
import java.awt.AWTEvent;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Locale;

/** The strip under the game: the timeline, a line of news, and a button for each tool. */
@SuppressWarnings("serial")
final class ToolBar extends Canvas {
  static final int LEAST_WIDTH = 360;

  private static final int TALL = 58;
  private static final int MARGIN = 6;
  private static final int TIMELINE_END = 16;
  private static final int NEWS_BASELINE = 27;
  private static final int BUTTON_TOP = 33;
  private static final int BUTTON_HEIGHT = 21;
  private static final int WIDEST_BUTTON = 96;

  /** While a game runs, the bar follows it in steps of this many frames. */
  private static final int FRAMES_A_PAINT = 10;

  private final Controls controls;
  private volatile Status status = new Status("", "", 0, 0, false);
  private boolean dragging;

  ToolBar(Controls controls) {
    this.controls = controls;
    setBackground(Look.INK);
    setFocusable(false);
    setPreferredSize(new Dimension(LEAST_WIDTH, TALL));
    enableEvents(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
  }

  void show(Status now) {
    Status before = status;
    status = now;
    boolean runsOn = now.frame() == before.frame() + 1 && now.news().equals(before.news());
    if (!runsOn || now.paused() || now.frame() % FRAMES_A_PAINT == 0) {
      repaint();
    }
  }

  @Override
  public void update(Graphics pen) {
    paint(pen);
  }

  @Override
  public void paint(Graphics screen) {
    Look.paintAtOnce(this, screen, TALL, pen -> paintAll(pen, status));
  }

  private void paintAll(Graphics2D pen, Status now) {
    paintTimeline(pen, now);
    String count = String.format(Locale.ROOT, "frame %,d", now.frame());
    int countLeft = getWidth() - MARGIN - pen.getFontMetrics().stringWidth(count);
    pen.setColor(Look.STEEL);
    pen.drawString(count, countLeft, NEWS_BASELINE);
    for (Tool tool : Tool.values()) {
      paintButton(pen, tool, tool == Tool.PAUSE && now.paused() ? "Play" : Desktop.labelOf(tool));
    }
    pen.clipRect(0, 0, countLeft - MARGIN, TALL);
    pen.setColor(Look.MIST);
    pen.drawString(now.news(), MARGIN, NEWS_BASELINE);
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      dragging = event.getY() < BUTTON_TOP - MARGIN;
      drag(event);
      for (Tool tool : Tool.values()) {
        if (boxOf(tool).contains(event.getPoint())) {
          controls.use(tool);
        }
      }
    }
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_DRAGGED) {
      drag(event);
    }
  }

  private void drag(MouseEvent event) {
    if (dragging) {
      double share = (event.getX() - MARGIN) / (getWidth() - 2.0 * MARGIN);
      controls.seek((int) Math.round(share * status.length()));
    }
  }

  private void paintTimeline(Graphics2D pen, Status now) {
    int whole = getWidth() - 2 * MARGIN;
    int played = (int) ((long) whole * now.frame() / Math.max(1, now.length()));
    int middle = TIMELINE_END / 2 + 1;
    pen.setColor(Look.SLATE);
    pen.fillRect(MARGIN, middle - 2, whole, 4);
    pen.setColor(Look.SKY);
    pen.fillRect(MARGIN, middle - 2, played, 4);
    pen.setColor(Look.MIST);
    pen.fillRect(MARGIN + played - 3, middle - 6, 6, 12);
  }

  private void paintButton(Graphics2D pen, Tool tool, String label) {
    Rectangle box = boxOf(tool);
    String key = Desktop.keyNameOf(tool) + " ";
    int left = box.x + (box.width - pen.getFontMetrics().stringWidth(key + label)) / 2;
    int baseline = box.y + BUTTON_HEIGHT - MARGIN;
    pen.setColor(Look.NAVY);
    pen.fill(box);
    pen.setColor(Look.SKY);
    pen.drawString(key, left, baseline);
    pen.setColor(Look.MIST);
    pen.drawString(label, left + pen.getFontMetrics().stringWidth(key), baseline);
  }

  private Rectangle boxOf(Tool tool) {
    int each = Math.min(WIDEST_BUTTON, (getWidth() - 2 * MARGIN + 2) / Tool.values().length);
    return new Rectangle(MARGIN + tool.ordinal() * each, BUTTON_TOP, each - 2, BUTTON_HEIGHT);
  }
}
