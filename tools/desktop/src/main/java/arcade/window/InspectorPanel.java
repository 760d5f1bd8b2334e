package arcade.window;

import arcade.inspect.Card;
import java.awt.Canvas;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.LongConsumer;

/** The panel beside the game: a card that scrolls, and whose references can be clicked. */
@SuppressWarnings("serial")
final class InspectorPanel extends Canvas {
  private static final int LEAST_HEIGHT = 440;
  private static final int NOTCH = 40;
  private static final int SCROLL_BAR = 6;

  private final LongConsumer opener;
  private CardPainter painted;
  private Card card;
  private int scrolled;
  private boolean dragging;

  InspectorPanel(LongConsumer opener) {
    this.opener = opener;
    setBackground(WindowStyle.INK);
    setFocusable(false);
    setPreferredSize(new Dimension(CardPainter.WIDTH, LEAST_HEIGHT));
    enableEvents(AwtInput.EVENT_MASK);
  }

  /** Call this on the window system's thread. */
  void show(Card now) {
    scrolled = card != null && targetOf(card) == targetOf(now) ? scrolled : 0;
    card = now;
    repaint();
  }

  @Override
  public void update(Graphics pen) {
    paint(pen);
  }

  @Override
  public void paint(Graphics screen) {
    WindowStyle.paintBuffered(this, screen, getHeight(), this::paintCard);
  }

  private void paintCard(Graphics2D pen) {
    painted = new CardPainter((Graphics2D) pen.create(0, -scrolled, getWidth(), Short.MAX_VALUE));
    painted.paint(card);
    pen.setColor(WindowStyle.SLATE);
    pen.fillRect(0, 0, 1, getHeight());
    int whole = painted.height();
    if (whole > getHeight()) {
      int tall = Math.max(NOTCH, getHeight() * getHeight() / whole);
      int top = (getHeight() - tall) * scrolled / (whole - getHeight());
      pen.fillRect(getWidth() - SCROLL_BAR, top, SCROLL_BAR, tall);
    }
    scrollTo(scrolled);
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      dragging = event.getX() >= getWidth() - 2 * SCROLL_BAR;
      if (!dragging && targetAt(event) != Card.NOWHERE) {
        opener.accept(targetAt(event));
      }
      drag(event);
    }
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    boolean link = targetAt(event) != Card.NOWHERE;
    setCursor(Cursor.getPredefinedCursor(link ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    if (event.getID() == MouseEvent.MOUSE_DRAGGED) {
      drag(event);
    }
  }

  @Override
  protected void processMouseWheelEvent(MouseWheelEvent event) {
    scrollTo(scrolled + (int) (event.getPreciseWheelRotation() * NOTCH));
  }

  private void drag(MouseEvent event) {
    if (dragging && painted != null) {
      scrollTo(painted.height() * event.getY() / getHeight() - getHeight() / 2);
    }
  }

  private void scrollTo(int top) {
    int allowed = painted == null ? 0 : Math.max(0, Math.min(top, painted.height() - getHeight()));
    if (allowed != scrolled) {
      scrolled = allowed;
      repaint();
    }
  }

  private long targetAt(MouseEvent event) {
    return painted == null
        ? Card.NOWHERE
        : painted.targetAt(new Point(event.getX(), event.getY() + scrolled));
  }

  private static long targetOf(Card card) {
    return card.path().get(card.path().size() - 1).target();
  }
}
