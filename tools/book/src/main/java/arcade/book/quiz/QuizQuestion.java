package arcade.book.quiz;

import arcade.book.quiz.QuizVariant.Printed;
import arcade.book.site.BookException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A question of the quiz, in variants that are equally hard and have different answers. */
public final class QuizQuestion {
  private static final Pattern PARTS = Pattern.compile("(?s)(.*?)\n```java\n(.*?)\n```\n(.*\\S.*)");

  /**
   * A question as the page's script gets it. Its sheets and keys are HTML, one for each variant.
   */
  public record Proved(
      String name, boolean isTask, int points, List<String> sheets, List<String> keys) {}

  private final String name;
  private final List<QuizVariant> variants = new ArrayList<>();

  QuizQuestion(String name, String text, List<String> nouns, List<String> values) {
    this.name = name;
    try {
      QuizVariant.require(name.matches("[a-z0-9-]+"), "Name it in lower case, with hyphens.");
      for (int number = 0; number < Variation.COUNT; number++) {
        String varied = Variation.rename(Variation.revalue(text, values, number), nouns, number);
        Matcher parts = PARTS.matcher(varied);
        QuizVariant.require(parts.matches(), "It needs a block of java, and a reason under that.");
        int shuffle = name.length() + number;
        variants.add(new QuizVariant(parts.group(1), parts.group(2), parts.group(3), shuffle));
      }
      for (String choice : values) {
        QuizVariant.require(
            !Variation.revalue(text, List.of(choice), 1).equals(text),
            "It does not have the first of " + choice + " as a whole value.");
      }
      String code = variants.get(0).typed();
      QuizVariant.require(
          !Variation.rename(code, nouns, 1).equals(code), "Use a noun of names.txt in its code.");
    } catch (BookException wrong) {
      throw named(wrong);
    }
  }

  /** Every piece of code that has to be run. */
  public Stream<String> pieces() {
    return variants.stream().flatMap(it -> it.pieces().stream());
  }

  /** Takes what each of its pieces gave. Throws a {@link BookException} if a variant is unsound. */
  public Proved prove(Map<String, String> outputs) {
    try {
      List<Printed> all = variants.stream().map(it -> it.print(outputs)).toList();
      QuizVariant.require(
          all.stream().map(Printed::answer).distinct().count() == all.size(),
          "Two variants have the same answer: " + each(all, Printed::answer));
      List<Long> lengths = each(all, it -> it.answer().lines().count());
      QuizVariant.require(
          lengths.stream().distinct().count() == 1,
          "The variants are not equally hard. Their answers have " + lengths + " lines.");
      QuizVariant first = variants.get(0);
      return new Proved(
          name,
          first.isTask(),
          first.points(),
          each(all, it -> it.sheet().html()),
          each(all, it -> it.key().html()));
    } catch (BookException wrong) {
      throw named(wrong);
    }
  }

  private static <T> List<T> each(List<Printed> all, Function<Printed, T> part) {
    return all.stream().map(part).toList();
  }

  private BookException named(BookException wrong) {
    return new BookException("The question " + name + ": " + wrong.getMessage());
  }
}
