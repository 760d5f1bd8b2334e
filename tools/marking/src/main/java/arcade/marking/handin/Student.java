package arcade.marking.handin;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Whose work something is.
 *
 * @param id their number in Canvas or Moodle, or empty
 */
public record Student(String name, String id) {
  public static final Comparator<Student> BY_NAME =
      Comparator.comparing(Student::name, NameOrder.COMPARATOR).thenComparing(Student::id);

  private static final String VERSION_SUFFIX =
      "(?i)( ?\\(\\d{1,3}\\)| - copy|[ _-]+(v\\d|final|fixed|resubmi\\w+))$";

  /** The student that a file or a folder of this name belongs to. */
  public static Student of(String fileName) {
    return SubmissionName.ofDownload(fileName)
        .map(SubmissionName::student)
        .orElse(SubmissionName.plain(fileName).student());
  }

  /** Has Canvas or Moodle hidden who this is? */
  public boolean isAnonymous() {
    return !id.isEmpty() && (name.equals(id) || name.matches("(?s)(.*-)?Participant"));
  }

  /** Ana, for "Ana (1)" or "Ana v2". */
  public Student withoutVersion() {
    return new Student(name.replaceFirst(VERSION_SUFFIX, ""), id);
  }

  /** Is this their whole name, whatever the order, case and accents of its words? */
  public boolean isCalled(String other) {
    return name.equals(other)
        || hasSameWords(name, other)
        || isRunTogether(name, other)
        || isRunTogether(other, name);
  }

  /** The same, but either may leave out whole words, such as a middle name. */
  public boolean mayBeCalled(String other) {
    List<String> mine = wordsOf(name);
    List<String> theirs = wordsOf(other);
    return isCalled(other)
        || !mine.isEmpty()
            && !theirs.isEmpty()
            && (mine.containsAll(theirs) || theirs.containsAll(mine));
  }

  /** A late hand-in may come by mail, with no ID; or a teacher may have mended a name. */
  public boolean mayBe(Student other) {
    return id.isEmpty() || other.id.isEmpty()
        ? isCalled(other.name)
        : id.equals(other.id) && mayBeCalled(other.name);
  }

  /** Could they have typed this as their name? Canvas's "liana" may well type "Ana". */
  boolean mayHaveTyped(String typed) {
    String joined = String.join("", wordsOf(name));
    return mayBeCalled(typed)
        || isOneLowerCaseWord(name)
            && wordsOf(typed).stream().allMatch(it -> joined.startsWith(it) || joined.endsWith(it));
  }

  /** Its letters in order, which all ways of writing one name share. */
  List<Integer> letters() {
    return String.join("", wordsOf(name)).chars().sorted().boxed().toList();
  }

  /** Is a word of one name anywhere in the other? Good enough only to suggest a name. */
  boolean resembles(String other) {
    return hasWordOf(name, other) || hasWordOf(other, name);
  }

  @Override
  public String toString() {
    return id.isEmpty() || id.equals(name) ? name : name + " (" + id + ")";
  }

  /** AnaLi counts as two words, unless that spoils a name such as McKay. */
  private static boolean hasSameWords(String one, String other) {
    String capital = "(?<=\\p{Ll})(?=\\p{Lu})";
    return !wordsOf(one).isEmpty()
        && (sorted(one).equals(sorted(other))
            || sorted(one.replaceAll(capital, " ")).equals(sorted(other.replaceAll(capital, " "))));
  }

  private static List<String> sorted(String name) {
    return wordsOf(name).stream().sorted().toList();
  }

  /** Canvas writes Jan van Dam as vandamjan: from the surname on, and round to the start. */
  private static boolean isRunTogether(String joined, String name) {
    List<String> turned = new ArrayList<>(wordsOf(name));
    for (int i = 0; i < turned.size() && isOneLowerCaseWord(joined); i++) {
      if (wordsOf(joined).equals(List.of(String.join("", turned)))) {
        return true;
      }
      Collections.rotate(turned, 1);
    }
    return false;
  }

  /** With a capital, Liana is a name of its own and not Li Ana. */
  private static boolean isOneLowerCaseWord(String name) {
    return name.equals(name.toLowerCase(Locale.ROOT)) && wordsOf(name).size() == 1;
  }

  private static boolean hasWordOf(String name, String other) {
    return wordsOf(other).stream().anyMatch(String.join("", wordsOf(name))::contains);
  }

  private static List<String> wordsOf(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("[\\p{M}'’]", "");
    return Stream.of(plain.toLowerCase(Locale.ROOT).split("[^\\p{L}\\d]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
