package arcade.practice;

import arcade.track.Lesson;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A small task, as its file has it. Its words, its hint and its sentences are Markdown, and each
 * answer is the whole text of the student's file.
 *
 * @param name unique in the book; a student's progress is stored by it
 * @param page the name of the book's page that has it
 * @param topics the numbers of the AP Computer Science A topics that it practises
 * @param lesson whose pictures, sounds and mazes it can load
 * @param file the name of the one file that the student edits
 * @param given the files that the student can read, by name; not all need be Java
 * @param hidden the files that only the check sees; one may take a given file's place
 * @param helpers the sources of those helpers that it imports, by names such as game/Pictures.java
 */
public record PracticeTask(
    String name,
    String page,
    String title,
    int minutes,
    Kind kind,
    List<String> topics,
    Optional<Lesson> lesson,
    String words,
    String hint,
    String file,
    String starter,
    Map<String, String> given,
    Map<String, String> hidden,
    Map<String, String> helpers,
    List<Case> cases,
    String solution,
    List<String> others,
    List<Wrong> wrongs) {
  static final String SKETCH = "Sketch.java";

  /** What the student writes. */
  public enum Kind {
    STATEMENTS,
    METHOD,
    CONSTRUCTOR,
    CLASS,
    INTERFACE,
    SUBCLASS,
    BUG,
    REFACTOR,
    TEST,
    PROGRAM
  }

  /** A usual mistake, and what to tell whoever makes it. */
  public record Wrong(String sentence, String text) {}

  /** Does a game play beside the code? */
  public boolean hasSketch() {
    return file.equals(SKETCH) || given.containsKey(SKETCH);
  }

  /** Every file that plays or runs beside the student's code, with this answer. */
  public Map<String, String> filesToRun(String answer) {
    Map<String, String> files = new TreeMap<>(helpers);
    files.putAll(given);
    files.put(file, answer);
    return files;
  }

  /**
   * Every file that the check needs, with this answer. A given sketch is left out unless a case
   * uses it, so that a missing method is reported at its case.
   */
  public Map<String, String> filesToCheck(String answer) {
    Map<String, String> files = filesToRun(answer);
    files.putAll(hidden);
    if (!file.equals(SKETCH) && cases.stream().noneMatch(Case::usesSketch)) {
      files.remove(SKETCH);
    }
    if (files.values().stream().noneMatch(text -> text.contains("import game."))) {
      files.keySet().removeAll(helpers.keySet());
    }
    return files;
  }
}
