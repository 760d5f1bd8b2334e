package arcade.book.page;

import static arcade.track.diff.FileDiff.Status.ADDED;
import static arcade.track.diff.FileDiff.Status.CHANGED;
import static arcade.track.diff.FileDiff.Status.REMOVED;
import static arcade.track.diff.FileDiff.Status.UNCHANGED;

import arcade.book.code.ClassFigures;
import arcade.book.code.Highlighter;
import arcade.book.code.SideBySide;
import arcade.book.macro.FragmentExpander;
import arcade.book.macro.GameMacros;
import arcade.book.macro.ListingMacros;
import arcade.book.macro.MacroContext;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.help.source.AnalysedProgram;
import arcade.track.Lesson;
import arcade.track.diff.Diff;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import org.jsoup.nodes.Element;

/** What changed from one lesson to the next. */
final class ComparisonPage {
  /** The empty dialog in which present.js shows the changes as slides. */
  private static final Markup SLIDES_DIALOG =
      new Markup(
          "<dialog class='presenting' aria-label='Presenting'><header><select aria-label='File'>"
              + "</select><p role='status'></p><button name='back' aria-label='Back'>←</button>"
              + "<button name='next' aria-label='Next'>→</button><form method='dialog'><button>"
              + "Close</button></form></header><div class='stage' tabindex='0'></div><footer><p>"
              + "</p></footer></dialog>");

  private final MacroContext context;
  private final Lesson from;
  private final Lesson to;
  private final Diff diff;
  private final boolean sameGame;

  ComparisonPage(MacroContext context, Lesson from, Lesson to) {
    this.context = context;
    this.from = from;
    this.to = to;
    diff = Diff.between(from.game(), to.game());
    sameGame = from.assets().equals(to.assets());
  }

  /** If the two lessons are different games, the diagrams and the files start folded. */
  Markup html() throws IOException {
    String name = PageNames.comparison(from, to);
    boolean isWritten = Files.exists(context.site().adoc(name));
    Element notes = (isWritten ? FragmentExpander.read(context, name) : Markup.NONE).parse();
    Markup closing = new Markup(notes.select(".sect1.closing").remove().outerHtml());
    Markup pairs = new Markup(notes.select(".sect1").outerHtml());
    notes.select(".sect1").remove();
    Markup changed =
        section("changed", sameGame ? "Changed" : "Carried on, with changes", changed());
    Markup folded =
        Markup.of(
            "<details class='changes'><summary><b>Both diagrams</b></summary>%s</details>",
            diagrams());
    Markup classes =
        Markup.of("<h2 id='classes'>The classes</h2>%s", sameGame ? diagrams() : folded);
    return Markup.of(
        "<div class='intro'><div><p class='idea'><a href='%s.html'>%s</a> → <a href='%s.html'>%s"
            + "</a></p><button class='present' type='button' hidden>Present</button>%s%s</div>"
            + "<dl class='files'>%s</dl></div>%s%s%s%s%s%s%s",
        PageNames.chapter(from),
        from.title(),
        PageNames.chapter(to),
        to.title(),
        new Markup(notes.html()),
        GameMacros.command("diff " + from.game().word() + " " + to.game().word()),
        overview(),
        pairs,
        sameGame ? classes : changed,
        sameGame ? changed : classes,
        section("added", "Added", diff.files(ADDED)),
        section("removed", "Removed", diff.files(REMOVED)),
        closing,
        SLIDES_DIALOG);
  }

  /** Supertypes come first if the game is the same, and otherwise the least changed files. */
  private List<FileDiff> changed() throws IOException {
    List<String> parents =
        ClassFigures.classesOf(to.game()).stream()
            .flatMap(it -> it.parents().stream())
            .map(AnalysedProgram::simpleName)
            .toList();
    Comparator<FileDiff> order =
        sameGame
            ? Comparator.comparing(
                it -> !parents.contains(PageNames.anchor(PageNames.withoutFolder(it.name()))))
            : Comparator.comparingDouble(it -> -it.count(UNCHANGED) / (double) it.lines().size());
    return diff.files(CHANGED).stream().sorted(order).toList();
  }

  private Markup overview() throws IOException {
    Markup kept = links(sameGame ? "Unchanged" : "Carried on, unchanged", diff.files(UNCHANGED));
    return Markup.of(
        "%s%s%s%s%s",
        kept.when(!sameGame),
        links(sameGame ? "Changed" : "Carried on, with changes", changed()),
        links("Added", diff.files(ADDED)),
        links("Removed", diff.files(REMOVED)),
        kept.when(sameGame));
  }

  private Markup links(String title, List<FileDiff> files) {
    return Markup.of("<dt>%s</dt><dd>%s</dd>", title, Markup.each(files, " ", this::link))
        .when(!files.isEmpty());
  }

  private Markup link(FileDiff file) {
    String anchor = PageNames.anchor(file.name());
    Markup place =
        file.status() == UNCHANGED
            ? Markup.of("id='%s' href='%s.html#%s'", anchor, PageNames.source(to), anchor)
            : Markup.of("href='#%s'", anchor);
    return Markup.of("<a %s>%s%s</a>", place, PageNames.withoutFolder(file.name()), counts(file));
  }

  private static Markup counts(FileDiff file) {
    return Markup.of(
        "%s%s",
        Markup.of(" <del>−%s</del>", file.count(REMOVED)).when(file.count(REMOVED) > 0),
        Markup.of(" <ins>+%s</ins>", file.count(ADDED)).when(file.count(ADDED) > 0));
  }

  private Markup diagrams() throws IOException {
    return Markup.of(
        "<div class='pair'><section><h3>%s</h3>%s</section>"
            + "<section><h3>%s</h3>%s</section></div>",
        heading(from),
        ClassFigures.beside(from.game(), to.game()),
        heading(to),
        ClassFigures.beside(to.game(), from.game()));
  }

  private Markup section(String id, String title, List<FileDiff> files) {
    return Markup.of("<h2 id='%s'>%s</h2>%s", id, title, Markup.each(files, this::file))
        .when(!files.isEmpty());
  }

  private Markup file(FileDiff file) {
    return Markup.of(
        "<details class='changes'%s><summary><h3 id='%s'>%s</h3> %s</summary>%s</details>",
        new Markup(" open").when(sameGame && file.status() != REMOVED),
        PageNames.anchor(file.name()),
        PageNames.withoutFolder(file.name()),
        counts(file),
        file.status() == CHANGED
            ? SideBySide.table(file, heading(from), heading(to))
            : whole(file));
  }

  private static Markup whole(FileDiff file) {
    String text = file.status() == ADDED ? file.newText() : file.oldText();
    return ListingMacros.typed(
        file.status() == ADDED ? "added" : "removed", Markup.NONE, Highlighter.java(text));
  }

  private static Markup heading(Lesson lesson) {
    return Markup.of("<b>%s</b> %s", PageNames.number(lesson), lesson.title());
  }
}
