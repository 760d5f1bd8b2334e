package arcade.replay;

import arcade.runner.Recording;
import arcade.runner.Recording.Setting;
import arcade.runner.input.Input;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Parses a .keys file. */
final class RecordingReader {
  private static final int MOST_MEGABYTES = 100;
  private static final String SPACES = " \t\f\u000B\uFEFF";

  /** The lines that may stand only once, each with an example. */
  private static final Map<String, String> HEADINGS =
      Map.of(
          "seed", "\"seed 42\"",
          "frames", "\"frames 3000\"",
          "time", "\"time 2030-05-17T14:30:00+02:00\"",
          "screen", "\"screen 1920 1080\"");

  private final Path file;
  private final Set<String> seen = new HashSet<>();
  private final List<Recording.Event> events = new ArrayList<>();
  private final List<String> seal = new ArrayList<>();
  private final Map<Long, String> drew = new TreeMap<>();
  private final FileLines files = new FileLines();
  private long seed;
  private int frames;
  private long startMillis = Setting.USUAL.startMillis();
  private int zoneSeconds = Setting.USUAL.zoneSeconds();
  private int screenWidth = Setting.USUAL.screenWidth();
  private int screenHeight = Setting.USUAL.screenHeight();

  private RecordingReader(Path file) {
    this.file = file;
  }

  static RecordingFile read(Path file) throws IOException {
    if (!Files.exists(file)) {
      throw new RecordingException(
          "There is no recording " + file + ". Check its name, or make one with play --record.");
    }
    if (Files.isDirectory(file)) {
      throw new RecordingException(file + " is a folder. Name a recording, such as game.keys.");
    }
    if (Files.size(file) > MOST_MEGABYTES * 1_000_000L) {
      throw new RecordingException(
          file + " is too big to be a recording: the limit is " + MOST_MEGABYTES + " MB.");
    }
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
      return new RecordingReader(file).read(lines);
    }
  }

  private RecordingFile read(BufferedReader lines) throws IOException {
    int number = 0;
    for (String text = lines.readLine(); text != null; text = lines.readLine()) {
      int line = ++number;
      Supplier<String> where = () -> file + ", line " + line;
      if (text.indexOf('\0') >= 0) {
        throw new RecordingException(
            where.get()
                + ": this is UTF-16 (\"Unicode\") or not text at all. Save the file as UTF-8.");
      }
      // Normalising makes no-break spaces and full-width letters into plain ones.
      String plain = isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC);
      int comment = plain.indexOf('#');
      StringTokenizer parts =
          new StringTokenizer(comment < 0 ? plain : plain.substring(0, comment), SPACES);
      List<String> words = new ArrayList<>();
      while (parts.hasMoreTokens()) {
        words.add(parts.nextToken());
      }
      if (!words.isEmpty() && words.get(0).equalsIgnoreCase("file")) {
        files.take(text, new WordReader(words, where));
      } else if (!words.isEmpty()) {
        readLine(text, new WordReader(words, where));
      }
    }
    for (String needed : List.of("seed", "frames")) {
      if (!seen.contains(needed)) {
        throw new RecordingException(
            file + " has no " + needed + " line. Add one, such as " + HEADINGS.get(needed) + ".");
      }
    }
    Setting setting = new Setting(startMillis, zoneSeconds, screenWidth, screenHeight);
    return new RecordingFile(new Recording(seed, setting, frames, events, files.saved()), seal());
  }

  private static boolean isAscii(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length == text.length();
  }

  private void readLine(String text, WordReader line) throws RecordingException {
    if (HEADINGS.containsKey(line.peek().toLowerCase(Locale.ROOT))) {
      readHeading(line.take(), line);
    } else if (line.take("seal")) {
      while (line.left() > 0) {
        seal.add(line.take());
      }
    } else if (line.take("drew")) {
      drew.put(line.number("the frame", 1, Recording.MOST_FRAMES), line.take());
    } else {
      line.expect(line.left() > 1, InputLines.EXAMPLES);
      int frame = (int) line.number("the frame", 1, Recording.MOST_FRAMES);
      Input input = line.take("line") ? TypedLines.read(text, line) : InputLines.read(line);
      events.add(new Recording.Event(frame, input));
    }
  }

  private void readHeading(String name, WordReader line) throws RecordingException {
    line.expect(line.left() == (name.equals("screen") ? 2 : 1), HEADINGS.get(name));
    if (!seen.add(name)) {
      throw line.error("this is a second \"" + name + "\" line. Keep only one.");
    }
    switch (name) {
      case "seed" -> seed = line.number("the seed", Long.MIN_VALUE, Long.MAX_VALUE);
      case "frames" -> frames = (int) line.number("the number of frames", 1, Recording.MOST_FRAMES);
      case "time" -> readTime(line);
      default -> {
        screenWidth = InputLines.size(line);
        screenHeight = InputLines.size(line);
      }
    }
  }

  private void readTime(WordReader line) throws RecordingException {
    try {
      OffsetDateTime time = OffsetDateTime.parse(line.take());
      line.expect(time.getYear() > 1970 && time.getYear() < 10_000, HEADINGS.get("time"));
      startMillis = time.toInstant().toEpochMilli();
      zoneSeconds = time.getOffset().getTotalSeconds();
    } catch (DateTimeParseException e) {
      throw line.malformed(HEADINGS.get("time"));
    }
  }

  /** The seal's digests count only as far as their lines are complete and consecutive. */
  private RecordingSeal seal() {
    StringBuilder digits = new StringBuilder();
    drew.forEach((frame, more) -> digits.append(2 * (frame - 1) == digits.length() ? more : ""));
    return seal.isEmpty()
        ? RecordingSeal.NONE
        : new RecordingSeal(seal.get(0), seal.subList(1, seal.size()), digits.toString());
  }
}
