package arcade.marking.handin;

import java.text.Collator;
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
      Comparator.comparing(Student::name, Collator.getInstance(Locale.ROOT))
          .thenComparing(Student::id);

  /** The student that a file or a folder of this name belongs to. */
  public static Student of(String fileName) {
    return SubmissionName.ofDownload(fileName)
        .map(SubmissionName::student)
        .orElse(SubmissionName.plain(fileName).student());
  }

  /** Is this their name, whatever the order, case and accents of its words? */
  public boolean isCalled(String other) {
    List<String> mine = wordsOf(name);
    List<String> theirs = wordsOf(other);
    return name.equals(other)
        || !mine.isEmpty()
            && (runTogether(mine, theirs)
                || runTogether(theirs, mine)
                || mine.stream().sorted().toList().equals(theirs.stream().sorted().toList()));
  }

  /** Its letters in order, which all ways of writing one name share. */
  List<Integer> letters() {
    return String.join("", wordsOf(name)).chars().sorted().boxed().toList();
  }

  /** Do the names have a word in common? Canvas runs a name's words together. */
  public boolean resembles(String other) {
    return hasWordOf(name, other) || hasWordOf(other, name);
  }

  @Override
  public String toString() {
    return id.isEmpty() || id.equals(name) ? name : name + " (" + id + ")";
  }

  /** Canvas writes Jan van Dam as vandamjan: from the surname on, and round to the start. */
  private static boolean runTogether(List<String> words, List<String> others) {
    List<String> turned = new ArrayList<>(words);
    for (int i = 0; i < words.size(); i++) {
      if (String.join("", turned).equals(String.join("", others))) {
        return true;
      }
      Collections.rotate(turned, 1);
    }
    return false;
  }

  private static boolean hasWordOf(String name, String other) {
    return wordsOf(other).stream().anyMatch(String.join("", wordsOf(name))::contains);
  }

  private static List<String> wordsOf(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return Stream.of(plain.toLowerCase(Locale.ROOT).split("[^\\p{L}\\d]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
