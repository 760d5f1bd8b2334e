package arcade.marking.handin;

import arcade.exercises.assignment.Assignment;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.files.Folders;
import java.util.Set;
import java.util.TreeSet;

/**
 * A lesson, a step, a starter or an assignment, as far as finding a student's game needs it.
 *
 * @param word its LESSON word, such as 3 or 1.2. An assignment has that of its lesson
 * @param label its name for people, such as "lesson01-ufo step 2"
 * @param assets the names of its pictures, sounds and other files
 */
public record StartingPoint(String word, String label, boolean isConsole, Set<String> assets) {
  public static StartingPoint of(Program program) {
    Lesson lesson = program.lesson();
    Set<String> assets = new TreeSet<>();
    lesson.assets().forEach(folder -> assets.addAll(Folders.files(folder).keySet()));
    return new StartingPoint(program.word(), program.label(), lesson.isConsole(), assets);
  }

  /** An assignment's, which has the pictures and sounds of this one. */
  public StartingPoint under(Assignment assignment) {
    return new StartingPoint(word, assignment.label(), isConsole, assets);
  }
}
