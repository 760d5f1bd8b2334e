package arcade.check;

import arcade.headless.Drawing;
import arcade.headless.Drawing.Image;
import arcade.headless.Drawing.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a player sees of one frame. A thing that is off the screen, transparent or painted over is
 * not there, but can be followed through {@link #drawn}.
 */
public final class Screen {
  private static final String NUMBER = "[\\s:]*(-?\\d{1,3}(,\\d{3}){1,2}(?!\\d)|-?\\d{1,9})";
  private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

  /** Null stands for a background. */
  private final List<Drawing> drawn;

  /** Null if everything counts as seen. */
  private final Visibility visibility;

  /** A screen on which all of these are seen. */
  public Screen(List<Drawing> drawings) {
    this(drawings, null);
  }

  Screen(Visibility visibility) {
    this(new ArrayList<>(visibility.areas().size()), visibility);
    visibility.areas().forEach(area -> drawn.add(area.drawing()));
  }

  private Screen(List<Drawing> drawn, Visibility visibility) {
    this.drawn = drawn;
    this.visibility = visibility;
  }

  /** The same frame with all that it drew, seen or not. */
  public Screen drawn() {
    return new Screen(drawn, null);
  }

  /** Everything, from back to front. */
  public List<Drawing> drawings() {
    return all(Drawing.class);
  }

  /** Everything of one kind, such as {@code Drawing.Line.class}. */
  public <T extends Drawing> List<T> all(Class<T> kind) {
    return seen(kind, it -> true);
  }

  /** The pictures with this name. A name that ends in *, such as "board_*", stands for many. */
  public List<Image> images(String name) {
    return seen(Image.class, named(name));
  }

  /** Is such a picture there? */
  public boolean has(String name) {
    return !images(name).isEmpty();
  }

  /** The first such picture, or else one that is beyond an edge. The check fails without either. */
  public Image image(String name) {
    List<Image> found = images(name);
    if (!found.isEmpty()) {
      return found.get(0);
    }
    for (int i = 0; i < drawn.size() && visibility != null; i++) {
      if (drawn.get(i) instanceof Image image
          && named(name).test(image)
          && visibility.isOutside(i)) {
        return image;
      }
    }
    throw Expect.failure(
        "Expected the picture %s, but it was %s.",
        name, drawn().has(name) ? "transparent or painted over" : "not drawn");
  }

  /** The first text that holds these words. Letter case and the number of spaces do not matter. */
  public Optional<Text> text(String words) {
    Pattern wanted = loosely(words, "");
    return seen(Text.class, text -> wanted.matcher(text.text()).find()).stream().findFirst();
  }

  /** Does some text hold these words? */
  public boolean says(String words) {
    return text(words).isPresent();
  }

  /** The whole number after a label: 150 for "SCORE" in "SCORE 150". Fails if there is none. */
  public int number(String label) {
    return numberAfter(label)
        .orElseThrow(
            () ->
                Expect.failure(
                    "Expected the screen to say %s and a number, but it said only %s.",
                    label, words()));
  }

  /** The same, if there is one. The number may also be a text of its own, drawn next. */
  public OptionalInt numberAfter(String label) {
    Pattern wanted = loosely(label, NUMBER);
    List<Text> whole = seen(Text.class, text -> wanted.matcher(text.text()).find());
    String line = whole.isEmpty() ? String.join(" ", texts()) : whole.get(0).text();
    Matcher found = wanted.matcher(line);
    return found.find()
        ? OptionalInt.of(Integer.parseInt(found.group(1).replace(",", "")))
        : OptionalInt.empty();
  }

  /** Every text, each in quotation marks, for a message. It lists those that are hidden, too. */
  public String words() {
    List<String> hidden = new ArrayList<>(drawn().texts());
    hidden.removeAll(texts());
    return hidden.isEmpty()
        ? quoted(texts())
        : quoted(texts())
            + " (while "
            + quoted(hidden)
            + " was off the screen, transparent or painted over)";
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Screen screen && drawings().equals(screen.drawings());
  }

  @Override
  public int hashCode() {
    return drawings().hashCode();
  }

  @Override
  public String toString() {
    return drawings().toString();
  }

  private <T extends Drawing> List<T> seen(Class<T> kind, Predicate<T> wanted) {
    List<T> found = new ArrayList<>();
    for (int i = 0; i < drawn.size(); i++) {
      Drawing it = drawn.get(i);
      if (kind.isInstance(it)
          && wanted.test(kind.cast(it))
          && (visibility == null || visibility.isVisible(i))) {
        found.add(kind.cast(it));
      }
    }
    return found;
  }

  private List<String> texts() {
    return all(Text.class).stream().map(Text::text).toList();
  }

  private static String quoted(List<String> texts) {
    List<String> each = texts.stream().distinct().map(text -> '"' + text + '"').toList();
    return each.isEmpty() ? "nothing" : String.join(", ", each);
  }

  private static Predicate<Image> named(String name) {
    String start = name.replace("*", "");
    boolean many = name.endsWith("*");
    return image -> many ? image.name().startsWith(start) : image.name().equals(name);
  }

  private static Pattern loosely(String words, String ending) {
    String spaced = Pattern.quote(words).replace(" ", "\\E\\s*\\Q");
    return PATTERNS.computeIfAbsent(
        spaced + ending, it -> Pattern.compile(it, Pattern.CASE_INSENSITIVE));
  }
}
