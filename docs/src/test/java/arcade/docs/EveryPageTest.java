package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.browser.Chromium;
import arcade.track.Track;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The real site, opened from its files in Chromium. */
@Tag("browser")
class EveryPageTest {
  private static final Path SITE = Track.locate().root().resolve("docs/target/site");
  private static final String OPEN_ANSWERS =
      "document.querySelectorAll('details:not(.fold, .changes)').forEach(it => it.open = true)";
  private static final String WRAPPED_LINES =
      """
      return [...document.querySelectorAll('.listing:is(.ours, .numbered) .ln')]
        .filter(line => line.textContent.trimEnd().length <= 100 && line.offsetHeight > 30)
        .map(line => line.textContent)
      """;

  /** Each line of code is like the next, and axe is slow, so it is shown only the first of them. */
  private static final String SHORTEN_LONG_CODE =
      """
      document.querySelectorAll(':is(.numbered, .added, .removed) .ln:nth-child(n + 9), .fold .ln,'
        + ' .run .ln:nth-child(n + 3)').forEach(line => line.remove())
      """;

  /** These have no prose of their own, so axe is run on lesson 03's alone. */
  private static final String SAME_TEMPLATE_AS_LESSON_03 = "(?!.*lesson03)(play/.*|.*-source.html)";

  private static Chromium browser;

  @BeforeAll
  static void start() {
    browser = new Chromium();
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  /** The workbench and the marking page have tests of their own. */
  static List<String> pages() throws IOException {
    try (Stream<Path> files = Files.walk(SITE)) {
      return files
          .map(file -> SITE.relativize(file).toString())
          .filter(name -> name.endsWith(".html") && !name.matches("(workbench|marking).html"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void pageIsSound(String page) throws IOException {
    browser.screen(1280, 900, false);
    browser.media("screen", "light", false);
    browser.open(SITE.resolve(page));
    browser.run(OPEN_ANSWERS);
    Object wrapped = browser.run(WRAPPED_LINES);
    browser.screen(390, 800, false);
    Object phoneWidth = browser.run("return document.documentElement.scrollWidth");
    browser.screen(1280, 900, false);
    browser.run(SHORTEN_LONG_CODE);
    boolean repeats = page.matches(SAME_TEMPLATE_AS_LESSON_03);
    List<String> light = repeats ? List.of() : browser.axeViolations();
    browser.media("screen", "dark", false);
    List<String> dark =
        repeats ? List.of() : browser.axeViolations("color-contrast", "link-in-text-block");
    List<String> requests = browser.requests();
    List<String> outside = requests.stream().filter(it -> !isInSite(it)).toList();
    List<String> workbench =
        requests.stream().filter(it -> it.contains("/site/workbench")).toList();
    assertAll(
        page,
        () -> assertEquals(List.of(), browser.errors(), "console errors"),
        () -> assertEquals(List.of(), outside, "outside requests"),
        () -> assertEquals(List.of(), workbench, "a reader downloads none of the workbench"),
        () -> assertEquals(List.of(), light, "axe, in light"),
        () -> assertEquals(List.of(), dark, "axe, in dark"),
        () -> assertEquals(390L, phoneWidth, "width on a phone"),
        () -> assertEquals(List.of(), wrapped, "lines of code that wrap on a desktop"));
  }

  private static boolean isInSite(String address) {
    return address.startsWith("file:")
        && Path.of(URI.create(address.replaceFirst("[#?].*", ""))).startsWith(SITE);
  }
}
