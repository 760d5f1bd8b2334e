package arcade.help;

import java.util.Map;
import java.util.TreeMap;

/**
 * The sentences that both Java and the workbench's scripts say. The site's build gives them to the
 * page, whose sentences.js fills them in the same way: each %s takes the next value.
 */
public enum SharedSentence {
  OLD_GAME("That did not compile. This is the old game."),
  MEND_IT("Mend it, and the game goes on."),
  COMPILER_GAVE_UP("Java's compiler gave up. Is an expression %s of parts long?"),
  LESSON_HAS_NO_EXERCISES("This lesson has no exercises."),
  OWN_GAME_HAS_NO_EXERCISES("A game of your own has no exercises, so there is nothing to check."),
  BEGAN_AS_STEP(
      "This %s began as step %s, but the exercises are written for the lesson's finished game."),
  WHAT_THE_CHECK_SAW("What the check saw"),
  WHAT_THE_GAME_PRINTED("What the game printed"),
  WHAT_THE_TEST_PRINTED("What the test printed"),
  TESTS_COUNTED("%s passed, %s failed."),
  TESTS_NOT_RUN("%s did not run."),
  ONE_ANSWER_OF_MANY("One answer of many. Add the lines with +, and remove those with -."),
  PROCESSING_SKETCH(
      "%s is a sketch for the Processing IDE. The book's page \"From the Processing IDE\" has the steps."),
  SOURCE_TOO_LARGE("The game's Java files come to over %s MB."),
  ZIP_TOO_LARGE("The zip is too large: it is over %s MB."),
  ZIP_HAS_TOO_MANY_FILES("The zip is too large: it holds over %s files."),
  ZIP_UNPACKS_TOO_LARGE("The zip is too large: it unpacks to over %s MB."),
  ZIP_TOO_DEEP("The zip was refused: its folders are over %s deep."),
  ZIP_ENTRY_OUTSIDE("The zip was refused: its entry %s leads outside its folder.");

  private final String template;

  SharedSentence(String template) {
    this.template = template;
  }

  /** Each one's template, by its name. */
  public static Map<String, String> templates() {
    Map<String, String> all = new TreeMap<>();
    for (SharedSentence sentence : values()) {
      all.put(sentence.name(), sentence.template);
    }
    return all;
  }

  public String say(Object... values) {
    return template.formatted(values);
  }
}
