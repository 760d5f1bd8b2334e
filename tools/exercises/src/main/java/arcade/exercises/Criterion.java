package arcade.exercises;

import arcade.track.TrackException;
import java.util.List;

/**
 * A line of a rubric, for work that a teacher judges.
 *
 * @param words what earns the points. They may start with a short name and a colon
 */
public record Criterion(int points, String words) {
  /** Reads a rubric.txt, or throws a {@link TrackException} that names the line at fault. */
  public static List<Criterion> listIn(String rubric) {
    return rubric.lines().filter(line -> !line.isBlank()).map(Criterion::parse).toList();
  }

  /** Its short name, or else all its words. */
  public String name() {
    return words.split(": ", 2)[0];
  }

  /** The words after its short name, if it has one. */
  public String detail() {
    return words.substring(name().length()).replaceFirst("^: ", "");
  }

  private static Criterion parse(String line) {
    String[] parts = line.strip().split("\\s+", 2);
    if (parts.length < 2 || !parts[0].matches("\\d{1,6}")) {
      throw new TrackException("In rubric.txt, \"" + line + "\" is not whole points and words.");
    }
    return new Criterion(Integer.parseInt(parts[0]), parts[1]);
  }
}
