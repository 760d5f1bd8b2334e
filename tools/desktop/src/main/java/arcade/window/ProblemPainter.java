package arcade.window;

import arcade.help.ProblemReport;
import arcade.help.ProblemReport.Role;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;

/** A compile error or a crash, set out to fit across the top of the game. */
final class ProblemPainter {
  private static final int MARGIN = 10;
  private static final int LINE_HEIGHT = 17;
  private static final int RULE = 3;

  /** More calls would push the help out of the window. The terminal has them all. */
  private static final int MOST_CALLS = 3;

  private record Line(String text, Color color) {}

  private final List<Line> lines = new ArrayList<>();
  private final int width;
  private final int columns;

  ProblemPainter(ProblemReport problem, int width, int letterWidth) {
    this.width = width;
    columns = Math.max(MARGIN, (width - 2 * MARGIN) / letterWidth);
    int calls = 0;
    for (ProblemReport.Part part : problem.parts()) {
      List<String> texts = part.text().replace('\t', ' ').lines().toList();
      calls = part.role() == Role.CALL ? calls + 1 : 0;
      if (part.role() == Role.EXCERPT && texts.size() == 2) {
        addExcerpt(texts.get(0), texts.get(1));
      } else if (calls <= MOST_CALLS) {
        Color color = part.role() == Role.HELP ? WindowStyle.YELLOW : WindowStyle.MIST;
        texts.forEach(text -> addWrapped(text, lines.isEmpty() ? Color.WHITE : color));
      }
    }
  }

  int height() {
    return lines.size() * LINE_HEIGHT + 2 * MARGIN + RULE;
  }

  void paint(Graphics2D pen) {
    int baseline = MARGIN + WindowStyle.CODE.getSize();
    for (Line line : lines) {
      pen.setFont(
          line.color == Color.WHITE ? WindowStyle.CODE.deriveFont(Font.BOLD) : WindowStyle.CODE);
      pen.setColor(line.color);
      pen.drawString(line.text, MARGIN, baseline);
      baseline += LINE_HEIGHT;
    }
    pen.setColor(WindowStyle.RED);
    pen.fillRect(0, height() - RULE, width, RULE);
  }

  /** A long line slides left, so that the ^ stays under its place. */
  private void addExcerpt(String code, String pointer) {
    int from = code.length() > columns ? Math.max(0, pointer.length() - columns * 2 / 3) : 0;
    lines.add(new Line(code.substring(Math.min(from, code.length())), WindowStyle.MIST));
    lines.add(new Line(pointer.substring(from), WindowStyle.YELLOW));
  }

  private void addWrapped(String line, Color color) {
    String rest = line;
    while (rest.length() > columns) {
      int space = rest.lastIndexOf(' ', columns);
      int cut = space > columns / 2 ? space + 1 : columns;
      lines.add(new Line(rest.substring(0, cut), color));
      rest = rest.substring(cut);
    }
    lines.add(new Line(rest, color));
  }
}
