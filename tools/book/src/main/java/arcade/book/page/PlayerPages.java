package arcade.book.page;

import arcade.book.macro.GameMacros;
import arcade.book.macro.MacroContext;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.book.site.Site;
import arcade.replay.RecordingException;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.web.export.Player;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Makes the games playable, and writes the folder play/. Only a lesson that is shown is compiled.
 */
public final class PlayerPages {
  private static final String FOLDER = "play/";

  private final MacroContext context;
  private final Site site;
  private final Set<Lesson> written = new HashSet<>();

  public PlayerPages(MacroContext context) {
    this.context = context;
    this.site = context.site();
  }

  /** Gives each game in a page its player, and a link to its own page. */
  public void addPlayers(Document page) throws IOException {
    for (Element figure : page.select("figure.game")) {
      Program program = context.program(figure.attr("data-program"));
      write(program.lesson());
      Player.attributesOf(program).forEach(figure::attr);
      String links =
          "<p class='links'><a class='alone' href='%s'>Play it on a page of its own</a>"
              + " <span>Made with Processing: <a href='%slicences.txt'>licences</a>,"
              + " <a href='%ssource.tar.bz2'>source</a></span></p>";
      Markup html = Markup.of(links, pageOf(program), FOLDER, FOLDER);
      figure.expectFirst("figcaption").append(html.html());
    }
    if (!page.select("figure.game").isEmpty()) {
      page.head()
          .append(
              Markup.of(
                      "<link rel='stylesheet' href='%splayer.css'>"
                          + "<script src='%splayer.js'></script>",
                      FOLDER, FOLDER)
                  .html());
    }
  }

  /** Writes a page for every game and step, with nothing else on it. */
  public void writeOwnPages() throws IOException {
    for (Lesson lesson : site.track().games()) {
      for (Program program : lesson.programs()) {
        try {
          site.write(pageOf(program), ownPage(program).outerHtml());
        } catch (BookException
            | CompileException
            | arcade.runner.fault.Fault
            | RecordingException e) {
          site.fault(pageOf(program), e.getMessage());
        }
      }
    }
  }

  private Document ownPage(Program program) throws IOException {
    Lesson lesson = program.lesson();
    String title = lesson.title() + program.step().map(it -> ", step " + it.number()).orElse("");
    Document page = Jsoup.parse(site.docs("src/theme/page.html"), "UTF-8");
    page.outputSettings().prettyPrint(false);
    page.title(title + " · Java Arcade");
    page.select("script[defer]").remove(); // This page has no bar or sidebar.
    Markup body =
        Markup.of(
            "<main><header><h1>%s</h1><a href='%s.html'>%s</a></header>%s</main>",
            title,
            PageNames.page(lesson),
            PageNames.label(lesson),
            GameMacros.figure(context, program));
    page.body().addClass("play-page").html(body.html());
    addPlayers(page);
    page.select(".alone").remove();
    for (String address : Set.of("href", "src")) {
      page.select("[" + address + "]").forEach(it -> it.attr(address, "../" + it.attr(address)));
    }
    return page;
  }

  private static String pageOf(Program program) {
    String step = program.step().map(it -> "-step" + it.number()).orElse("");
    return FOLDER + PageNames.chapter(program.lesson()) + step + ".html";
  }

  private void write(Lesson lesson) throws IOException {
    if (written.isEmpty()) {
      write(Player.sharedFiles());
      site.write(FOLDER + "source.tar.bz2", Player.sourceOf(site.track().lessons()));
    }
    if (written.add(lesson)) {
      try {
        write(Player.filesOf(lesson.programs()));
      } catch (CompileException e) {
        site.fault(PageNames.chapter(lesson), e.getMessage());
      }
    }
  }

  private void write(Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      site.write(FOLDER + file.getKey(), file.getValue());
    }
  }
}
