package arcade.book.site;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The book's own pixel lettering: digits, and the letters of its name. */
public final class PixelText {
  static final int HEIGHT = 7;
  private static final String LETTERS = "0123456789JAVRCDE";
  private static final int PITCH = 7;
  private static final int SPACE = 4;
  private static final List<String> ROWS =
      """
      .####. ..##.. .####. #####. ##..## ###### .####. ###### .####. .####. ...### .####. ##..## #####. .####. #####. ######
      ##..## .###.. ##..## ....## ##..## ##.... ##.... ....## ##..## ##..## ....## ##..## ##..## ##..## ##..## ##..## ##....
      ##..## ..##.. ....## ....## ##..## #####. ##.... ...##. ##..## ##..## ....## ##..## ##..## ##..## ##.... ##..## ##....
      ##..## ..##.. ..###. .####. ###### ....## #####. ...##. .####. .##### ....## ###### ##..## #####. ##.... ##..## #####.
      ##..## ..##.. .##... ....## ....## ....## ##..## ..##.. ##..## ....## ##..## ##..## ##..## ##.##. ##.... ##..## ##....
      ##..## ..##.. ##.... ....## ....## ##..## ##..## ..##.. ##..## ....## ##..## ##..## .####. ##..## ##..## ##..## ##....
      .####. ###### ###### #####. ....## .####. .####. ..##.. .####. .####. .####. ##..## ..##.. ##..## .####. #####. ######
      """
          .lines()
          .toList();

  private PixelText() {}

  /** The text as a drawing in the colour of the text around it. */
  public static Markup of(String text) {
    List<Point> pixels = pixels(text);
    return Markup.of(
        "<svg class='pixels' viewBox='0 0 %s %s' role='img' aria-label='%s'><path d='%s'/></svg>",
        pixels.stream().mapToInt(pixel -> pixel.x + 1).max().orElse(0),
        HEIGHT,
        text,
        Markup.each(pixels, pixel -> Markup.of("M%s %sh1v1h-1z", pixel.x, pixel.y)));
  }

  /** The pixels that are lit. */
  public static List<Point> pixels(String text) {
    List<Point> pixels = new ArrayList<>();
    int left = 0;
    for (char letter : text.toUpperCase(Locale.ROOT).toCharArray()) {
      int place = LETTERS.indexOf(letter);
      for (int y = 0; y < HEIGHT && place >= 0; y++) {
        for (int x = 0; x < PITCH - 1; x++) {
          if (ROWS.get(y).charAt(place * PITCH + x) == '#') {
            pixels.add(new Point(left + x, y));
          }
        }
      }
      left += place < 0 ? SPACE : PITCH;
    }
    return pixels;
  }
}
