package arcade.window;

import arcade.desktop.DesktopHost;
import arcade.help.ProblemReport;
import arcade.inspect.Card;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.OffscreenSurface;
import arcade.runner.input.Input;
import arcade.session.Display;
import arcade.session.SessionStatus;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** A window that outlives the games in it. It opens when it first has something to show. */
final class GameWindow implements Display {
  /** A problem needs room to be read, however small the game. */
  private static final Dimension PROBLEM_SIZE = new Dimension(480, 240);

  private static final int MOST_REFITS = 3;

  /** What a game has asked of its window. */
  private record Request(
      String title,
      Dimension size,
      boolean fullScreen,
      boolean resizable,
      OffscreenSurface.Pointer pointer) {}

  private final Frame frame = new Frame();
  private final PictureView view;
  private final ToolBar bar;
  private final String name;
  private final boolean hasTools;
  private final PlayerActions actions;
  private InspectorPanel panel;
  private Caption caption;
  private Request request;
  private SessionStatus status = new SessionStatus("", ProblemReport.NONE, 0, 0, false);

  /** The size that was last asked for the view, and the one that it got. */
  private Dimension requestedSize;

  private Dimension viewSize;
  private Dimension frameSize;
  private int refitsLeft;

  /** The name is its title, unless the game chooses one. */
  GameWindow(String name, PlayerActions actions, boolean hasTools) {
    this.name = name;
    this.actions = actions;
    this.hasTools = hasTools;
    view = new PictureView(actions);
    bar = new ToolBar(actions);
    frame.add(view, BorderLayout.CENTER);
    frame.add(bar, BorderLayout.SOUTH);
    frame.setResizable(false);
    listen();
  }

  @Override
  public void show(Game game) {
    BufferedImage picture = DesktopHost.of(game).picture();
    if (picture == null) {
      return;
    }
    view.show(picture);
    OffscreenSurface surface = LocalGame.of(game).surface();
    Request now =
        new Request(
            Objects.requireNonNullElse(surface.title(), name),
            new Dimension(picture.getWidth(), picture.getHeight()),
            LocalGame.of(game).sketch().sketchFullScreen(),
            surface.isResizable(),
            surface.pointer());
    if (!now.equals(request)) {
      request = now;
      arrange();
    }
  }

  @Override
  public void show(SessionStatus now) {
    boolean changed =
        now.paused() != status.paused() || now.problem().isEmpty() != status.problem().isEmpty();
    status = now;
    view.show(now.problem());
    bar.show(now);
    if (request == null && !now.problem().isEmpty()) {
      request = new Request(name, PROBLEM_SIZE, false, false, null);
    }
    if (changed && request != null) {
      arrange();
    }
  }

  @Override
  public void inspect(Card card) {
    Card.Area it = card == null ? null : card.area();
    view.outline(
        it == null
            ? null
            : new Rectangle2D.Float(
                    it.left(), it.top(), it.right() - it.left(), it.bottom() - it.top())
                .getBounds());
    EventQueue.invokeLater(() -> showPanel(card));
  }

  private void showPanel(Card card) {
    boolean opensOrCloses = (panel == null) != (card == null);
    if (opensOrCloses && card == null) {
      frame.remove(panel);
      panel = null;
    } else if (card != null) {
      panel = opensOrCloses ? new InspectorPanel(actions::open) : panel;
      panel.show(card);
    }
    if (opensOrCloses) {
      if (panel != null) {
        frame.add(panel, BorderLayout.EAST);
      }
      refit();
    }
  }

  /** Fits the window round its parts, and keeps it on the screen. */
  private void refit() {
    refitsLeft = 0;
    if (frame.isUndecorated()) {
      frame.validate();
    } else {
      view.setPreferredSize(requestedSize);
      if (caption != null) {
        caption.fit(Math.max(requestedSize.width, ToolBar.LEAST_WIDTH));
      }
      if (frame.isVisible()) {
        view.invalidate();
        frameSize = frame.getPreferredSize();
        refitsLeft = MOST_REFITS;
        frame.setBounds(
            onScreen(frameSize)); // One request, as a move and a resize could be reordered.
        frame.validate();
      } else {
        frame.pack();
      }
    }
    viewSize = view.getSize();
  }

  /** Call this before the window opens. */
  void setCaption(String words) {
    caption = new Caption(words);
    frame.add(caption, BorderLayout.NORTH);
  }

  private Rectangle onScreen(Dimension size) {
    Rectangle screen = frame.getGraphicsConfiguration().getBounds();
    int x = Math.max(screen.x, Math.min(frame.getX(), screen.x + screen.width - size.width));
    int y = Math.max(screen.y, Math.min(frame.getY(), screen.y + screen.height - size.height));
    return new Rectangle(new Point(x, y), size);
  }

  void dispose() {
    frame.dispose();
  }

  private void arrange() {
    CompletableFuture.runAsync(() -> arrange(request, status), EventQueue::invokeLater).join();
  }

  private void arrange(Request wanted, SessionStatus now) {
    boolean stopped = now.paused() || !now.problem().isEmpty();
    Dimension size = new Dimension(wanted.size());
    if (!now.problem().isEmpty()) {
      size.width = Math.max(size.width, PROBLEM_SIZE.width);
      size.height = Math.max(size.height, PROBLEM_SIZE.height);
    }
    frame.setTitle(wanted.title());
    view.setCursor(stopped ? Cursor.getDefaultCursor() : cursorOf(wanted.pointer()));
    if (frame.isUndecorated() != wanted.fullScreen()) {
      frame.dispose();
      frame.setUndecorated(wanted.fullScreen());
    }
    bar.setVisible(hasTools && (stopped || !wanted.fullScreen()));
    frame.setResizable(wanted.resizable());
    boolean fits = frame.isVisible() && (size.equals(requestedSize) || size.equals(view.getSize()));
    requestedSize = size;
    if (wanted.fullScreen()) {
      frame.setBounds(0, 0, size.width, size.height);
    }
    if (wanted.fullScreen() || !fits) {
      refit();
    }
    if (!frame.isVisible()) {
      if (!wanted.fullScreen()) {
        frame.setLocationRelativeTo(null);
      }
      frame.setVisible(true);
      view.requestFocusInWindow();
    }
  }

  private Cursor cursorOf(OffscreenSurface.Pointer pointer) {
    if (pointer != null && pointer.picture() == null) {
      // Processing's numbers for the pointers are AWT's.
      return Cursor.getPredefinedCursor(pointer.kind());
    }
    Image picture =
        pointer == null
            ? new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB)
            : (Image) pointer.picture().getNative();
    Point hot = pointer == null ? new Point() : new Point(pointer.hotX(), pointer.hotY());
    return frame.getToolkit().createCustomCursor(picture, hot, "game");
  }

  private void listen() {
    WindowAdapter listener =
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            actions.close();
          }

          @Override
          public void windowGainedFocus(WindowEvent event) {
            view.requestFocusInWindow();
            actions.input(new Input.Focus(true));
          }

          @Override
          public void windowLostFocus(WindowEvent event) {
            actions.input(new Input.Focus(false));
          }
        };
    frame.addWindowListener(listener);
    frame.addWindowFocusListener(listener);
    frame.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            // A window manager's late answer to an earlier request can undo the last one.
            if (!frame.isResizable() && !frame.getSize().equals(frameSize) && refitsLeft-- > 0) {
              frame.setSize(frameSize);
            }
          }
        });
    view.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            if (frame.isResizable() && frame.isShowing() && !view.getSize().equals(viewSize)) {
              viewSize = view.getSize();
              actions.input(new Input.Resize(view.getWidth(), Math.max(1, view.getHeight())));
            }
          }
        });
  }
}
