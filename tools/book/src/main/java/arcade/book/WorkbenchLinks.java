package arcade.book;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/**
 * Leads from a chapter into the workbench. The chapter's own commands say which copy the reader is
 * building at each place, and the workbench has a project for each of those copies.
 */
final class WorkbenchLinks {
  static final String PAGE = "workbench.html";

  /** What the command "new 0.1 my-sea" makes. */
  private record Copy(String word, String name) {
    String query() {
      return "lesson=" + word + "&copy=" + name;
    }
  }

  private final Page page;
  private final List<Copy> copies = new ArrayList<>();
  private Optional<Copy> current = Optional.empty();
  private int links;

  private WorkbenchLinks(Page page) {
    this.page = page;
  }

  static void add(Page page, Element article) {
    if (page.kind() == Page.Kind.CHAPTER) {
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
      Copy copy = new Copy(words.get(1), words.get(2));
      copies.add(copy);
      offer(box, copy, Html.of("The workbench makes this copy once, and then keeps it."));
    } else if (List.of("play", "check").contains(verb) && words.size() == 2) {
      Html press = Html.of("Press <b>%s</b>.", verb.equals("play") ? "Run" : "Check");
      copies.stream()
          .filter(copy -> copy.name().equals(words.get(1)))
          .findFirst()
          .ifPresent(copy -> offer(box, copy, press));
    }
  }

  /** Puts the workbench's way beside a command. The reader's choice shows one of them. */
  private void offer(Element box, Copy copy, Html words) {
    boolean repeats =
        current.equals(Optional.of(copy))
            && box.previousElementSiblings().stream().limit(2).anyMatch(it -> it.hasClass("way"));
    current = Optional.of(copy);
    Html link = repeats ? Html.NONE : link("edit", copy.query(), Html.of("Open %s", copy.name()));
    box.addClass("in-terminal").wrap("<div class='way'></div>");
    box.before(Html.of("<p class='in-browser'>%s <span>%s</span></p>", link, words).markup());
  }

  /** An exercise, or code that the reader is to try. */
  private void change(Element mark, Copy copy) {
    if (mark.hasAttr("data-exercise")) {
      String number = mark.attr("data-exercise");
      String query = copy.query() + (number.isEmpty() ? "" : "&exercise=" + number);
      mark.append(link("edit in-browser", query, Html.of("Edit this")).markup());
    } else {
      String file = mark.attr("data-file");
      String query = copy.query() + (file.isEmpty() ? "" : "&file=game/" + file);
      mark.append(link("in-browser", query, Html.of("in %s", copy.name())).markup());
    }
  }

  /** A game leads to the first copy that the chapter makes of it. */
  private void game(Element figure) {
    String word = figure.attr("data-program");
    String query =
        copies.stream()
            .filter(copy -> copy.word().equals(word))
            .map(Copy::query)
            .findFirst()
            .orElse("lesson=" + word);
    figure.expectFirst(".edit").before(link("edit", query, Html.of("Edit this")).markup()).remove();
    figure.select(".command").addClass("in-terminal");
  }

  /** The link names itself, so that the chapter opens beside the work at this very place. */
  private Html link(String classes, String query, Html label) {
    String id = "work-" + ++links;
    return Html.of(
        "<a class='%s' id='%s' href='%s?%s&amp;page=%s&amp;at=%s'>%s</a>",
        classes, id, PAGE, query, page.name(), id, label);
  }
}
