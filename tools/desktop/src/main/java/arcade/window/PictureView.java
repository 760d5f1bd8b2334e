package arcade.window;

import arcade.help.ProblemReport;
import java.awt.Canvas;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;

/** The game's part of the window: its last picture, and over that any problem. */
@SuppressWarnings("serial")
final class PictureView extends Canvas {
  private final PlayerActions actions;
  private final Object lock = new Object();
  private BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
  private ProblemReport problem = ProblemReport.NONE;
  private Rectangle outline;

  PictureView(PlayerActions actions) {
    this.actions = actions;
    setBackground(WindowStyle.INK);
    setFocusTraversalKeysEnabled(false);
    enableEvents(AwtInput.EVENT_MASK);
  }

  /** Takes a copy, since the game goes on drawing. */
  void show(BufferedImage drawn) {
    synchronized (lock) {
      if (picture.getWidth() != drawn.getWidth() || picture.getHeight() != drawn.getHeight()) {
        picture =
            new BufferedImage(drawn.getWidth(), drawn.getHeight(), BufferedImage.TYPE_INT_RGB);
      }
      picture.getRaster().setDataElements(0, 0, drawn.getRaster());
    }
    repaint();
  }

  void show(ProblemReport report) {
    synchronized (lock) {
      if (!problem.equals(report)) {
        problem = report;
        repaint();
      }
    }
  }

  /** Draws a frame round a part of the picture, or round nothing if that is null. */
  void outline(Rectangle part) {
    synchronized (lock) {
      outline = part;
    }
    repaint();
  }

  @Override
  public void update(Graphics pen) {
    paint(pen);
  }

  @Override
  public void paint(Graphics pen) {
    synchronized (lock) {
      int top = problem.isEmpty() ? 0 : paintProblem(pen);
      pen.clipRect(0, top, getWidth(), getHeight());
      pen.drawImage(picture, 0, 0, null);
      pen.setColor(WindowStyle.INK);
      pen.fillRect(picture.getWidth(), 0, getWidth(), getHeight());
      pen.fillRect(0, picture.getHeight(), getWidth(), getHeight());
      if (outline != null) {
        paintOutline(pen);
      }
    }
    getToolkit().sync();
  }

  @Override
  protected void processKeyEvent(KeyEvent event) {
    AwtInput.pass(event, actions);
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    actions.input(AwtInput.of(event));
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    processMouseEvent(event);
  }

  @Override
  protected void processMouseWheelEvent(MouseWheelEvent event) {
    processMouseEvent(event);
  }

  /** Paints a sheet across the top, and returns its height. */
  private int paintProblem(Graphics screen) {
    ProblemPainter sheet =
        new ProblemPainter(problem, getWidth(), getFontMetrics(WindowStyle.CODE).charWidth('m'));
    WindowStyle.paintBuffered(this, screen, sheet.height(), sheet::paint);
    return sheet.height();
  }

  /** Dark and bright together can be seen on any picture. */
  private void paintOutline(Graphics pen) {
    for (int ring = 0; ring < 4; ring++) {
      pen.setColor(ring % 3 == 0 ? WindowStyle.INK : WindowStyle.YELLOW);
      Rectangle box = new Rectangle(outline);
      box.grow(2 + ring, 2 + ring);
      pen.drawRect(box.x, box.y, box.width, box.height);
    }
  }
}
