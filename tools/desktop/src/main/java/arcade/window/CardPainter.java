package arcade.window;

import arcade.inspect.Card;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Paints one of the inspector's cards from the top down, and remembers where its links are. */
public final class CardPainter {
  static final int WIDTH = 400;

  private static final int MARGIN = 12;
  private static final int PADDING = 8;
  private static final int LINE = 19;
  private static final int BASELINE = 14;
  private static final int LEFT = MARGIN + PADDING;
  private static final int RIGHT = WIDTH - LEFT;
  private static final int VALUES = 208;
  private static final int BADGE = 15;
  private static final int MOST_STEPS = 8;
  private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 18);
  private static final Font PROSE = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  private static final Font HEADING = PROSE.deriveFont(Font.BOLD);
  private static final Font CODE = new Font(Font.MONOSPACED, Font.PLAIN, 12);
  private static final List<Color> BADGE_COLORS =
      List.of(WindowStyle.PINK, WindowStyle.LIME, WindowStyle.MIST);

  private final Graphics2D pen;
  private final Map<Rectangle, Long> links = new LinkedHashMap<>();
  private int x = MARGIN;
  private int y = PADDING;

  /** The background should be dark. */
  CardPainter(Graphics2D pen) {
    this.pen = WindowStyle.writing(pen, PROSE);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
  }

  /** A card by itself, with this many pixels for each of the window's. */
  public static BufferedImage pictureOf(Card card, int zoom) {
    BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    int height = paint(card, picture, zoom);
    picture = new BufferedImage(WIDTH * zoom, height * zoom, BufferedImage.TYPE_INT_RGB);
    paint(card, picture, zoom);
    return picture;
  }

  private static int paint(Card card, BufferedImage picture, int zoom) {
    Graphics2D pen = picture.createGraphics();
    pen.setColor(WindowStyle.INK);
    pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
    pen.scale(zoom, zoom);
    CardPainter painter = new CardPainter(pen);
    painter.paint(card);
    return painter.height();
  }

  /** All of an object's fields go in one box, since it is one object. */
  void paint(Card card) {
    paintPath(card.path());
    y += LINE + PADDING;
    int top = y;
    y += PADDING;
    x = LEFT;
    write(card.title(), TITLE, Color.WHITE, RIGHT);
    y += LINE + 2;
    x = LEFT;
    for (String word : card.about().split("(?<= )")) {
      flow(word, WindowStyle.MIST, LEFT);
    }
    y += card.about().isEmpty() ? 0 : LINE;
    card.groups().stream().filter(Card.Group::inside).forEach(this::paintGroup);
    y += PADDING;
    pen.setColor(WindowStyle.STEEL);
    pen.drawRoundRect(MARGIN, top, WIDTH - 2 * MARGIN, y - top, PADDING, PADDING);
    card.groups().stream().filter(it -> !it.inside()).forEach(this::paintGroup);
    y += PADDING;
  }

  /** How far down it has painted. */
  int height() {
    return y;
  }

  long targetAt(Point point) {
    return links.keySet().stream()
        .filter(box -> box.contains(point))
        .findFirst()
        .map(links::get)
        .orElse(Card.NOWHERE);
  }

  private void paintPath(List<Card.Step> path) {
    for (int i = 0; i < path.size(); i++) {
      if (i == 0 || i >= path.size() - MOST_STEPS) {
        boolean last = i == path.size() - 1;
        int width = flow(path.get(i).name(), last ? WindowStyle.MIST : WindowStyle.SKY, MARGIN);
        links.put(new Rectangle(x - width, y, width, LINE), path.get(i).target());
        flow(last ? "" : "  ›  ", WindowStyle.STEEL, MARGIN);
      } else if (i == 1) {
        flow("…  ›  ", WindowStyle.STEEL, MARGIN);
      }
    }
  }

  private void paintGroup(Card.Group group) {
    y += PADDING;
    if (group.inside()) {
      pen.setColor(WindowStyle.NAVY);
      pen.fillRect(MARGIN, y, WIDTH - 2 * MARGIN, LINE);
    }
    x = LEFT;
    write(group.title(), HEADING, WindowStyle.MIST, RIGHT);
    y += LINE + 2;
    group.rows().forEach(this::paintRow);
  }

  private void paintRow(Card.Row row) {
    int top = y;
    boolean leads = row.target() != Card.NOWHERE;
    x = LEFT + (row.inner() ? 2 * PADDING : 0);
    if (!row.name().isEmpty()) {
      int room = RIGHT - widthOf(" " + row.name(), CODE);
      write(row.type().isEmpty() ? "" : row.type() + " ", CODE, WindowStyle.STEEL, room);
      write(row.name(), CODE, Color.WHITE, RIGHT);
      x = Math.max(x + PADDING, VALUES);
    }
    String value = (leads ? row.name().isEmpty() ? "← " : "→ " : "") + row.value();
    int width = widthOf(value, CODE) + (row.aliasNumber() > 0 ? BADGE + PADDING : 0);
    makeRoom(width);
    write(
        value,
        CODE,
        leads ? WindowStyle.SKY : row.was().isEmpty() ? WindowStyle.MIST : WindowStyle.YELLOW,
        RIGHT);
    if (row.aliasNumber() > 0) {
      paintBadge(row.aliasNumber());
    }
    if (!row.was().isEmpty()) {
      x += PADDING;
      makeRoom(widthOf("was " + row.was(), PROSE));
      write("was " + row.was(), PROSE, WindowStyle.YELLOW, RIGHT);
    }
    y += LINE;
    if (leads) {
      links.put(new Rectangle(MARGIN, top, WIDTH - 2 * MARGIN, y - top), row.target());
    }
  }

  /** References to one object wear the same letter. */
  private void paintBadge(int aliasNumber) {
    String letter = String.valueOf((char) ('A' + (aliasNumber - 1) % 26));
    int left = x + PADDING;
    pen.setColor(BADGE_COLORS.get((aliasNumber - 1) % BADGE_COLORS.size()));
    pen.fillOval(left, y + 2, BADGE, BADGE);
    x = left + (BADGE - widthOf(letter, HEADING) + 1) / 2;
    write(letter, HEADING, WindowStyle.INK, WIDTH);
    x = left + BADGE;
  }

  /** Goes on to the next line if this much does not fit. */
  private void makeRoom(int width) {
    if (x + width > RIGHT && x > LEFT) {
      y += LINE;
      x = Math.max(LEFT + PADDING, Math.min(VALUES, RIGHT - width));
    }
  }

  private int flow(String words, Color color, int left) {
    if (x + widthOf(words.stripTrailing(), PROSE) > RIGHT && x > left) {
      y += LINE;
      x = left;
    }
    return write(words, PROSE, color, WIDTH);
  }

  /** Writes as much as fits, moves on, and returns how far. */
  private int write(String words, Font font, Color color, int right) {
    String shown = words;
    for (int end = words.length() - 1; end > 0 && x + widthOf(shown, font) > right; end--) {
      shown = words.substring(0, end) + "…";
    }
    pen.setFont(font);
    pen.setColor(color);
    pen.drawString(shown, x, y + BASELINE);
    x += widthOf(shown, font);
    return widthOf(shown, font);
  }

  private int widthOf(String words, Font font) {
    return pen.getFontMetrics(font).stringWidth(words);
  }
}
