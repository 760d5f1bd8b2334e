package arcade.book;

import arcade.book.run.ReplayPictures;
import arcade.book.site.PageNames;
import arcade.book.site.PixelText;
import arcade.book.site.Site;
import arcade.desktop.DesktopHost;
import arcade.replay.GifWriter;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.track.Lesson;
import arcade.track.Track;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import processing.core.PApplet;
import processing.core.PImage;

/** Redraws docs/pictures: a picture for each lesson's README, and all the games in arcade.gif. */
public final class ReadmePictures {
  private static final int COLUMNS = 4;
  private static final int SIDE = 240;
  private static final int GAP = 4;
  private static final int PICTURES = 70;
  private static final int FRAMES_A_PICTURE = 3;
  private static final int PICTURES_A_SECOND = 18;

  private record Film(String number, List<PImage> pictures) {}

  private ReadmePictures() {}

  public static void main(String[] args) throws IOException {
    Track track = Track.locate();
    Site site = new Site(track, track.root().resolve("docs/target"));
    Path folder = Files.createDirectories(site.docs("pictures"));
    List<Film> films = new ArrayList<>();
    for (Lesson lesson : track.lessons()) {
      ReplayPictures replays = new ReplayPictures(site, lesson.game());
      Path still = replays.still(replays.bestFrame());
      Path picture = folder.resolve(PageNames.chapter(lesson) + ".png");
      Files.copy(still, picture, StandardCopyOption.REPLACE_EXISTING);
      Rectangle part = replays.card(ImageIO.read(still.toFile()));
      films.add(new Film(PageNames.number(lesson), film(replays, part)));
    }
    Replay.run(
        DesktopHost.unwoven(() -> new TileGrid(films)),
        List.of(),
        new Recording(0, PICTURES, List.of()),
        new GifWriter(folder.resolve("arcade.gif"), 1, PICTURES));
  }

  /** The play that follows the lesson's picture, at the size of a tile. */
  private static List<PImage> film(ReplayPictures replays, Rectangle part) throws IOException {
    int last = replays.endOfFilm(PICTURES * FRAMES_A_PICTURE);
    List<PImage> film = new ArrayList<>();
    replays.play(
        last,
        (game, drawings) -> {
          int left = last - game.frame();
          if (left < PICTURES * FRAMES_A_PICTURE && (left + 1) % FRAMES_A_PICTURE == 0) {
            film.add(tile(DesktopHost.of(game).picture(), part));
          }
        });
    return film;
  }

  private static PImage tile(BufferedImage picture, Rectangle part) {
    PImage tile = new PImage(SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int across = part.x + x * part.width / SIDE;
        tile.set(x, y, picture.getRGB(across, part.y + y * part.height / SIDE));
      }
    }
    return tile;
  }

  /** Draws a grid of tiles: the book's name, and then each game's film. */
  private static final class TileGrid extends PApplet {
    private static final int INK = 0xFF14142B;
    private static final int NAVY = 0xFF222A54;
    private static final int YELLOW = 0xFFFFE14D;
    private static final int WINE = 0xFF8F2447;
    private static final int WHITE = 0xFFFFFFFF;

    private final List<Film> films;

    TileGrid(List<Film> films) {
      this.films = films;
    }

    @Override
    public void settings() {
      int rows = films.size() / COLUMNS + 1;
      size(GAP + COLUMNS * (SIDE + GAP), GAP + rows * (SIDE + GAP));
      noSmooth();
    }

    @Override
    public void setup() {
      frameRate(PICTURES_A_SECOND);
      noStroke();
    }

    @Override
    public void draw() {
      background(NAVY);
      fill(INK);
      rect(GAP, GAP, SIDE, SIDE);
      for (int drop : new int[] {5, 0}) {
        fill(drop > 0 ? WINE : YELLOW);
        drawText("Java", 56, 76 + drop, 5);
        drawText("Arcade", 21, 128 + drop, 5);
      }
      for (int tile = 1; tile <= films.size(); tile++) {
        int x = GAP + tile % COLUMNS * (SIDE + GAP);
        int y = GAP + tile / COLUMNS * (SIDE + GAP);
        Film film = films.get(tile - 1);
        image(film.pictures().get((frameCount - 1) % film.pictures().size()), x, y);
        fill(NAVY);
        rect(x, y + SIDE - 22, 34, 22);
        fill(WHITE);
        drawText(film.number(), x + 2, y + SIDE - 16, 2);
      }
    }

    private void drawText(String text, int x, int y, int size) {
      for (Point pixel : PixelText.pixels(text)) {
        rect(x + pixel.x * size, y + pixel.y * size, size, size);
      }
    }
  }
}
