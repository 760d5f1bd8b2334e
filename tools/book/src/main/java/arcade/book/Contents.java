package arcade.book;

import arcade.book.Page.Kind;
import arcade.track.Lesson;
import arcade.track.Sources;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the pages of the site, in the order of the sidebar. */
final class Contents {
  static final String FIRST_STEPS = "getting-started";
  private static final String REFERENCE = "reference";
  private static final List<String> AFTER_THE_CHAPTERS =
      List.of(
          "cheat-sheet",
          "pictures-and-sounds",
          Glossary.PAGE,
          "troubleshooting",
          REFERENCE,
          "reference-workbench",
          "reference-commands",
          "reference-games",
          "reference-marking",
          "reference-formats",
          "teachers",
          "lesson-notes");
  private static final List<String> FOR_MAINTAINERS =
      List.of(
          "contributing", "architecture", "adding-a-lesson", "writing-a-chapter", "performance");

  private final Book book;
  private final Site site;
  private final List<Page> pages = new ArrayList<>();

  private Contents(Book book) {
    this.book = book;
    this.site = book.site();
  }

  static List<Page> of(Book book) throws IOException {
    return new Contents(book).find();
  }

  private List<Page> find() throws IOException {
    pages.add(new Page("index", Kind.FRONT, "", "Java Arcade", "index", () -> FrontPage.of(book)));
    addProse(FIRST_STEPS);
    Optional<Lesson> before = Optional.empty();
    for (Lesson lesson : site.track().lessons()) {
      addLesson(before, lesson);
      before = Optional.of(lesson);
    }
    addOwnGame();
    if (!Files.exists(site.adoc(Glossary.PAGE)) && !book.glossary().isEmpty()) {
      String name = Glossary.PAGE;
      pages.add(new Page(name, Kind.PROSE, "", "Glossary", name, () -> book.glossary().list(book)));
    }
    AFTER_THE_CHAPTERS.forEach(this::addProse);
    FOR_MAINTAINERS.forEach(this::addProse);
    for (String name : Folders.files(site.docs("src/asciidoc")).keySet()) {
      if (name.matches("[^_/][^/]*\\.adoc")) {
        addProse(name.replaceFirst("\\.adoc$", ""));
      }
    }
    return pages;
  }

  private void addLesson(Optional<Lesson> before, Lesson lesson) {
    String name = Names.chapter(lesson);
    String number = Names.number(lesson);
    String title = Files.exists(site.adoc(name)) ? titleOf(name) : lesson.title();
    pages.add(
        new Page(name, Kind.CHAPTER, number, title, name, () -> Chapter.of(book, before, lesson)));
    pages.add(
        new Page(
            Names.source(lesson),
            Kind.SOURCE,
            number,
            "The source of lesson " + number,
            name,
            () -> SourcePage.of(lesson)));
    before.ifPresent(
        from ->
            pages.add(
                new Page(
                    Names.comparison(from, lesson),
                    Kind.COMPARISON,
                    number,
                    "From lesson " + Names.number(from) + " to lesson " + number,
                    name,
                    () -> new ComparisonPage(book, from, lesson).html())));
  }

  private void addOwnGame() {
    String name = Names.OWN_GAME;
    if (!site.track().starters().isEmpty()) {
      pages.add(
          new Page(
              name, Kind.CHAPTER, "", titleOf(name), name, () -> new Prose(book, name).read()));
    }
    for (Lesson starter : site.track().starters()) {
      String title = "The source of " + Names.chapter(starter);
      pages.add(
          new Page(
              Names.source(starter), Kind.SOURCE, "", title, name, () -> SourcePage.of(starter)));
    }
  }

  private void addProse(String name) {
    if (Files.exists(site.adoc(name)) && pages.stream().noneMatch(it -> it.name().equals(name))) {
      Kind kind = FOR_MAINTAINERS.contains(name) ? Kind.MAINTAINERS : Kind.PROSE;
      String under = name.startsWith(REFERENCE + "-") ? REFERENCE : name;
      pages.add(new Page(name, kind, "", titleOf(name), under, () -> new Prose(book, name).read()));
    }
  }

  private String titleOf(String name) {
    Optional<String> line =
        Sources.read(site.adoc(name)).lines().filter(it -> it.matches("= .+")).findFirst();
    if (line.isEmpty()) {
      site.fault("docs/src/asciidoc/" + name + ".adoc", "Begin the page with a line \"= Title\".");
    }
    return line.map(it -> it.split(" ", 2)[1].replace("`", "").strip()).orElse(name);
  }
}
