package arcade.book;

import arcade.book.Highlighter.Line;
import arcade.track.Lesson;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The macros that show code. */
public final class Listings {
  private Listings() {}

  /** Code that is not taken from a lesson, under a label that says what it is. */
  public static Html typed(String kind, Html label, List<Line> lines) {
    return block(kind, label, Html.each(lines, Line::html));
  }

  static Html listing(Book book, Call call) throws IOException {
    call.allow("member", "mark");
    SourceFile file = fileOf(book, call.target());
    Excerpt excerpt = Excerpt.of(file, call.list("member"));
    List<String> marks = call.option("mark").map(it -> List.of(it.split("\\|"))).orElse(List.of());
    for (String mark : marks) {
      if (excerpt.text().stream().noneMatch(line -> line.contains(mark))) {
        throw new Fault("No line of this listing contains the text to mark: " + mark);
      }
    }
    Html lines =
        Html.each(
            excerpt.pieces(),
            piece ->
                Html.of(
                    "%s%s",
                    Html.of(
                            "<span class='gap' style='--in:%s'>// ...\n</span>",
                            piece.get(0).indent())
                        .when(piece != excerpt.pieces().get(0)),
                    Html.each(piece, line -> marked(line, marks))));
    Html label =
        Html.of(
            "%s<a class='file' href='%s-%s'>%s</a>",
            Html.of("<span class='about'>%s</span>", call.text()).when(!call.text().isEmpty()),
            file.href(),
            excerpt.firstLine(),
            nameOf(file));
    return block("ours", label, lines);
  }

  static Html compare(Book book, Call call) throws IOException {
    call.allow("from", "to", "member", "was", "had");
    SourceFile before =
        fileOf(book, call.required("from") + "/" + call.option("was").orElse(call.target()));
    SourceFile after = fileOf(book, call.required("to") + "/" + call.target());
    List<String> had = call.list(call.option("had").isPresent() ? "had" : "member");
    FileDiff diff =
        FileDiff.between(
            after.name(),
            Excerpt.of(before, had).text(),
            Excerpt.of(after, call.list("member")).text());
    Html from = Html.of("<a class='file' href='%s'>%s</a>", before.href(), nameOf(before));
    Html to = Html.of("<a class='file' href='%s'>%s</a>", after.href(), nameOf(after));
    boolean isOther = call.option("was").or(() -> call.option("had")).isPresent();
    Html sides = isOther ? SideBySide.beside(diff, from, to) : SideBySide.table(diff, from, to);
    return Html.of("<figure class='compare'>%s%s</figure>", sides, call.caption());
  }

  static Html link(Book book, Call call) {
    if (!call.target().contains("/")) {
      Lesson lesson = book.program(call.target()).lesson();
      Html text = call.textOr(Html.of("the source of lesson %s", Names.number(lesson)));
      return Html.of("<a href='%s.html'>%s</a>", Names.source(lesson), text);
    }
    SourceFile file = fileOf(book, call.target());
    Html text = call.textOr(Html.of("<code>%s</code>", Names.bare(file.name())));
    return Html.of("<a href='%s'>%s</a>", file.href(), text);
  }

  private static Html block(String kind, Html label, Html lines) {
    return Html.of(
        "<figure class='listing %s'>%s<pre><code>%s</code></pre></figure>",
        kind, Html.of("<figcaption>%s</figcaption>", label).when(!label.isEmpty()), lines);
  }

  private static Html nameOf(SourceFile file) {
    return Html.of("<span>%s ›</span> %s", Names.chapter(file.lesson()), file.name());
  }

  private static Html marked(Line line, List<String> marks) {
    boolean lit = marks.stream().anyMatch(line.text()::contains);
    return line.html(new Html(" data-lit").when(lit), Set.of());
  }

  private static SourceFile fileOf(Book book, String target) {
    String[] parts = target.split("/", 2);
    if (parts.length < 2) {
      throw new Fault("Name a lesson and a file, as in 3/Enemy.java.");
    }
    return SourceFile.find(book.program(parts[0]).lesson(), parts[1]);
  }
}
