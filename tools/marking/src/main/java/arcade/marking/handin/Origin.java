package arcade.marking.handin;

import arcade.exercises.Edition;
import arcade.exercises.assignment.Assignment;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A fresh copy of one edition of a lesson, a step or an assignment: what a hand-in may have started
 * as.
 */
public final class Origin {
  static final String SKETCH = "game/Sketch.java";

  private final StartingPoint start;
  private final String id;
  private final Map<String, String> sources;
  private final Map<String, byte[]> assets;
  final Map<String, JavaFile> files;

  /** The id is what a copy of it says in its file {@link Edition#FILE}. */
  public Origin(StartingPoint start, String id, Map<String, String> sources) {
    this(start, id, sources, Map.of());
  }

  private Origin(
      StartingPoint start, String id, Map<String, String> sources, Map<String, byte[]> assets) {
    this.assets = assets;
    this.start = start;
    this.id = id;
    this.sources = sources;
    files = parsed(sources);
  }

  /** An assignment's starter. */
  static Origin of(Assignment assignment, StartingPoint start) {
    Assignment.Code starter = assignment.starter();
    return new Origin(start, assignment.id(), starter.sources(), starter.assets());
  }

  static Origin of(Edition edition) {
    Map<String, String> sources = edition.sources();
    return new Origin(StartingPoint.of(edition.program()), Edition.idOf(sources), sources);
  }

  /**
   * The edition that a copy names in this text, or else all, the nearest to its files first.
   * Whatever a student changed is as far from one edition as from another.
   */
  static List<Origin> likeliest(List<Origin> editions, String text, Map<String, JavaFile> files) {
    List<Origin> named = editions.stream().filter(it -> it.isNamedIn(text)).limit(1).toList();
    return named.isEmpty()
        ? editions.stream().sorted(Comparator.comparingLong(it -> it.distanceTo(files))).toList()
        : named;
  }

  public StartingPoint start() {
    return start;
  }

  public String id() {
    return id;
  }

  /** Under names such as game/Alien.java. */
  public Map<String, String> sources() {
    return sources;
  }

  /** An assignment's own, which its lesson lacks. */
  Map<String, byte[]> assets() {
    return assets;
  }

  /** How many lines that say something are in one text and not in an earlier one. */
  public static long newLines(String before, String after) {
    return newLines(JavaFile.linesOf(before), JavaFile.linesOf(after));
  }

  private static long newLines(Set<String> before, Set<String> after) {
    return after.stream().filter(line -> !before.contains(line)).count();
  }

  boolean isNamedIn(String editionText) {
    return editionText.contains(id);
  }

  /** Every lesson has the same helpers, and they are not the student's work. */
  public static boolean isHelper(String name) {
    return name.matches("game/(Keys|Pictures|Sounds|Window)\\.java");
  }

  /** How many lines some files share with their namesakes here; 0 if under half of those. */
  int likeness(Map<String, JavaFile> others) {
    int shared = 0;
    int mine = 0;
    for (String name : files.keySet()) {
      if (others.containsKey(name) && !isHelper(name)) {
        shared += (int) others.get(name).lines().stream().filter(linesOf(name)::contains).count();
        mine += linesOf(name).size();
      }
    }
    return 2 * shared < mine ? 0 : shared;
  }

  /** How many lines of some files are new or changed. */
  long newLinesIn(Map<String, JavaFile> others) {
    return others.keySet().stream()
        .filter(name -> !isHelper(name))
        .mapToLong(name -> newLines(linesOf(name), others.get(name).lines()))
        .sum();
  }

  /** Has any of these files been added or changed? */
  boolean differsFrom(Map<String, JavaFile> others) {
    return others.keySet().stream()
        .anyMatch(
            name ->
                !isHelper(name)
                    && !(files.containsKey(name)
                        && files.get(name).equalsIgnoringSpaces(others.get(name))));
  }

  /** How many lines of some files, helpers too, have come or gone. */
  private long distanceTo(Map<String, JavaFile> others) {
    long distance = 0;
    for (String name : others.keySet()) {
      Set<String> mine = linesOf(name);
      Set<String> theirs = others.get(name).lines();
      distance += newLines(mine, theirs) + newLines(theirs, mine);
    }
    return distance;
  }

  private Set<String> linesOf(String name) {
    return files.containsKey(name) ? files.get(name).lines() : Set.of();
  }

  static Map<String, JavaFile> parsed(Map<String, String> sources) {
    Map<String, JavaFile> files = new TreeMap<>();
    sources.forEach((name, text) -> files.put(name, JavaFile.of(text)));
    return files;
  }
}
