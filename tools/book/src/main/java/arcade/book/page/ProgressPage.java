package arcade.book.page;

import arcade.book.page.Outline.Sitting;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The page that lists every task, drill and exercise. Its script marks those that are done. */
public final class ProgressPage {
  public static final String NAME = "progress";

  private static final String PATTERN =
      """
      <p>What you have done is kept in this browser, as you do it. A task that you do again starts
      afresh, and your earlier answers stay.</p>
      <noscript><p>This page needs JavaScript to show what is done.</p></noscript>
      <div class='standing'></div>
      <h2 id='your-file'>Hand it in, or take it home</h2>
      <p>One file holds your answers and your projects. Opening it adds them to what is here, and
      loses nothing. Private windows, guest accounts and some school computers forget your work, so
      download it before you leave.</p>
      <form class='work-file'>
      <label>Your first name and last name
      <input id='student' required pattern='.*\\S.*' autocomplete='off'></label>
      <button>Download my work</button>
      <button id='open-work' type='button'>Open my work</button>
      </form>
      <p id='work-news' role='status'></p>
      <div class='outline'>%s</div>
      <h2 id='leaving'>Leaving a shared computer</h2>
      <p>Whoever uses this browser next sees your answers. Download your work, and then remove them.</p>
      <p><button id='clear-work' type='button'>Remove my answers</button></p>
      """;

  private ProgressPage() {}

  static Markup of(Outline outline) {
    Map<String, List<Sitting>> byPage =
        outline.sittings().stream()
            .collect(Collectors.groupingBy(Sitting::page, LinkedHashMap::new, Collectors.toList()));
    return Markup.of(PATTERN, Markup.each(byPage.values(), ProgressPage::chapter));
  }

  private static Markup chapter(List<Sitting> sittings) {
    Sitting first = sittings.get(0);
    return Markup.of(
        "<h2 id='in-%s'><a href='%s'>%s</a></h2>%s",
        PageNames.id(first.page().replace(".html", "")),
        first.page(),
        first.chapter(),
        Markup.each(sittings, ProgressPage::sitting));
  }

  private static Markup sitting(Sitting sitting) {
    String row = "<li data-item='%s'><a href='%s'>%s</a></li>";
    return Markup.of(
        "<h3><a href='%s'>%s</a></h3><ul>%s</ul>",
        sitting.href(),
        sitting.title(),
        Markup.each(sitting.items(), it -> Markup.of(row, it.key(), it.href(), it.title())));
  }
}
