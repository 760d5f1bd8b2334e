package arcade.book.page;

import arcade.book.macro.GameMacros;
import arcade.book.run.ReplayPictures;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.book.site.PixelText;
import arcade.book.site.Site;
import arcade.track.Lesson;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.jsoup.nodes.Element;

/** The front page: the words of docs/src/front.html, around a card for each lesson. */
final class FrontPage {
  private static final int FRAMES_OF_A_CARD = 100;

  private FrontPage() {}

  static Markup of(Site site, List<SitePage> pages) throws IOException {
    List<Lesson> lessons = site.track().lessons();
    Element page = new Markup(Files.readString(site.docs("src/front.html"))).parse();
    for (String sprite : page.select("img[src^=assets/]").eachAttr("src")) {
      site.asset(sprite);
    }
    List<Markup> cards = new ArrayList<>();
    for (Lesson lesson : lessons) {
      cards.add(card(site, lesson));
    }
    for (Lesson grown : site.track().starters().stream().skip(1).toList()) {
      cards.add(card(site, grown));
    }
    page.select("h1").html(PixelText.of("Java Arcade").html());
    page.select(".cards").prepend(Markup.join(cards).html());
    page.select("[data-command]")
        .forEach(it -> it.append(GameMacros.command(it.attr("data-command")).html()));
    page.select("[data-needs]").stream()
        .filter(it -> pages.stream().noneMatch(p -> p.name().equals(it.attr("data-needs"))))
        .forEach(it -> it.remove());
    page.select(".begin").attr("href", PageNames.chapter(lessons.get(0)) + ".html");
    return new Markup(page.html());
  }

  private static Markup card(Site site, Lesson lesson) throws IOException {
    ReplayPictures replays = new ReplayPictures(site, lesson.game());
    int frame = replays.bestFrame();
    int last = replays.endOfFilm(FRAMES_OF_A_CARD);
    Markup moving =
        last >= FRAMES_OF_A_CARD
            ? Markup.of(
                " data-moving='%s'",
                replays.publish(replays.animation(last - FRAMES_OF_A_CARD + 1, last)))
            : Markup.NONE;
    Path still = replays.still(frame);
    BufferedImage picture = ImageIO.read(still.toFile());
    return Markup.of(
        "<li><a class='card' href='%s.html'><div class='screen part' style='%s'>"
            + "<img src='%s'%s alt=''></div><h3>%s %s</h3><p>%s</p></a></li>",
        PageNames.page(lesson),
        GameMacros.cropStyle(replays.card(picture), picture),
        replays.publish(still),
        moving,
        PixelText.of(PageNames.number(lesson)).when(!lesson.isStarter()),
        lesson.isStarter() ? PageNames.label(lesson) : lesson.title(),
        lesson.idea());
  }
}
