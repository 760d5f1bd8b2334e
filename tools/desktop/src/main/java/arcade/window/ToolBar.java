package arcade.window;

import arcade.help.ProblemReport;
import arcade.session.SessionCommand;
import arcade.session.SessionStatus;
import java.awt.AWTEvent;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Locale;

/** The strip under the game: the timeline, a status line, and a button for each command. */
@SuppressWarnings("serial")
final class ToolBar extends Canvas {
  static final int LEAST_WIDTH = 360;

  private static final int BAR_HEIGHT = 58;
  private static final int MARGIN = 6;
  private static final int TIMELINE_END = 16;
  private static final int STATUS_BASELINE = 27;
  private static final int BUTTON_TOP = 33;
  private static final int BUTTON_HEIGHT = 21;
  private static final int WIDEST_BUTTON = 96;

  /** While a game runs, the bar follows it in steps of this many frames. */
  private static final int FRAMES_PER_PAINT = 10;

  private final PlayerActions actions;
  private volatile SessionStatus status = new SessionStatus("", ProblemReport.NONE, 0, 0, false);
  private boolean dragging;

  ToolBar(PlayerActions actions) {
    this.actions = actions;
    setBackground(WindowStyle.INK);
    setFocusable(false);
    setPreferredSize(new Dimension(LEAST_WIDTH, BAR_HEIGHT));
    enableEvents(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
  }

  void show(SessionStatus now) {
    SessionStatus before = status;
    status = now;
    boolean runsOn = now.frame() == before.frame() + 1 && now.message().equals(before.message());
    if (!runsOn || now.paused() || now.frame() % FRAMES_PER_PAINT == 0) {
      repaint();
    }
  }

  @Override
  public void update(Graphics pen) {
    paint(pen);
  }

  @Override
  public void paint(Graphics screen) {
    WindowStyle.paintBuffered(this, screen, BAR_HEIGHT, pen -> paintAll(pen, status));
  }

  private void paintAll(Graphics2D pen, SessionStatus now) {
    paintTimeline(pen, now);
    String count = String.format(Locale.ROOT, "frame %,d", now.frame());
    int countLeft = getWidth() - MARGIN - pen.getFontMetrics().stringWidth(count);
    pen.setColor(WindowStyle.STEEL);
    pen.drawString(count, countLeft, STATUS_BASELINE);
    for (SessionCommand command : SessionCommand.values()) {
      paintButton(
          pen,
          command,
          command == SessionCommand.PAUSE && now.paused()
              ? "Play"
              : WindowPlatform.labelOf(command));
    }
    pen.clipRect(0, 0, countLeft - MARGIN, BAR_HEIGHT);
    pen.setColor(WindowStyle.MIST);
    pen.drawString(now.message(), MARGIN, STATUS_BASELINE);
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      dragging = event.getY() < BUTTON_TOP - MARGIN;
      drag(event);
      for (SessionCommand command : SessionCommand.values()) {
        if (boxOf(command).contains(event.getPoint())) {
          actions.execute(command);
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
      actions.seek((int) Math.round(share * status.length()));
    }
  }

  private void paintTimeline(Graphics2D pen, SessionStatus now) {
    int whole = getWidth() - 2 * MARGIN;
    int played = (int) ((long) whole * now.frame() / Math.max(1, now.length()));
    int middle = TIMELINE_END / 2 + 1;
    pen.setColor(WindowStyle.SLATE);
    pen.fillRect(MARGIN, middle - 2, whole, 4);
    pen.setColor(WindowStyle.SKY);
    pen.fillRect(MARGIN, middle - 2, played, 4);
    pen.setColor(WindowStyle.MIST);
    pen.fillRect(MARGIN + played - 3, middle - 6, 6, 12);
  }

  private void paintButton(Graphics2D pen, SessionCommand command, String label) {
    Rectangle box = boxOf(command);
    String key = WindowPlatform.keyNameOf(command) + " ";
    int left = box.x + (box.width - pen.getFontMetrics().stringWidth(key + label)) / 2;
    int baseline = box.y + BUTTON_HEIGHT - MARGIN;
    pen.setColor(WindowStyle.NAVY);
    pen.fill(box);
    pen.setColor(WindowStyle.SKY);
    pen.drawString(key, left, baseline);
    pen.setColor(WindowStyle.MIST);
    pen.drawString(label, left + pen.getFontMetrics().stringWidth(key), baseline);
  }

  private Rectangle boxOf(SessionCommand command) {
    int each =
        Math.min(WIDEST_BUTTON, (getWidth() - 2 * MARGIN + 2) / SessionCommand.values().length);
    return new Rectangle(MARGIN + command.ordinal() * each, BUTTON_TOP, each - 2, BUTTON_HEIGHT);
  }
}
