package arcade.book.quiz;

import arcade.book.site.BookException;
import arcade.book.site.Site;
import arcade.track.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads docs/src/quiz/PAGE.md, which has the questions for each sitting of that page. */
public final class QuizFile {
  private static final Pattern SITTING = Pattern.compile("(?m)^\\[.*\\.sitting\\b.*]\\R== (.*)");
  private static final Pattern VARY = Pattern.compile("(?m)^Vary: *(.*)\\n");

  /** The questions under one heading. */
  public record QuizSitting(String title, List<QuizQuestion> questions) {}

  private QuizFile() {}

  public static Path folder(Site site) {
    return site.docs("src/quiz");
  }

  /** The page's sittings in their order, or none if it has no such file. */
  public static List<QuizSitting> read(Site site, String page) {
    Path file = folder(site).resolve(page + ".md");
    if (!Files.exists(file)) {
      return List.of();
    } else if (!Files.exists(site.adoc(page))) {
      throw new BookException("docs/src/quiz/" + page + ".md has no chapter. Delete it too.");
    }
    List<String> nouns = words(Sources.read(folder(site).resolve("names.txt")));
    List<QuizSitting> sittings =
        parts(Sources.read(file).replace("\r\n", "\n"), "##")
            .map(it -> new QuizSitting(heading(it), questions(it, nouns)))
            .toList();
    List<String> titles =
        SITTING.matcher(Sources.read(site.adoc(page))).results().map(it -> it.group(1)).toList();
    if (!sittings.stream().map(QuizSitting::title).toList().equals(titles)) {
      throw new BookException(
          "docs/src/quiz/" + page + ".md needs a ## heading for each sitting: " + titles + ".");
    }
    return sittings;
  }

  private static List<QuizQuestion> questions(String sitting, List<String> nouns) {
    return parts(sitting, "###").map(it -> question(it, nouns)).toList();
  }

  private static QuizQuestion question(String part, List<String> nouns) {
    Matcher vary = VARY.matcher(part.substring(heading(part).length()));
    List<String> values = vary.find() ? words(vary.group(1)) : List.of();
    return new QuizQuestion(heading(part), vary.replaceFirst(""), nouns, values);
  }

  private static Stream<String> parts(String text, String level) {
    return Stream.of(text.split("(?m)^" + level + " ")).skip(1);
  }

  private static String heading(String part) {
    return part.lines().findFirst().orElse("").strip();
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+"));
  }
}
