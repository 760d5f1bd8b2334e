package arcade.marking.evidence;

import java.util.Map;

/**
 * A hand-in's sources and those that it began as, under names such as game/Alien.java.
 *
 * @param solutionsText a line LESSON/SLUG for each solution that the workbench put in
 */
public record SubmittedCode(
    Map<String, String> starter, Map<String, String> sources, String solutionsText) {
  public static final SubmittedCode NONE = new SubmittedCode(Map.of(), Map.of(), "");
}
