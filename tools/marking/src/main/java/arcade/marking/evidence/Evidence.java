package arcade.marking.evidence;

import java.util.List;

/**
 * What the teacher is told of one hand-in, as plain text with names of code in `backticks`. It may
 * name other students, so it must not reach a student's page, the gradebook or the marks file.
 *
 * @param design one line, or "" if there was no code
 * @param remarks whole sentences
 */
public record Evidence(String design, List<String> remarks) {
  public static final Evidence NONE = new Evidence("", List.of());
}
