package arcade.book.run;

import arcade.book.site.BookException;
import arcade.headless.Drawing;
import arcade.inspect.Card;
import arcade.inspect.Inspector;
import arcade.replay.FrameListener;
import arcade.runner.Game;
import arcade.window.CardPainter;
import arcade.window.ReflectionReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes a PNG file of the inspector's card for one object in one frame. */
public final class InspectorPicture implements FrameListener {
  /** It is drawn larger than it is shown, to stay sharp on a dense screen. */
  public static final int ZOOM = 2;

  private final Inspector inspector = new Inspector();
  private final Path file;
  private final int frame;
  private final List<String> clicks;

  /** Each click is on the first row with that name, or that leads to an object of that class. */
  InspectorPicture(Path file, int frame, List<String> clicks) {
    this.file = file;
    this.frame = frame;
    this.clicks = clicks;
  }

  @Override
  public void onFrame(Game game, List<Drawing> drawings) {
    if (game.frame() == frame - 1) {
      inspector.setPrevious(new ReflectionReader(game));
    } else if (game.frame() == frame) {
      inspector.update(new ReflectionReader(game));
      clicks.forEach(this::click);
      write();
    }
  }

  private void click(String word) {
    inspector.open(
        inspector.card().groups().stream()
            .flatMap(group -> group.rows().stream())
            .filter(row -> row.target() != Card.NOWHERE)
            .filter(row -> row.name().equals(word) || row.value().startsWith(word + " #"))
            .findFirst()
            .orElseThrow(() -> new BookException("The inspector has no row " + word + " to open."))
            .target());
  }

  private void write() {
    try {
      ImageIO.write(CardPainter.pictureOf(inspector.card(), ZOOM), "png", file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {}
}
