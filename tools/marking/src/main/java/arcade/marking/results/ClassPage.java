package arcade.marking.results;

import static arcade.marking.results.ReportHtml.text;

import arcade.marking.MarkedHandIn;
import arcade.marking.evidence.ClassEvidence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The class at a glance, for the teacher alone. */
final class ClassPage {
  private final List<String> titles;
  private final List<MarkRow> rows;
  private final List<MarkRow> judged;
  private final List<MarkRow> played;
  private final Function<MarkRow, Optional<String>> links;
  private final StringBuilder html = new StringBuilder();

  private ClassPage(MarkSheet marks, Function<MarkRow, Optional<String>> links) {
    titles = marks.scheme().checks();
    rows = marks.rows();
    judged = rows.stream().filter(row -> MarkRow.isJudged(row.lookAt())).toList();
    played = judged.stream().filter(MarkRow::compiles).toList();
    this.links = links;
  }

  static String of(
      String lesson,
      MarkSheet marks,
      Function<MarkRow, Optional<String>> links,
      ClassEvidence evidence)
      throws IOException {
    ClassPage page = new ClassPage(marks, links);
    page.html.append(
        "<header><p>%s</p><h1>The class</h1><p class=\"score\">%s</p></header>\n"
            .formatted(text(lesson), page.countMarked()));
    if (!page.titles.isEmpty()) {
      page.addExercises();
    }
    page.addList(
        "Does not compile",
        row -> row.compiles() ? "" : row.reason(0).replace(MarkedHandIn.DOES_NOT_COMPILE, ""));
    page.addList("Look at", MarkRow::lookAt);
    page.addList("Your comments", row -> row.review().comment());
    page.addStudents();
    page.html.append(EvidenceSection.of(evidence, page.rows, page::name));
    return ReportHtml.page("The class: " + lesson, page.html);
  }

  static String badge(boolean done) {
    return done ? "<span class=\"done\">✓ done</span>" : "<span class=\"not\">✗ not done</span>";
  }

  /** The page's main facts, as plain sentences. */
  static List<String> summaryOf(MarkSheet marks) {
    ClassPage page = new ClassPage(marks, row -> Optional.empty());
    List<String> lines = new ArrayList<>(List.of(page.countMarked() + "."));
    page.onHardest(title -> "“" + title + "”").ifPresent(lines::add);
    for (int check : page.hardest()) {
      commonest(page.reasons(check))
          .filter(it -> it.getValue() > 1)
          .map(
              it ->
                  "%s, %s times: %s".formatted(page.titles.get(check), it.getValue(), it.getKey()))
          .ifPresent(lines::add);
    }
    return lines;
  }

  private String countMarked() {
    return rows.stream().filter(MarkRow::isMarked).count() + " of " + rows.size() + " marked";
  }

  /** The checks that stopped the most students, if any stopped one. */
  private List<Integer> hardest() {
    long most = IntStream.range(0, titles.size()).mapToLong(this::stoppedAt).max().orElse(0);
    return IntStream.range(0, titles.size())
        .filter(i -> most > 0 && stoppedAt(i) == most)
        .boxed()
        .toList();
  }

  private Optional<String> onHardest(Function<String, String> shown) {
    List<Integer> hardest = hardest();
    return hardest.stream()
        .findFirst()
        .map(
            first ->
                "%s stopped the most: %s of %s first stopped at %s."
                    .formatted(
                        String.join(" and ", hardest.stream().map(titles::get).map(shown).toList()),
                        stoppedAt(first),
                        judged.size(),
                        hardest.size() > 1 ? "each" : "it"));
  }

  private void addExercises() {
    html.append("<h2>Exercises</h2>\n");
    onHardest(title -> "<strong>" + text(title) + "</strong>")
        .ifPresent(it -> html.append("<p>" + it + "</p>\n"));
    html.append(
        "<div class=\"wide\"><table><thead><tr><th>Exercise<th colspan=\"2\">Done<th>First stopped here<th>The commonest reason why not<tbody>\n");
    for (int i = 0; i < titles.size(); i++) {
      String commonest =
          commonest(reasons(i))
              .map(it -> text(it.getKey()) + " <small>× " + it.getValue() + "</small>")
              .orElse("");
      int done = played.size() - reasons(i).size();
      html.append(
          "<tr><th>%s<td>%s<td><progress value=\"%2$s\" max=\"%s\"></progress><td>%s<td>%s\n"
              .formatted(text(titles.get(i)), done, judged.size(), stoppedAt(i), commonest));
    }
    html.append("</table></div>\n");
  }

  /** Lists the students of whom there is something to say. */
  private void addList(String heading, Function<MarkRow, String> words) {
    List<MarkRow> listed = rows.stream().filter(row -> !words.apply(row).isBlank()).toList();
    if (!listed.isEmpty()) {
      html.append("<h2>" + heading + " <small>× " + listed.size() + "</small></h2>\n<dl>\n");
      listed.forEach(
          row -> html.append("<dt>" + name(row) + "<dd>" + text(words.apply(row)) + "\n"));
      html.append("</dl>\n");
    }
  }

  private void addStudents() {
    html.append("<h2>Students</h2>\n<div class=\"wide\"><table><thead><tr><th>Student<th>Done");
    titles.forEach(title -> html.append("<th>").append(text(title)));
    html.append("<th><tbody>\n");
    for (MarkRow row : rows) {
      html.append("<tr><th>" + name(row) + "<td>" + (row.isMarked() ? text(row.done()) : "–"));
      if (row.compiles()) {
        row.verdicts()
            .forEach(it -> html.append("<td title=\"" + text(it) + "\">" + cell(row, it)));
      } else {
        html.append(
            "<td colspan=\""
                + titles.size()
                + "\"><span class=\"broken\">✗ does not compile</span>");
      }
      html.append(
          row.lookAt().isBlank()
              ? "<td>\n"
              : "<td title=\"" + text(row.lookAt()) + "\"><span class=\"look\">look at</span>\n");
    }
    html.append("</table></div>\n");
  }

  private static String cell(MarkRow row, String verdict) {
    if (MarkRow.isCrash(verdict) || MarkRow.isStuck(verdict)) {
      return "<span class=\"broken\">✗ "
          + (MarkRow.isCrash(verdict) ? "crashes" : "gets stuck")
          + "</span>";
    }
    return MarkRow.isJudged(row.lookAt()) || MarkRow.isDone(verdict)
        ? badge(MarkRow.isDone(verdict))
        : "–";
  }

  private long stoppedAt(int check) {
    return played.stream().filter(row -> row.firstStop() == check).count();
  }

  private String name(MarkRow row) {
    String name = text(row.student().toString());
    return links.apply(row).map(link -> "<a href=\"" + link + "\">" + name + "</a>").orElse(name);
  }

  private List<String> reasons(int check) {
    return played.stream()
        .filter(row -> !MarkRow.isDone(row.verdicts().get(check)))
        .map(row -> row.reason(check))
        .toList();
  }

  private static Optional<Map.Entry<String, Long>> commonest(List<String> reasons) {
    return reasons.stream()
        .collect(Collectors.groupingBy(reason -> reason, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Comparator.comparing(Map.Entry::getValue));
  }
}
