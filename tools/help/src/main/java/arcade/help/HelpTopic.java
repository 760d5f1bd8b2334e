package arcade.help;

/** A row in a table of mistakes. */
public interface HelpTopic {
  Advice advice();

  /** The advice, with the student's own names in place of the examples. */
  default String say(Object... names) {
    return advice().with(names);
  }
}
