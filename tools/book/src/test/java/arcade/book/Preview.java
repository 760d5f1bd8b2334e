package arcade.book;

import arcade.book.site.PageNames;
import arcade.book.site.Site;
import arcade.browser.Chromium;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds one page and photographs it. The script docs/preview starts this. */
final class Preview {
  private static final List<String> LOOKS = List.of("light", "dark", "phone", "print");
  private static final int PART_HEIGHT = 1800;

  private Preview() {}

  public static void main(String[] args) throws IOException {
    List<String> looks = Stream.of(args).skip(1).toList();
    if (args.length == 0 || !LOOKS.containsAll(looks)) {
      System.err.println("Usage: docs/preview PAGE[#ID] [light] [dark] [phone] [print]");
      System.exit(2);
    }
    String[] place = args[0].split("#", 2);
    String name = place[0].replaceFirst(".*/", "").replaceFirst("\\.(adoc|html)$", "");
    Track track = Track.locate();
    Path work = track.root().resolve("docs/target/preview");
    Site site = new Site(track, work);
    List<String> faults = new ArrayList<>(convert(site, name, work));
    faults.addAll(new Book(site).preview(name));
    faults.forEach(fault -> System.err.println("FAULT " + fault));
    Path page = site.folder().resolve(name + ".html");
    if (Files.exists(page)) {
      System.out.println(page);
      if (!looks.isEmpty()) {
        Path shots = Files.createDirectories(work.resolve("shots"));
        try (Chromium browser = new Chromium()) {
          for (String look : looks) {
            photograph(browser, page, place.length > 1 ? place[1] : "", look, shots.resolve(name));
          }
        }
      }
    }
    System.exit(faults.isEmpty() ? 0 : 1);
  }

  private static List<String> convert(Site site, String name, Path work) throws IOException {
    List<String> pages = new ArrayList<>(List.of(name));
    site.track().games().stream()
        .map(PageNames::page)
        .distinct()
        .forEach(it -> pages.add("glossary/" + it));
    PageNames.QUESTS.forEach(it -> pages.add("glossary/" + it));
    List<String> complaints = new ArrayList<>();
    for (Path adoc : pages.stream().map(site::adoc).filter(Files::exists).toList()) {
      complaints.addAll(Fragments.convert(site.track().root(), adoc, work));
    }
    return complaints;
  }

  private static void photograph(Chromium browser, Path page, String id, String look, Path stem)
      throws IOException {
    boolean phone = look.equals("phone");
    boolean print = look.equals("print");
    int width = phone ? 390 : print ? 690 : 1280;
    browser.screen(width, id.isEmpty() ? PART_HEIGHT : 1200, phone);
    browser.media(print ? "print" : "screen", look.equals("dark") ? "dark" : "light", true);
    browser.open(page);
    if (print) {
      browser.print(Path.of(stem + ".pdf"));
      browser.run("dispatchEvent(new Event('beforeprint'))");
    }
    long height = (Long) browser.run("return document.documentElement.scrollHeight");
    for (int part = 0; part == 0 || id.isEmpty() && part * PART_HEIGHT < height; part++) {
      browser.run(
          "scrollTo(0, arguments[0]); document.getElementById(arguments[1])?.scrollIntoView()",
          part * PART_HEIGHT,
          id);
      Path shot = Path.of(stem + "-" + look + "-" + (id.isEmpty() ? part + 1 : id) + ".png");
      browser.photograph(shot);
      System.out.println(shot);
    }
  }
}
