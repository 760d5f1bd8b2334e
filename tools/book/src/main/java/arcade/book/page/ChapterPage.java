package arcade.book.page;

import arcade.book.code.ClassFigures;
import arcade.book.code.SourceFile;
import arcade.book.macro.ExercisesMacro;
import arcade.book.macro.FragmentExpander;
import arcade.book.macro.GameMacros;
import arcade.book.macro.MacroContext;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.exercises.Exercises;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A lesson's chapter: the written one, or else a plain one made from the lesson itself. */
final class ChapterPage {

  private ChapterPage() {}

  static Markup of(MacroContext context, Optional<Lesson> before, Lesson lesson)
      throws IOException {
    String name = PageNames.chapter(lesson);
    Markup text =
        Files.exists(context.site().adoc(name))
            ? FragmentExpander.read(context, name)
            : plain(context, lesson);
    Markup comparison =
        before
            .map(
                from ->
                    Markup.of(
                        "<a href='%s.html'>What changed from lesson %s</a>",
                        PageNames.comparison(from, lesson), PageNames.number(from)))
            .orElse(Markup.NONE);
    return Markup.of(
        "<p class='idea'>%s</p><p class='beside'><a href='%s.html'>The whole source</a>%s</p>%s",
        lesson.idea(), PageNames.source(lesson), comparison, text);
  }

  private static Markup plain(MacroContext context, Lesson lesson) throws IOException {
    List<Markup> parts = new ArrayList<>(List.of(GameMacros.figure(context, lesson.game())));
    for (Step step : lesson.steps()) {
      Program program = new Program(lesson, Optional.of(step));
      parts.add(
          Markup.of(
              "<h2 id='step-%s'>Step %s</h2><p>%s <a href='%s'>Read its code.</a></p>%s",
              step.number(),
              program.word(),
              step.summary(),
              SourceFile.find(lesson, program.nameOf(step.file())).href(),
              GameMacros.figure(context, program)));
    }
    parts.add(
        Markup.of(
            "<h2 id='classes'>The classes</h2><figure class='diagram'>%s</figure>",
            ClassFigures.of(lesson.game())));
    if (!new Exercises(lesson).all().isEmpty()) {
      parts.add(Markup.of("<h2 id='exercises'>Exercises</h2>%s", ExercisesMacro.of(lesson)));
    }
    return Markup.join(parts);
  }
}
