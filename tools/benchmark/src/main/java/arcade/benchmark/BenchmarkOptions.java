package arcade.benchmark;

import arcade.track.Lesson;
import arcade.track.Track;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that every command of the benchmark takes. */
public final class BenchmarkOptions {
  private static final String PAGE = "docs/src/asciidoc/performance.adoc";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  private boolean help;

  @Option(
      names = "--lessons",
      split = ",",
      paramLabel = "N",
      description = "Measures these lessons instead, as in 0,5.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--write", description = "Also replaces the table in " + PAGE + ".")
  private boolean write;

  /** The lessons that were asked for, or else all of them. */
  public List<Lesson> lessons() {
    Track track = Track.locate();
    return words.isEmpty() ? track.lessons() : resolve(track, words);
  }

  /** The lessons that were asked for, or else this one. */
  List<Lesson> lessonsOr(Track track, String usual) {
    return resolve(track, words.isEmpty() ? List.of(usual) : words);
  }

  public void show(ResultTable table) throws IOException {
    System.out.print(table.text());
    if (write) {
      table.writeInto(Track.locate().root().resolve(PAGE));
    }
  }

  private static List<Lesson> resolve(Track track, List<String> words) {
    return words.stream().map(word -> track.resolve(word).lesson()).distinct().toList();
  }
}
