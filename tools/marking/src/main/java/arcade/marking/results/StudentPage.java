package arcade.marking.results;

import static arcade.marking.results.ReportHtml.text;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Outcome;
import arcade.exercises.Criterion;
import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Origin;
import arcade.track.diff.FileDiff;
import arcade.track.diff.FileDiff.Line;
import arcade.track.diff.FileDiff.Status;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One student's page. It is handed back alone, so it has no link, and no note for the teacher. */
final class StudentPage {
  private static final int CONTEXT_LINES = 3;

  private final StringBuilder html = new StringBuilder();

  private StudentPage() {}

  static String of(String lesson, String name, MarkScheme scheme, MarkedHandIn marked, MarkRow row)
      throws IOException {
    StudentPage page = new StudentPage();
    boolean opened = marked.wasPlayed() || !marked.report().isEmpty();
    page.add(
        "<header><p>%s</p><h1>%s</h1>%s",
        text(lesson), text(name), scoreAndReview(scheme, row, marked.done()));
    if (!marked.wrongLesson().isEmpty()) {
      page.add(
          "<p><strong>%s</strong> Was the wrong project handed in?</p>",
          text(marked.wrongLesson()));
    }
    if (!opened) {
      marked.verdicts().stream().limit(1).forEach(it -> page.add("<p>%s</p>", text(it.reason())));
    } else {
      page.addVerdicts(scheme.checks(), marked);
      page.addChanges(marked.changes());
    }
    return ReportHtml.page(name + ": " + lesson, page.html);
  }

  /** Is this earlier page about this lesson? */
  static boolean isAbout(String page, String lesson) {
    return page.contains(text(": " + lesson) + "</title>");
  }

  /** An earlier page, with the mark, the comment and the scores that the row has now. */
  static String withReview(String page, MarkScheme scheme, MarkRow row) {
    int passed = page.split(Pattern.quote(ClassPage.badge(true)), -1).length - 1;
    return page.replaceFirst(
        "(?s)<p class=\"score\">.*?</header>(\n<section class=\"review\">.*?</section>)?",
        Matcher.quoteReplacement(scoreAndReview(scheme, row, passed)));
  }

  /** The end of the header, and the section after it. */
  private static String scoreAndReview(MarkScheme scheme, MarkRow row, long passed) {
    StudentPage part = new StudentPage();
    part.add("<p class=\"score\">%s</p></header>", score(scheme, row, passed));
    part.add("<section class=\"review\">");
    if (!row.review().comment().isBlank()) {
      part.add(
          "<h2>From your teacher</h2><p class=\"comment\">%s</p>",
          text(row.review().comment().replace("\r", "").strip()));
    }
    if (!scheme.rubric().isEmpty()) {
      part.addRubric(scheme.rubric(), row.review().scores());
    }
    return part.html + "</section>";
  }

  private static String score(MarkScheme scheme, MarkRow row, long passed) {
    if (!row.isMarked()) {
      return "Not marked";
    }
    String score = text(scheme.inWords(row.done()));
    if (row.calculated().isEmpty()) {
      return score + (scheme.isChecksOnly() ? " <small>Your teacher set this mark.</small>" : "");
    }
    String gave = scheme.isChecksOnly() ? Long.toString(passed) : row.calculated();
    return row.done().strip().matches(Pattern.quote(gave) + "([.,]0+)?")
        ? score
        : "%s <small>Your teacher set this mark. The %s gave %s.</small>"
            .formatted(score, scheme.isChecksOnly() ? "checks" : "points below", text(gave));
  }

  private void addRubric(List<Criterion> rubric, List<String> scores) {
    add("<h2>Rubric</h2><table class=\"rubric\">");
    for (int i = 0; i < rubric.size(); i++) {
      Criterion criterion = rubric.get(i);
      add(
          "<tr><th>%s<td>%s<td>%s of %d",
          withCode(criterion.name()),
          withCode(criterion.detail()),
          scores.get(i).isEmpty() ? "–" : text(scores.get(i)),
          criterion.points());
    }
    add("</table>");
  }

  private static String withCode(String words) {
    return text(words).replaceAll("`([^`]+)`", "<code>$1</code>");
  }

  private void addVerdicts(List<String> titles, MarkedHandIn marked) {
    if (!marked.wasPlayed()) {
      add(
          "<p>The game does not compile%s.</p>",
          titles.isEmpty() ? "" : ", so no exercise could be checked");
      add("<pre>%s</pre>", text(marked.report()));
    }
    for (int i = 0; i < titles.size(); i++) {
      Verdict verdict = marked.verdicts().get(i);
      add(
          "<section class=\"verdict\"><h2>%s %s</h2>",
          text(titles.get(i)),
          verdict.outcome() == Outcome.CHECK_FAILED
              ? "<span class=\"look\">not judged</span>"
              : ClassPage.badge(verdict.done()));
      if (marked.wasPlayed()) {
        verdict.reason().lines().forEach(line -> add("<p>%s</p>", text(line)));
      }
      if (!verdict.screen().isEmpty()) {
        add(
            "<figure><img src=\"data:image/png;base64,%s\" alt=\"The game's screen\">"
                + "<figcaption>The screen when the check failed.</figcaption></figure>",
            verdict.screen());
      }
      add("</section>");
    }
    if (marked.wasPlayed() && !marked.report().isEmpty()) {
      add("<h2>Warnings</h2><pre>%s</pre>", text(marked.report()));
    }
  }

  private void addChanges(List<FileDiff> changes) {
    add("<h2>Changes from a fresh copy</h2>");
    if (changes.isEmpty()) {
      add("<p>There are none.</p>");
    }
    changes.stream().filter(it -> !Origin.isHelper(it.name())).forEach(it -> addFile(it, " open"));
    changes.stream().filter(it -> Origin.isHelper(it.name())).forEach(it -> addFile(it, ""));
  }

  private void addFile(FileDiff file, String open) {
    add(
        "<details%s><summary>%s <small>%s+%d −%d</small></summary><table class=\"diff\">",
        file.status() == Status.REMOVED ? "" : open,
        text(file.name().replaceFirst("^game/", "")),
        file.status() == Status.ADDED
            ? "new, "
            : file.status() == Status.REMOVED ? "deleted, " : "",
        file.count(Status.ADDED),
        file.count(Status.REMOVED));
    for (FileDiff.Hunk hunk : file.hunks(CONTEXT_LINES)) {
      add("<tbody>");
      hunk.lines().forEach(this::addLine);
    }
    add("</table></details>");
  }

  private void addLine(Line line) {
    String code = text(line.text());
    switch (line.status()) {
      case ADDED -> add("<tr class=\"added\"><th>%d<th>+<td>%s", line.newNumber(), code);
      case REMOVED -> add("<tr class=\"removed\"><th><th>−<td>%s", code);
      default -> add("<tr><th>%d<th><td>%s", line.newNumber(), code);
    }
  }

  private void add(String template, Object... values) {
    html.append(String.format(Locale.ROOT, template, values)).append('\n');
  }
}
