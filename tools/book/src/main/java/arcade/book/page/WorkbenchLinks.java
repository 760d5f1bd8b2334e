package arcade.book.page;

import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/**
 * Leads from a chapter into the workbench. The chapter's own commands say which copy the reader is
 * building at each place, and the workbench has a project for each of those copies.
 */
public final class WorkbenchLinks {

  /** What the command "new 0.1 my-sea" makes. */
  private record NamedCopy(String word, String name) {
    String query() {
      return "lesson=" + word + "&copy=" + name;
    }
  }

  private final SitePage page;
  private final List<NamedCopy> copies = new ArrayList<>();
  private Optional<NamedCopy> current = Optional.empty();
  private int links;

  private WorkbenchLinks(SitePage page) {
    this.page = page;
  }

  public static void add(SitePage page, Element article) {
    if (page.kind() == SitePage.PageKind.CHAPTER) {
      new WorkbenchLinks(page).addTo(article);
    }
  }

  private void addTo(Element article) {
    for (Element it : article.select("[data-words], [data-file], [data-exercise]")) {
      if (it.hasAttr("data-words")) {
        command(it);
      } else {
        current.ifPresent(copy -> change(it, copy));
      }
    }
    article.select("figure.game").forEach(this::game);
  }

  private void command(Element box) {
    List<String> words = List.of(box.attr("data-words").split(" "));
    String verb = words.get(0);
    if (verb.equals("new") && words.size() == 3) {
      NamedCopy copy = new NamedCopy(words.get(1), words.get(2));
      copies.add(copy);
      offer(box, copy, Markup.of("The workbench makes this copy once, and then keeps it."));
    } else if (List.of("play", "check").contains(verb) && words.size() == 2) {
      Markup press = Markup.of("Press <b>%s</b>.", verb.equals("play") ? "Run" : "Check");
      copies.stream()
          .filter(copy -> copy.name().equals(words.get(1)))
          .findFirst()
          .ifPresent(copy -> offer(box, copy, press));
    }
  }

  /** Adds a link that does in the workbench what a command does. A reader sees one of the two. */
  private void offer(Element box, NamedCopy copy, Markup words) {
    boolean repeats =
        current.equals(Optional.of(copy))
            && box.previousElementSiblings().stream().limit(2).anyMatch(it -> it.hasClass("way"));
    current = Optional.of(copy);
    Markup link =
        repeats ? Markup.NONE : link("edit", copy.query(), Markup.of("Open %s", copy.name()));
    box.addClass("in-terminal").wrap("<div class='way'></div>");
    box.before(Markup.of("<p class='in-browser'>%s <span>%s</span></p>", link, words).html());
  }

  /** An exercise, or code that the reader is to try. */
  private void change(Element mark, NamedCopy copy) {
    if (mark.hasAttr("data-exercise")) {
      String number = mark.attr("data-exercise");
      String query = copy.query() + (number.isEmpty() ? "" : "&exercise=" + number);
      mark.append(link("edit in-browser", query, Markup.of("Edit this")).html());
    } else {
      String file = mark.attr("data-file");
      String query = copy.query() + (file.isEmpty() ? "" : "&file=game/" + file);
      mark.append(link("in-browser", query, Markup.of("in %s", copy.name())).html());
    }
  }

  /** A game leads to the first copy that the chapter makes of it. */
  private void game(Element figure) {
    String word = figure.attr("data-program");
    String query =
        copies.stream()
            .filter(copy -> copy.word().equals(word))
            .map(NamedCopy::query)
            .findFirst()
            .orElse("lesson=" + word);
    figure.expectFirst(".edit").before(link("edit", query, Markup.of("Edit this")).html()).remove();
    figure.select(".command").addClass("in-terminal");
  }

  /** The address has the link's own id, so that the chapter opens there beside the code. */
  private Markup link(String classes, String query, Markup label) {
    String id = "work-" + ++links;
    return Markup.of(
        "<a class='%s' id='%s' href='%s?%s&amp;page=%s&amp;at=%s'>%s</a>",
        classes, id, PageNames.WORKBENCH_HREF, query, page.name(), id, label);
  }
}
