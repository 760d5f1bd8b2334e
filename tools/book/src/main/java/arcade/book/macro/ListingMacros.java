package arcade.book.macro;

import arcade.book.code.Excerpt;
import arcade.book.code.Highlighter.CodeLine;
import arcade.book.code.SideBySide;
import arcade.book.code.SourceFile;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.track.Lesson;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The macros that show code. */
public final class ListingMacros {
  private ListingMacros() {}

  /** Code that is not taken from a lesson, under a label that says what it is. */
  public static Markup typed(String kind, Markup label, List<CodeLine> lines) {
    return block(kind, label, Markup.each(lines, CodeLine::html));
  }

  static Markup listing(MacroContext context, MacroCall call) throws IOException {
    call.allow("member", "mark");
    SourceFile file = fileOf(context, call.target());
    Excerpt excerpt = Excerpt.of(file, call.list("member"));
    List<String> marks = call.option("mark").map(it -> List.of(it.split("\\|"))).orElse(List.of());
    for (String mark : marks) {
      if (excerpt.text().stream().noneMatch(line -> line.contains(mark))) {
        throw new BookException("No line of this listing contains the text to mark: " + mark);
      }
    }
    Markup lines =
        Markup.each(
            excerpt.pieces(),
            piece ->
                Markup.of(
                    "%s%s",
                    Markup.of(
                            "<span class='gap' style='--in:%s'>// ...\n</span>",
                            piece.get(0).indent())
                        .when(piece != excerpt.pieces().get(0)),
                    Markup.each(piece, line -> marked(line, marks))));
    Markup label =
        Markup.of(
            "%s<a class='file' href='%s-%s'>%s</a>",
            Markup.of("<span class='about'>%s</span>", call.text()).when(!call.text().isEmpty()),
            file.href(),
            excerpt.firstLine(),
            nameOf(file));
    return block("ours", label, lines);
  }

  static Markup compare(MacroContext context, MacroCall call) throws IOException {
    call.allow("from", "to", "member", "was", "had");
    SourceFile before =
        fileOf(context, call.required("from") + "/" + call.option("was").orElse(call.target()));
    SourceFile after = fileOf(context, call.required("to") + "/" + call.target());
    List<String> had = call.list(call.option("had").isPresent() ? "had" : "member");
    FileDiff diff =
        FileDiff.between(
            after.name(),
            Excerpt.of(before, had).text(),
            Excerpt.of(after, call.list("member")).text());
    Markup from = Markup.of("<a class='file' href='%s'>%s</a>", before.href(), nameOf(before));
    Markup to = Markup.of("<a class='file' href='%s'>%s</a>", after.href(), nameOf(after));
    boolean isOther = call.option("was").or(() -> call.option("had")).isPresent();
    Markup sides = isOther ? SideBySide.beside(diff, from, to) : SideBySide.table(diff, from, to);
    return Markup.of("<figure class='compare'>%s%s</figure>", sides, call.caption());
  }

  static Markup link(MacroContext context, MacroCall call) {
    if (!call.target().contains("/")) {
      Lesson lesson = context.program(call.target()).lesson();
      Markup text = call.textOr(Markup.of("the source of lesson %s", PageNames.number(lesson)));
      return Markup.of("<a href='%s.html'>%s</a>", PageNames.source(lesson), text);
    }
    SourceFile file = fileOf(context, call.target());
    Markup text = call.textOr(Markup.of("<code>%s</code>", PageNames.withoutFolder(file.name())));
    return Markup.of("<a href='%s'>%s</a>", file.href(), text);
  }

  private static Markup block(String kind, Markup label, Markup lines) {
    return Markup.of(
        "<figure class='listing %s'>%s<pre><code>%s</code></pre></figure>",
        kind, Markup.of("<figcaption>%s</figcaption>", label).when(!label.isEmpty()), lines);
  }

  private static Markup nameOf(SourceFile file) {
    return Markup.of("<span>%s ›</span> %s", PageNames.chapter(file.lesson()), file.name());
  }

  private static Markup marked(CodeLine line, List<String> marks) {
    boolean lit = marks.stream().anyMatch(line.text()::contains);
    return line.html(new Markup(" data-lit").when(lit), Set.of());
  }

  private static SourceFile fileOf(MacroContext context, String target) {
    String[] parts = target.split("/", 2);
    if (parts.length < 2) {
      throw new BookException("Name a lesson and a file, as in 3/Enemy.java.");
    }
    return SourceFile.find(context.program(parts[0]).lesson(), parts[1]);
  }
}
