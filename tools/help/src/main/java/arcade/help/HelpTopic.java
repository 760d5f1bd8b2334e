package arcade.help;

/** A row in a table of mistakes. */
public interface HelpTopic {
  /** Ends the advice for what only the Processing IDE allows. */
  String SEE_PROCESSING_PAGE = " The book's page \"From the Processing IDE\" has the steps.";

  Advice advice();

  /** The advice, with the student's own names in place of the examples. */
  default String say(Object... names) {
    return advice().with(names);
  }
}
