package arcade.book;

import arcade.book.macro.MacroContext;
import arcade.book.macro.PracticeMacro;
import arcade.book.page.Outline;
import arcade.book.page.PageList;
import arcade.book.page.PageTemplate;
import arcade.book.page.PlayerPages;
import arcade.book.page.PracticeScripts;
import arcade.book.page.ProgressPage;
import arcade.book.page.SearchIndex;
import arcade.book.page.SitePage;
import arcade.book.page.WorkbenchLinks;
import arcade.book.site.BookException;
import arcade.book.site.LinkCheck;
import arcade.book.site.Site;
import arcade.exercises.Exercises;
import arcade.replay.RecordingException;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import arcade.workbench.ThemeFiles;
import arcade.workbench.Workbench;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;

/** Makes the site from the lessons and from the fragments that Asciidoctor wrote, and checks it. */
public final class Book {
  private static final List<String> THEME_PICTURES =
      List.of("assets/shooter/alien.png", "assets/shooter/stars.png");

  private final Site site;
  private final List<SitePage> pages;
  private final PlayerPages players;
  private final Outline outline = new Outline();
  private final PracticeMacro practice;

  public Book(Site site) throws IOException {
    this.site = site;
    MacroContext context = new MacroContext(site);
    pages = PageList.of(context, outline);
    players = new PlayerPages(context);
    practice = context.practice();
  }

  /** Builds docs/target/site, and exits with 1 if the book has faults. */
  public static void main(String[] args) throws IOException {
    Track track = Track.locate();
    try {
      Exercises.requireComplete(track);
    } catch (TrackException incomplete) {
      System.err.println(incomplete.getMessage());
      System.exit(1);
    }
    Book book = new Book(new Site(track, track.root().resolve("docs/target")));
    List<String> faults = book.build(Workbench.filesOf(track));
    if (!faults.isEmpty()) {
      System.err.println("\nThe book has faults:");
      faults.forEach(fault -> System.err.println("  " + fault));
      System.err.println();
    }
    System.exit(faults.isEmpty() ? 0 : 1);
  }

  /** Writes the whole site, with these files of the workbench, and returns its faults. */
  public List<String> build(Map<String, byte[]> workbench) throws IOException {
    write(pages);
    practice.reportUnplaced();
    players.writeOwnPages();
    PracticeScripts.write(site, outline);
    for (Map.Entry<String, byte[]> file : workbench.entrySet()) {
      site.write(file.getKey(), file.getValue());
    }
    LinkCheck.run(site, true);
    return site.faults();
  }

  /** Writes only the page of this name, and returns the faults that it has by itself. */
  public List<String> preview(String name) throws IOException {
    List<SitePage> chosen = pages.stream().filter(page -> page.name().equals(name)).toList();
    if (chosen.isEmpty()) {
      site.fault(
          name, "No such page. There are " + pages.stream().map(SitePage::name).toList() + ".");
    }
    write(chosen);
    LinkCheck.run(site, false);
    return site.faults();
  }

  private void write(List<SitePage> chosen) throws IOException {
    site.empty();
    for (Map.Entry<String, byte[]> file : ThemeFiles.of(site.docs("src/theme")).entrySet()) {
      site.write(file.getKey(), file.getValue());
    }
    for (String picture : THEME_PICTURES) {
      site.asset(picture);
    }
    PageTemplate template = new PageTemplate(site, pages);
    SearchIndex index = new SearchIndex();
    // The progress page lists what the others hold.
    Comparator<SitePage> progressLast = Comparator.comparing(Book::isProgress);
    for (SitePage page : chosen.stream().sorted(progressLast).toList()) {
      try {
        Document document = template.of(page);
        if (!isProgress(page)) {
          index.add(page, document.expectFirst("article"));
          outline.add(page, document.expectFirst("article"));
        }
        WorkbenchLinks.add(page, document.expectFirst("article"));
        players.addPlayers(document);
        site.write(page.href(), document.outerHtml());
      } catch (BookException
          | TrackException
          | CompileException
          | arcade.runner.fault.Fault
          | RecordingException e) {
        site.fault(page.href(), e.getMessage());
      }
    }
    site.write("theme/sections.js", index.script());
    site.write("theme/outline.js", outline.script());
    site.write("workbench/outline.js", outline.scriptWithDrills());
  }

  private static boolean isProgress(SitePage page) {
    return page.name().equals(ProgressPage.NAME);
  }
}
