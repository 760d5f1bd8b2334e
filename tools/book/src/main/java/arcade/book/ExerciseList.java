package arcade.book;

import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.Task;
import arcade.track.Lesson;
import arcade.track.diff.FileDiff;
import arcade.workbench.Markdown;
import org.commonmark.node.FencedCodeBlock;

/** The macro that shows a lesson's exercises, from the same files that the arcade command reads. */
final class ExerciseList {
  private ExerciseList() {}

  static Html exercises(Book book, Call call) {
    call.allow();
    return of(book.program(call.target()).lesson());
  }

  static Html of(Lesson lesson) {
    Exercises exercises = new Exercises(lesson);
    if (exercises.all().isEmpty()) {
      return Html.of("<p>This lesson has no exercises.</p>");
    }
    String number = Integer.toString(lesson.number().getAsInt());
    String folder = "my-lesson" + number;
    return Html.of(
        "<p>Do them all in one new copy of the game.</p>%s"
            + "<p>After each change, play it and check it."
            + " The check says which exercises are done, and what it saw in the next one."
            + " You can do them in any order.<span class='in-terminal'>"
            + " While a game is open, type the check in a second terminal.</span></p>%s%s%s%s",
        Games.command("new " + number + " " + folder),
        Games.command("play " + folder),
        Games.command("check " + folder),
        Html.each(exercises.all(), exercise -> exercise(exercises, exercise)),
        exercises.challenge().map(task -> task("challenge", "", task)).orElse(Html.NONE));
  }

  private static Html exercise(Exercises exercises, Exercise exercise) {
    return Html.of(
        "%s<details class='help'><summary class='title'>Show a hint</summary>%s</details>"
            + "<details class='help'><summary class='title'>Show a solution</summary>%s</details>",
        task("exercise-" + exercise.slug(), "" + exercise.number(), exercise.task()),
        text(exercise.hint()),
        Html.each(exercises.solutionOf(exercise), ExerciseList::change));
  }

  /** The challenge has no number. */
  private static Html task(String id, String number, Task task) {
    String label = number.isEmpty() ? "Challenge" : "Exercise " + number;
    String remark = number.isEmpty() ? ". It has no check." : "";
    return Html.of(
        "<h3 id='%s'>%s: %s</h3><p class='effort' data-exercise='%s'>Effort: %s%s</p>%s",
        id, label, task.title(), number, task.effort(), remark, text(task.text()));
  }

  private static Html change(FileDiff file) {
    if (file.status() == FileDiff.Status.ADDED) {

      Html label = Html.of("<strong>%s</strong> a new file", file.name());
      return Listings.typed("added", label, Highlighter.java(file.newText()));
    }
    Html before = Html.of("<strong>%s</strong> before", file.name());
    Html after = Html.of("<strong>%s</strong> after", file.name());
    return Html.of("<figure class='compare'>%s</figure>", SideBySide.table(file, before, after));
  }

  private static Html text(String markdown) {
    return new Html(Markdown.html(markdown, code -> fenced(code).markup()));
  }

  private static Html fenced(FencedCodeBlock code) {
    return code.getInfo().equals("java")
        ? Listings.typed(
            "try", Html.of("<strong>Try it yourself</strong>"), Highlighter.java(code.getLiteral()))
        : Listings.typed("plain", Html.NONE, Highlighter.plain(code.getLiteral()));
  }
}
