package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One use of a macro in a page, such as listing::3/Enemy.java[member=move].
 *
 * @param text a block macro's caption, or what stands in an inline macro's brackets
 */
public record MacroCall(String name, String target, Map<String, String> options, Markup text) {
  public Optional<String> option(String key) {
    return Optional.ofNullable(options.get(key)).filter(value -> !value.isBlank());
  }

  public String required(String key) {
    return option(key)
        .orElseThrow(() -> new BookException("It needs " + key + "=… in its brackets."));
  }

  /** The parts of an option such as member="x,y". */
  public List<String> list(String key) {
    return option(key).stream().flatMap(it -> Stream.of(it.split(","))).map(String::strip).toList();
  }

  /** Refuses any other option, so that a misspelt one is not silently ignored. */
  public void allow(String... keys) {
    for (String key : options.keySet()) {
      if (!List.of(keys).contains(key)) {
        throw new BookException(
            "\"%s\" is not one of its options %s. Put quotes round a value that has commas."
                .formatted(key.matches("\\d+") ? options.get(key) : key, List.of(keys)));
      }
    }
  }

  /** The caption as a figcaption, if there is one. */
  public Markup caption() {
    return Markup.of("<figcaption>%s</figcaption>", text).when(!text.isEmpty());
  }

  /** The text in the brackets, or else this. */
  public Markup textOr(Markup otherwise) {
    return text.isEmpty() ? otherwise : text;
  }
}
