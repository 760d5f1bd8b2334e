package arcade.marking.handin;

import arcade.exercises.Edition;
import arcade.track.Program;
import arcade.track.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A fresh copy of one edition of a lesson or a step: what a hand-in may have started as. */
public final class Origin {
  static final String SKETCH = "game/Sketch.java";

  private final Edition edition;
  private final String editionId;
  final Map<String, JavaFile> files;
  private final Map<String, Set<String>> lines = new TreeMap<>();

  Origin(Edition edition) {
    this.edition = edition;
    Map<String, String> sources = edition.sources();
    editionId = Edition.idOf(sources);
    files = parsed(sources);
    files.forEach((name, file) -> lines.put(name, JavaFile.linesOf(file.text())));
  }

  /** The edition of a lesson or a step that a copy of it names, or else is nearest to. */
  public static Origin of(Program copy, Program origin) {
    Path file = copy.lesson().folder().resolve(Edition.FILE);
    String text = Files.isRegularFile(file) ? Sources.read(file) : "";
    Optional<Edition> named = Edition.namedIn(text, origin);
    if (named.isPresent()) {
      return new Origin(named.get());
    }
    List<Origin> editions = Edition.allOf(origin).stream().map(Origin::new).toList();
    return nearestFirst(editions, parsed(copy.texts())).get(0);
  }

  /** Whatever a student changed is as far from one edition as from another. */
  static List<Origin> nearestFirst(List<Origin> editions, Map<String, JavaFile> others) {
    return editions.stream().sorted(Comparator.comparingLong(it -> it.distanceTo(others))).toList();
  }

  public Edition edition() {
    return edition;
  }

  /** Today's hints and solutions suit an earlier edition too, if only its helpers differ. */
  public Edition editionForHelp() {
    Origin today = new Origin(Edition.today(program()));
    return today.differsFrom(files) ? edition : today.edition;
  }

  /** How many lines that say something are in one text and not in an earlier one. */
  public static long newLines(String before, String after) {
    Set<String> old = JavaFile.linesOf(before);
    return JavaFile.linesOf(after).stream().filter(line -> !old.contains(line)).count();
  }

  boolean isNamedBy(GameCandidate version) {
    return version.editionText.contains(editionId);
  }

  Program program() {
    return edition.program();
  }

  /** Every lesson has the same helpers, and they are not the student's work. */
  public static boolean isHelper(String name) {
    return name.matches("game/(Keys|Pictures|Sounds|Window)\\.java");
  }

  /** How many lines some files share with their namesakes here; 0 if under half of those. */
  int likeness(Map<String, JavaFile> others) {
    int shared = 0;
    int mine = 0;
    for (String name : lines.keySet()) {
      if (others.containsKey(name) && !isHelper(name)) {
        shared +=
            (int)
                JavaFile.linesOf(others.get(name).text()).stream()
                    .filter(lines.get(name)::contains)
                    .count();
        mine += lines.get(name).size();
      }
    }
    return 2 * shared < mine ? 0 : shared;
  }

  /** How many lines of some files are new or changed. */
  long newLinesIn(Map<String, JavaFile> others) {
    return others.keySet().stream()
        .filter(name -> !isHelper(name))
        .mapToLong(
            name ->
                newLines(
                    files.containsKey(name) ? files.get(name).text() : "", others.get(name).text()))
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
      String mine = files.containsKey(name) ? files.get(name).text() : "";
      String theirs = others.get(name).text();
      distance += newLines(mine, theirs) + newLines(theirs, mine);
    }
    return distance;
  }

  private static Map<String, JavaFile> parsed(Map<String, String> sources) {
    Map<String, JavaFile> files = new TreeMap<>();
    sources.forEach((name, text) -> files.put(name, JavaFile.of(text)));
    return files;
  }
}
