package arcade.book.page;

import arcade.book.macro.FragmentExpander;
import arcade.book.macro.Glossary;
import arcade.book.macro.MacroContext;
import arcade.book.page.SitePage.Body;
import arcade.book.page.SitePage.PageKind;
import arcade.book.quiz.QuizFile;
import arcade.book.site.PageNames;
import arcade.book.site.Site;
import arcade.track.Lesson;
import arcade.track.Sources;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists the pages of the site, in the order of the sidebar. */
public final class PageList {

  private static final String REFERENCE = "reference";
  private static final List<String> AFTER_THE_CHAPTERS =
      List.of(
          "cheat-sheet",
          "pictures-and-sounds",
          "from-processing",
          Glossary.PAGE,
          "troubleshooting",
          REFERENCE,
          "reference-workbench",
          "reference-commands",
          "reference-games",
          "reference-console",
          "reference-tests",
          "reference-stepping",
          "reference-marking",
          "reference-progress",
          "reference-quiz",
          "reference-formats",
          "short-route",
          "teachers",
          "lesson-notes");
  private static final List<String> FOR_MAINTAINERS =
      List.of(
          "contributing", "architecture", "adding-a-lesson", "writing-a-chapter", "performance");

  private final MacroContext context;
  private final Site site;
  private final List<SitePage> pages = new ArrayList<>();

  private PageList(MacroContext context) {
    this.context = context;
    this.site = context.site();
  }

  public static List<SitePage> of(MacroContext context, Outline outline) throws IOException {
    return new PageList(context).find(outline);
  }

  private List<SitePage> find(Outline outline) throws IOException {
    add("index", PageKind.FRONT, "", "Java Arcade", () -> FrontPage.of(site, pages));
    addProse("getting-started");
    Optional<Lesson> before = Optional.empty();
    for (Lesson lesson : site.track().lessons()) {
      addLesson(before, lesson);
      before = Optional.of(lesson);
    }
    addOwnGame();
    addQuest(PageNames.SIDE_QUESTS);
    PageNames.QUESTS.forEach(this::addQuest);
    add(ProgressPage.NAME, PageKind.PROSE, "", "Your progress", () -> ProgressPage.of(outline));
    AFTER_THE_CHAPTERS.forEach(this::addProse);
    if (Files.exists(QuizFile.folder(site))) {
      add("quiz", PageKind.PROSE, "", "A quiz on paper", () -> QuizPage.of(site, pages));
    }
    FOR_MAINTAINERS.forEach(this::addProse);
    for (String name : Folders.files(site.docs("src/asciidoc")).keySet()) {
      if (name.matches("[^_/][^/]*\\.adoc")) {
        addProse(name.replaceFirst("\\.adoc$", ""));
      }
    }
    return pages;
  }

  private void addLesson(Optional<Lesson> before, Lesson lesson) {
    String name = PageNames.chapter(lesson);
    String number = PageNames.number(lesson);
    String title = Files.exists(site.adoc(name)) ? titleOf(name) : lesson.title();
    add(name, PageKind.CHAPTER, number, title, () -> ChapterPage.of(context, before, lesson));
    addSource(lesson, "lesson " + number);
    before.ifPresent(from -> addComparison(from, lesson));
  }

  private void addComparison(Lesson from, Lesson to) {
    String name = PageNames.comparison(from, to);
    String number = PageNames.number(to);
    String title = "From lesson " + PageNames.number(from) + " to lesson " + number;
    Body body = () -> new ComparisonPage(context, from, to).html();
    pages.add(new SitePage(name, PageKind.COMPARISON, number, title, PageNames.chapter(to), body));
  }

  private void addOwnGame() {
    String name = PageNames.OWN_GAME;
    if (!site.track().starters().isEmpty()) {
      add(name, PageKind.CHAPTER, "", titleOf(name), () -> FragmentExpander.read(context, name));
    }
    site.track().starters().forEach(starter -> addSource(starter, PageNames.chapter(starter)));
  }

  private void addQuest(String name) {
    if (Files.exists(site.adoc(name))) {
      Body body = () -> FragmentExpander.read(context, name);
      pages.add(
          new SitePage(name, PageKind.CHAPTER, "", titleOf(name), PageNames.SIDE_QUESTS, body));
    }
  }

  private void addSource(Lesson lesson, String label) {
    String name = PageNames.source(lesson);
    String title = "The source of " + label;
    String number = PageNames.number(lesson);
    Body body = () -> SourcePage.of(lesson);
    pages.add(new SitePage(name, PageKind.SOURCE, number, title, PageNames.page(lesson), body));
  }

  private void addProse(String name) {
    if (Files.exists(site.adoc(name)) && pages.stream().noneMatch(it -> it.name().equals(name))) {
      PageKind kind = FOR_MAINTAINERS.contains(name) ? PageKind.MAINTAINERS : PageKind.PROSE;
      String under = name.startsWith(REFERENCE + "-") ? REFERENCE : name;
      Body body = () -> FragmentExpander.read(context, name);
      pages.add(new SitePage(name, kind, "", titleOf(name), under, body));
    }
  }

  /** Adds a page that stands for itself in the sidebar. */
  private void add(String name, PageKind kind, String number, String title, Body body) {
    pages.add(new SitePage(name, kind, number, title, name, body));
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
