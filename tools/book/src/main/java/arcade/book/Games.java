package arcade.book;

import arcade.track.Program;
import arcade.track.Step;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The macros that show a game. */
public final class Games {
  private static final int MOST_FRAMES = 500;
  private static final int MOST_KILOBYTES = 800;

  private Games() {}

  /** An arcade command in its two forms. */
  public static Html command(String words) {
    return Html.of(
        "<div class='command' data-words='%s'><p><span>macOS, Linux</span><code>./arcade %s</code></p>"
            + "<p><span>Windows</span><code>.\\arcade %s</code></p></div>",
        words, words, words);
  }

  /** A game's picture, its link to the workbench and its command. */
  static Html figure(Book book, Program program) throws IOException {
    return figure(book, program, new Call("game", "", Map.of(), Html.NONE));
  }

  private static Html figure(Book book, Program program, Call call) throws IOException {
    Replays replays = replays(book, program, call);
    Path still = replays.still(frame(replays, call));
    BufferedImage size = ImageIO.read(still.toFile());
    String about = program.step().map(Step::summary).orElse(program.lesson().title());
    return Html.of(
        "<figure class='game' data-program='%s' data-module='%s'%s data-class='%s'"
            + " data-width='%s' data-height='%s' style='--width:%s;--height:%s'>"
            + "<div class='screen'><img src='%s' width='%s' height='%s' alt='%s'></div>"
            + "<figcaption>%s<a class='edit' href='%s?lesson=%s'>Edit this</a>%s</figcaption></figure>",
        program.word(),
        Names.chapter(program.lesson()),
        program.step().map(step -> Html.of(" data-step='%s'", step.number())).orElse(Html.NONE),
        program.className(),
        size.getWidth(),
        size.getHeight(),
        size.getWidth(),
        size.getHeight(),
        replays.publish(still),
        size.getWidth(),
        size.getHeight(),
        call.option("alt").orElse("A moment of play: " + about),
        Html.of("<p class='about'>%s</p>", call.text()).when(!call.text().isEmpty()),
        WorkbenchLinks.PAGE,
        program.word(),
        command("play " + program.word()));
  }

  static Html game(Book book, Call call) throws IOException {
    call.allow("frame", "recording", "alt");
    return figure(book, book.program(call.target()), call);
  }

  static Html screenshot(Book book, Call call) throws IOException {
    call.allow("frame", "recording", "alt", "crop", "words");
    Replays replays = replays(book, book.program(call.target()), call);
    return shot(replays, call, frame(replays, call), Html.NONE);
  }

  static Html inspector(Book book, Call call) throws IOException {
    call.allow("frame", "recording", "alt", "open");
    Replays replays = replays(book, book.program(call.target()), call);
    Path card = replays.inspected(frame(replays, call), call.list("open"));
    BufferedImage size = ImageIO.read(card.toFile());
    return Html.of(
        "<figure class='shot'><img class='inspected' src='%s' width='%s' height='%s' alt='%s'>"
            + "%s</figure>",
        replays.publish(card),
        size.getWidth() / CardPicture.ZOOM,
        size.getHeight() / CardPicture.ZOOM,
        call.required("alt"),
        call.caption());
  }

  static Html animation(Book book, Call call) throws IOException {
    call.allow("frames", "recording", "alt", "crop", "words");
    Replays replays = replays(book, book.program(call.target()), call);
    List<Integer> frames = numbers(call.required("frames"), "-", 2, "frames=200-350");
    if (frames.get(1) - frames.get(0) > MOST_FRAMES) {
      throw new Fault("An animation has at most " + MOST_FRAMES + " frames. Choose fewer.");
    }
    Path gif = replays.animation(frames.get(0), frames.get(1));
    if (Files.size(gif) > MOST_KILOBYTES * 1000L) {
      throw new Fault("This animation is over " + MOST_KILOBYTES + " KB. Choose fewer frames.");
    }
    Html moving =
        Html.of(
            "<source srcset='%s' media='screen and (prefers-reduced-motion: no-preference)'>",
            replays.publish(gif));
    return shot(replays, call, (frames.get(0) + frames.get(1)) / 2, moving);
  }

  /** The style that makes a screen show this part of its picture. */
  static Html showing(Rectangle part, BufferedImage picture) {
    return Html.of(
        "--x:%s;--y:%s;--width:%s;--height:%s;--whole:%s",
        part.x, part.y, part.width, part.height, picture.getWidth());
  }

  private static Html shot(Replays replays, Call call, int frame, Html moving) throws IOException {
    Path still = replays.still(frame);
    BufferedImage size = ImageIO.read(still.toFile());
    Rectangle whole = new Rectangle(size.getWidth(), size.getHeight());
    Rectangle crop =
        call.option("crop")
            .map(text -> numbers(text, ",", 4, "crop=\"x,y,width,height\""))
            .map(it -> new Rectangle(it.get(0), it.get(1), it.get(2), it.get(3)))
            .orElse(whole);
    if (!whole.contains(crop)) {
      throw new Fault("The crop must lie within the game's window.");
    }
    return Html.of(
        "<figure class='shot'><div class='screen part%s' style='%s'><picture>%s"
            + "<img src='%s' alt='%s'></picture></div>%s</figure>",
        crop.width * 2 <= whole.width ? " close-up" : "",
        showing(crop, size),
        moving,
        replays.publish(still),
        call.required("alt"),
        call.caption());
  }

  private static Replays replays(Book book, Program program, Call call) throws IOException {
    Path root = book.site().track().root();
    List<String> words =
        call.option("words").stream()
            .flatMap(text -> Stream.of(text.strip().split("\\s+")))
            .map(word -> Files.exists(root.resolve(word)) ? root.resolve(word).toString() : word)
            .toList();
    return new Replays(book.site(), program, call.option("recording"), words);
  }

  private static int frame(Replays replays, Call call) throws IOException {
    Optional<String> frame = call.option("frame");
    return frame.isEmpty() ? replays.bestFrame() : numbers(frame.get(), ",", 1, "frame=300").get(0);
  }

  private static List<Integer> numbers(String text, String between, int count, String example) {
    List<String> parts = Stream.of(text.split(between)).map(String::strip).toList();
    if (parts.size() != count || !parts.stream().allMatch(part -> part.matches("\\d{1,7}"))) {
      throw new Fault("\"" + text + "\" is not understood. Write whole numbers: " + example);
    }
    return parts.stream().map(Integer::valueOf).toList();
  }
}
