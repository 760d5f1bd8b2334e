package arcade.book;

import static arcade.track.diff.FileDiff.Status.ADDED;
import static arcade.track.diff.FileDiff.Status.CHANGED;
import static arcade.track.diff.FileDiff.Status.REMOVED;
import static arcade.track.diff.FileDiff.Status.UNCHANGED;

import arcade.track.Lesson;
import arcade.track.diff.Diff;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** What changed from one lesson to the next. */
final class ComparisonPage {
  /** What present.js fills. */
  private static final Html PRESENTING =
      new Html(
          "<dialog class='presenting' aria-label='Presenting'><header><select aria-label='File'>"
              + "</select><p role='status'></p><button name='back' aria-label='Back'>←</button>"
              + "<button name='next' aria-label='Next'>→</button><form method='dialog'><button>"
              + "Close</button></form></header><div class='stage' tabindex='0'></div><footer><p>"
              + "</p></footer></dialog>");

  private final Book book;
  private final Lesson from;
  private final Lesson to;
  private final Diff diff;
  private final boolean sameGame;

  ComparisonPage(Book book, Lesson from, Lesson to) {
    this.book = book;
    this.from = from;
    this.to = to;
    diff = Diff.between(from.game(), to.game());
    sameGame = from.assets().equals(to.assets());
  }

  /** With another game, all but the opening and its pairs is folded. */
  Html html() throws IOException {
    String name = Names.comparison(from, to);
    Element notes = new Element("div");
    if (Files.exists(book.site().adoc(name))) {
      notes = Jsoup.parseBodyFragment(new Prose(book, name).read().markup()).body();
      notes.ownerDocument().outputSettings().prettyPrint(false);
    }
    Html pairs = new Html(notes.select(".sect1").outerHtml());
    notes.select(".sect1").remove();
    Html changed = section("changed", sameGame ? "Changed" : "Carried on, with changes", changed());
    Html folded =
        Html.of(
            "<details class='changes'><summary><b>Both diagrams</b></summary>%s</details>",
            diagrams());
    Html classes = Html.of("<h2 id='classes'>The classes</h2>%s", sameGame ? diagrams() : folded);
    return Html.of(
        "<div class='intro'><div><p class='idea'><a href='%s.html'>%s</a> → <a href='%s.html'>%s"
            + "</a></p><button class='present' type='button' hidden>Present</button>%s%s</div>"
            + "<dl class='files'>%s</dl></div>%s%s%s%s%s%s",
        Names.chapter(from),
        from.title(),
        Names.chapter(to),
        to.title(),
        new Html(notes.html()),
        Games.command("diff " + from.game().word() + " " + to.game().word()),
        overview(),
        pairs,
        sameGame ? classes : changed,
        sameGame ? changed : classes,
        section("added", "Added", diff.files(ADDED)),
        section("removed", "Removed", diff.files(REMOVED)),
        PRESENTING);
  }

  /** The same game leads with the types that others extend; another, with what changed least. */
  private List<FileDiff> changed() throws IOException {
    List<String> parents =
        ClassInfo.of(to.game()).stream().flatMap(it -> it.parents().stream()).toList();
    Comparator<FileDiff> order =
        sameGame
            ? Comparator.comparing(it -> !parents.contains(Names.anchor(Names.bare(it.name()))))
            : Comparator.comparingDouble(it -> -it.count(UNCHANGED) / (double) it.lines().size());
    return diff.files(CHANGED).stream().sorted(order).toList();
  }

  private Html overview() throws IOException {
    Html kept = links(sameGame ? "Unchanged" : "Carried on, unchanged", diff.files(UNCHANGED));
    return Html.of(
        "%s%s%s%s%s",
        kept.when(!sameGame),
        links(sameGame ? "Changed" : "Carried on, with changes", changed()),
        links("Added", diff.files(ADDED)),
        links("Removed", diff.files(REMOVED)),
        kept.when(sameGame));
  }

  private Html links(String title, List<FileDiff> files) {
    return Html.of("<dt>%s</dt><dd>%s</dd>", title, Html.each(files, " ", this::link))
        .when(!files.isEmpty());
  }

  private Html link(FileDiff file) {
    String anchor = Names.anchor(file.name());
    Html place =
        file.status() == UNCHANGED
            ? Html.of("id='%s' href='%s.html#%s'", anchor, Names.source(to), anchor)
            : Html.of("href='#%s'", anchor);
    return Html.of("<a %s>%s%s</a>", place, Names.bare(file.name()), counts(file));
  }

  private static Html counts(FileDiff file) {
    return Html.of(
        "%s%s",
        Html.of(" <del>−%s</del>", file.count(REMOVED)).when(file.count(REMOVED) > 0),
        Html.of(" <ins>+%s</ins>", file.count(ADDED)).when(file.count(ADDED) > 0));
  }

  private Html diagrams() throws IOException {
    return Html.of(
        "<div class='pair'><section><h3>%s</h3>%s</section>"
            + "<section><h3>%s</h3>%s</section></div>",
        heading(from),
        ClassDiagram.of(from.game(), ClassInfo.of(to.game())),
        heading(to),
        ClassDiagram.of(to.game(), ClassInfo.of(from.game())));
  }

  private Html section(String id, String title, List<FileDiff> files) {
    return Html.of("<h2 id='%s'>%s</h2>%s", id, title, Html.each(files, this::file))
        .when(!files.isEmpty());
  }

  private Html file(FileDiff file) {
    return Html.of(
        "<details class='changes'%s><summary><h3 id='%s'>%s</h3> %s</summary>%s</details>",
        new Html(" open").when(sameGame && file.status() != REMOVED),
        Names.anchor(file.name()),
        Names.bare(file.name()),
        counts(file),
        file.status() == CHANGED
            ? SideBySide.table(file, heading(from), heading(to))
            : whole(file));
  }

  private static Html whole(FileDiff file) {
    String text = file.status() == ADDED ? file.newText() : file.oldText();
    return Listings.typed(
        file.status() == ADDED ? "added" : "removed", Html.NONE, Highlighter.java(text));
  }

  private static Html heading(Lesson lesson) {
    return Html.of("<b>%s</b> %s", Names.number(lesson), lesson.title());
  }
}
