package arcade.book.page;

import arcade.book.code.Highlighter;
import arcade.book.code.Highlighter.CodeLine;
import arcade.book.code.MemberLines;
import arcade.book.code.MemberLines.Declaration;
import arcade.book.code.SourceFile;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.help.HelperClasses;
import arcade.track.Lesson;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every Java file of a lesson, with a link to each method and each line. */
final class SourcePage {
  private static final Pattern FIRST_SENTENCE = Pattern.compile("(?ms)^/\\*\\*[\\s*]*(.*?\\.)\\s");

  private SourcePage() {}

  static Markup of(Lesson lesson) {
    List<SourceFile> files = SourceFile.of(lesson);
    Predicate<SourceFile> test = SourceFile::isTest;
    Predicate<SourceFile> step = test.negate().and(file -> file.name().startsWith("steps/"));
    Predicate<SourceFile> helper =
        file ->
            HelperClasses.NAMES.contains(PageNames.anchor(PageNames.withoutFolder(file.name())));
    List<FileGroup> groups =
        List.of(
                new FileGroup("game", "The game", files, test.or(step).or(helper).negate()),
                new FileGroup("steps", "The steps", files, step),
                new FileGroup("helpers", "The helpers", files, helper.and(test.or(step).negate())),
                new FileGroup("tests", "The tests", files, test))
            .stream()
            .filter(group -> !group.files().isEmpty())
            .toList();
    return Markup.of(
        "<p class='idea'>%s</p><p class='beside'><a href='%s.html'>Read the chapter</a></p>"
            + "<dl class='files'>%s</dl>%s",
        lesson.title(),
        PageNames.page(lesson),
        Markup.each(groups, FileGroup::links),
        Markup.each(groups, FileGroup::listings));
  }

  private record FileGroup(String id, String title, List<SourceFile> files) {
    FileGroup(String id, String title, List<SourceFile> all, Predicate<SourceFile> belongs) {
      this(id, title, all.stream().filter(belongs).toList());
    }

    Markup links() {
      return Markup.of(
          "<dt>%s</dt><dd>%s</dd>",
          title,
          Markup.each(
              files,
              it ->
                  Markup.of(
                      "<a href='#%s'>%s</a> ", it.anchor(), PageNames.withoutFolder(it.name()))));
    }

    Markup listings() {
      return Markup.of("<h2 id='%s'>%s</h2>%s", id, title, Markup.each(files, SourcePage::listing));
    }
  }

  private static Markup listing(SourceFile file) {
    List<CodeLine> lines = Highlighter.java(file.text());
    List<Declaration> members = new MemberLines(file).declared();
    List<Markup> shown = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      int number = index + 1;
      Markup lead =
          Markup.of(
              "<a href='#%s-%s' data-n='%s' tabindex='-1' aria-hidden='true'></a>%s",
              file.anchor(),
              number,
              number,
              Markup.each(
                  members.stream().filter(it -> it.line() == number).toList(),
                  it -> Markup.of("<span id='%s.%s'></span>", file.anchor(), it.name())));
      shown.add(
          lines.get(index).html(Markup.of(" id='%s-%s'", file.anchor(), number), lead, Set.of()));
    }
    Markup links =
        Markup.each(
            members,
            " ",
            it ->
                Markup.of(
                    "<a href='#%s.%s' title='%s'>%s</a>",
                    file.anchor(),
                    it.name(),
                    lines.get(it.line() - 1).text().replace("{", "").strip(),
                    it.name().split("-")[0]));
    Matcher about = FIRST_SENTENCE.matcher(file.text());
    return Markup.of(
        "<h3 id='%s' title='%s'>%s</h3><p class='members'>%s</p><figure class='listing numbered'>"
            + "<figcaption><span class='file'>%s</span></figcaption><pre><code>%s</code></pre></figure>",
        file.anchor(),
        about.find() ? about.group(1).replace("\n *", "") : "",
        PageNames.withoutFolder(file.name()),
        links,
        file.place(),
        Markup.join(shown));
  }
}
