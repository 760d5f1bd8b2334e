package arcade.book.macro;

import arcade.book.code.Highlighter;
import arcade.book.code.SideBySide;
import arcade.book.site.Markup;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.Task;
import arcade.help.SharedSentence;
import arcade.track.Lesson;
import arcade.track.diff.FileDiff;
import arcade.workbench.Markdown;
import org.commonmark.node.FencedCodeBlock;

/** The macros for a lesson's exercises and rubric, from the files that the arcade command reads. */
public final class ExercisesMacro {
  private ExercisesMacro() {}

  static Markup exercises(MacroContext context, MacroCall call) {
    call.allow();
    return of(context.program(call.target()).lesson());
  }

  /** The rubric that marking uses. */
  static Markup rubric(MacroContext context, MacroCall call) {
    call.allow();
    return Markup.of(
        "<div class='table'><table><thead><tr><th>It is</th><th>When</th></tr></thead>"
            + "<tbody>%s</tbody></table></div>",
        Markup.each(
            new Exercises(context.program(call.target()).lesson()).rubric(),
            it ->
                Markup.of("<tr><td>%s</td><td>%s</td></tr>", text(it.name()), text(it.detail()))));
  }

  public static Markup of(Lesson lesson) {
    Exercises exercises = new Exercises(lesson);
    if (exercises.all().isEmpty()) {
      return Markup.of("<p>%s</p>", SharedSentence.LESSON_HAS_NO_EXERCISES.say());
    }
    String number = Integer.toString(lesson.number().getAsInt());
    String folder = "my-lesson" + number;
    return Markup.of(
        "<p>Do them all in one new copy of the game.</p>%s"
            + "<p>After each change, play it and check it."
            + " The check says which exercises are done, and what it saw in the next one."
            + " You can do them in any order.<span class='in-terminal'>"
            + " While a game is open, type the check in a second terminal.</span></p>%s%s%s%s",
        GameMacros.command("new " + number + " " + folder),
        GameMacros.command("play " + folder),
        GameMacros.command("check " + folder),
        Markup.each(exercises.all(), exercise -> exercise(exercises, exercise)),
        exercises.challenge().map(task -> task("challenge", "", task)).orElse(Markup.NONE));
  }

  private static Markup exercise(Exercises exercises, Exercise exercise) {
    return Markup.of(
        "%s<details class='help'><summary class='title'>Show a hint</summary>%s</details>"
            + "<details class='help'><summary class='title'>Show a solution</summary>%s</details>",
        task("exercise-" + exercise.slug(), "" + exercise.number(), exercise.task()),
        text(exercise.hint()),
        Markup.each(exercises.solutionOf(exercise), ExercisesMacro::change));
  }

  /** The challenge has no number. */
  private static Markup task(String id, String number, Task task) {
    String label = number.isEmpty() ? "Challenge" : "Exercise " + number;
    String remark = number.isEmpty() ? ". It has no check." : "";
    return Markup.of(
        "<h3 id='%s'>%s: %s</h3><p class='effort' data-exercise='%s'>Effort: %s%s</p>%s",
        id, label, task.title(), number, task.effort(), remark, text(task.text()));
  }

  private static Markup change(FileDiff file) {
    if (file.status() == FileDiff.Status.ADDED) {

      Markup label = Markup.of("<strong>%s</strong> a new file", file.name());
      return ListingMacros.typed("added", label, Highlighter.java(file.newText()));
    }
    Markup before = Markup.of("<strong>%s</strong> before", file.name());
    Markup after = Markup.of("<strong>%s</strong> after", file.name());
    return Markup.of("<figure class='compare'>%s</figure>", SideBySide.table(file, before, after));
  }

  private static Markup text(String markdown) {
    return new Markup(Markdown.html(markdown, code -> fenced(code).html()));
  }

  private static Markup fenced(FencedCodeBlock code) {
    return code.getInfo().equals("java")
        ? ListingMacros.typed(
            "try",
            Markup.of("<strong>Try it yourself</strong>"),
            Highlighter.java(code.getLiteral()))
        : ListingMacros.typed("plain", Markup.NONE, Highlighter.plain(code.getLiteral()));
  }
}
