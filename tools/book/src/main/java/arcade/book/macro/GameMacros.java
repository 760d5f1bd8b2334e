package arcade.book.macro;

import arcade.book.run.InspectorPicture;
import arcade.book.run.ReplayPictures;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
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
public final class GameMacros {
  private static final int MOST_FRAMES = 500;
  private static final int MOST_KILOBYTES = 800;

  private GameMacros() {}

  /** An arcade command in its two forms. */
  public static Markup command(String words) {
    return Markup.of(
        "<div class='command' data-words='%s'><p><span>macOS, Linux</span><code>./arcade %s</code></p>"
            + "<p><span>Windows</span><code>.\\arcade %s</code></p></div>",
        words, words, words);
  }

  /** A game's picture, its link to the workbench and its command. */
  public static Markup figure(MacroContext context, Program program) throws IOException {
    return figure(context, program, new MacroCall("game", "", Map.of(), Markup.NONE));
  }

  private static Markup figure(MacroContext context, Program program, MacroCall call)
      throws IOException {
    ReplayPictures replays = replays(context, program, call);
    Path still = replays.still(frame(replays, call));
    BufferedImage size = ImageIO.read(still.toFile());
    String about = program.step().map(Step::summary).orElse(program.lesson().title());
    return Markup.of(
        "<figure class='game' data-program='%s' data-module='%s'%s data-class='%s'"
            + " data-width='%s' data-height='%s' style='--width:%s;--height:%s'>"
            + "<div class='screen'><img src='%s' width='%s' height='%s' alt='%s'></div>"
            + "<figcaption>%s<a class='edit' href='%s?lesson=%s'>Edit this</a>%s</figcaption></figure>",
        program.word(),
        PageNames.chapter(program.lesson()),
        program.step().map(step -> Markup.of(" data-step='%s'", step.number())).orElse(Markup.NONE),
        program.className(),
        size.getWidth(),
        size.getHeight(),
        size.getWidth(),
        size.getHeight(),
        replays.publish(still),
        size.getWidth(),
        size.getHeight(),
        call.option("alt").orElse("A moment of play: " + about),
        Markup.of("<p class='about'>%s</p>", call.text()).when(!call.text().isEmpty()),
        PageNames.WORKBENCH_HREF,
        program.word(),
        command("play " + program.word()));
  }

  static Markup game(MacroContext context, MacroCall call) throws IOException {
    call.allow("frame", "recording", "alt");
    return figure(context, context.program(call.target()), call);
  }

  static Markup screenshot(MacroContext context, MacroCall call) throws IOException {
    call.allow("frame", "recording", "alt", "crop", "words");
    ReplayPictures replays = replays(context, context.program(call.target()), call);
    return shot(replays, call, frame(replays, call), Markup.NONE);
  }

  static Markup inspector(MacroContext context, MacroCall call) throws IOException {
    call.allow("frame", "recording", "alt", "open");
    ReplayPictures replays = replays(context, context.program(call.target()), call);
    Path card = replays.inspected(frame(replays, call), call.list("open"));
    BufferedImage size = ImageIO.read(card.toFile());
    return Markup.of(
        "<figure class='shot'><img class='inspected' src='%s' width='%s' height='%s' alt='%s'>"
            + "%s</figure>",
        replays.publish(card),
        size.getWidth() / InspectorPicture.ZOOM,
        size.getHeight() / InspectorPicture.ZOOM,
        call.required("alt"),
        call.caption());
  }

  static Markup animation(MacroContext context, MacroCall call) throws IOException {
    call.allow("frames", "recording", "alt", "crop", "words");
    ReplayPictures replays = replays(context, context.program(call.target()), call);
    List<Integer> frames = numbers(call.required("frames"), "-", 2, "frames=200-350");
    if (frames.get(1) - frames.get(0) > MOST_FRAMES) {
      throw new BookException("An animation has at most " + MOST_FRAMES + " frames. Choose fewer.");
    }
    Path gif = replays.animation(frames.get(0), frames.get(1));
    if (Files.size(gif) > MOST_KILOBYTES * 1000L) {
      throw new BookException(
          "This animation is over " + MOST_KILOBYTES + " KB. Choose fewer frames.");
    }
    Markup moving =
        Markup.of(
            "<source srcset='%s' media='screen and (prefers-reduced-motion: no-preference)'>",
            replays.publish(gif));
    return shot(replays, call, (frames.get(0) + frames.get(1)) / 2, moving);
  }

  /** The CSS variables that crop a picture to this part. */
  public static Markup cropStyle(Rectangle part, BufferedImage picture) {
    return Markup.of(
        "--x:%s;--y:%s;--width:%s;--height:%s;--whole:%s",
        part.x, part.y, part.width, part.height, picture.getWidth());
  }

  private static Markup shot(ReplayPictures replays, MacroCall call, int frame, Markup moving)
      throws IOException {
    Path still = replays.still(frame);
    BufferedImage size = ImageIO.read(still.toFile());
    Rectangle whole = new Rectangle(size.getWidth(), size.getHeight());
    Rectangle crop =
        call.option("crop")
            .map(text -> numbers(text, ",", 4, "crop=\"x,y,width,height\""))
            .map(it -> new Rectangle(it.get(0), it.get(1), it.get(2), it.get(3)))
            .orElse(whole);
    if (!whole.contains(crop)) {
      throw new BookException("The crop must lie within the game's window.");
    }
    return Markup.of(
        "<figure class='shot'><div class='screen part%s' style='%s'><picture>%s"
            + "<img src='%s' alt='%s'></picture></div>%s</figure>",
        crop.width * 2 <= whole.width ? " close-up" : "",
        cropStyle(crop, size),
        moving,
        replays.publish(still),
        call.required("alt"),
        call.caption());
  }

  private static ReplayPictures replays(MacroContext context, Program program, MacroCall call)
      throws IOException {
    Path root = context.site().track().root();
    List<String> words =
        call.option("words").stream()
            .flatMap(text -> Stream.of(text.strip().split("\\s+")))
            .map(word -> Files.exists(root.resolve(word)) ? root.resolve(word).toString() : word)
            .toList();
    return new ReplayPictures(context.site(), program, call.option("recording"), words);
  }

  private static int frame(ReplayPictures replays, MacroCall call) throws IOException {
    Optional<String> frame = call.option("frame");
    return frame.isEmpty() ? replays.bestFrame() : numbers(frame.get(), ",", 1, "frame=300").get(0);
  }

  private static List<Integer> numbers(String text, String between, int count, String example) {
    List<String> parts = Stream.of(text.split(between)).map(String::strip).toList();
    if (parts.size() != count || !parts.stream().allMatch(part -> part.matches("\\d{1,7}"))) {
      throw new BookException(
          "\"" + text + "\" is not understood. Write whole numbers: " + example);
    }
    return parts.stream().map(Integer::valueOf).toList();
  }
}
