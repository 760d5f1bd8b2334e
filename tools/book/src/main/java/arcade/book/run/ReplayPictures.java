package arcade.book.run;

import arcade.book.site.BookException;
import arcade.book.site.PageNames;
import arcade.book.site.Site;
import arcade.headless.Drawing;
import arcade.replay.FrameListener;
import arcade.replay.GifWriter;
import arcade.replay.PngWriter;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.replay.Replay;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.files.Fingerprint;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pictures of one program playing one recording, cached by a digest of all their inputs. */
public final class ReplayPictures {
  private static final Recording IDLE = new Recording(1, 300, List.of());
  private static final Pattern PICTURE = Pattern.compile("(?im)^\\W*#\\s*picture\\s+(\\d{1,7})\\b");
  private static final Pattern CARD =
      Pattern.compile("(?im)^\\W*#\\s*card\\s+(\\d{1,4}),\\s*(\\d{1,4})");
  private static final int WIDEST_CARD = 480;
  private static final int FRAMES_SEARCHED = 1500;
  private static final int DIGITS_OF_DIGEST = 12;

  private final Site site;
  private final Program program;
  private final Optional<Path> file;
  private final Recording recording;
  private final List<String> words;
  private final String digest;

  /** Plays the recording of this name in docs/recordings, or else the program's default one. */
  public ReplayPictures(Site site, Program program, Optional<String> name, List<String> words)
      throws IOException {
    this.site = site;
    this.program = program;
    this.words = words;
    file = name.map(this::named).or(() -> defaultRecording(site, program));
    recording = file.isPresent() ? RecordingFile.read(file.get()).recording() : IDLE;
    digest = digestOfInputs();
  }

  /** A program's default play. */
  public ReplayPictures(Site site, Program program) throws IOException {
    this(site, program, Optional.empty(), List.of());
  }

  /** The step's own recording, or else its lesson's, if either exists. */
  public static Optional<Path> defaultRecording(Site site, Program program) {
    String lesson = "recordings/" + PageNames.chapter(program.lesson());
    return program
        .step()
        .map(step -> site.docs(lesson + "-step" + step.number() + ".keys"))
        .filter(Files::exists)
        .or(() -> Optional.of(site.docs(lesson + ".keys")).filter(Files::exists));
  }

  public Recording recording() {
    return recording;
  }

  /** Changes whenever the program, its assets, the recording or the tools do. */
  public String digest() {
    return digest;
  }

  /** The frame that the recording names as its picture, or else the one with most to see. */
  public int bestFrame() throws IOException {
    Matcher named = PICTURE.matcher(file.map(Sources::read).orElse(""));
    if (named.find()) {
      return Integer.parseInt(named.group(1));
    }
    int last = Math.min(recording.frames(), FRAMES_SEARCHED);
    return Integer.parseInt(Files.readString(cached("best.txt", last, BestFrameFinder::new)));
  }

  /** Where a film of this length ends if it starts at the best frame, or as near as it can. */
  public int endOfFilm(int frames) throws IOException {
    return file.isEmpty() ? bestFrame() : Math.min(bestFrame() + frames - 1, recording.frames());
  }

  /** The square of a picture that a card shows: where the recording puts it, or in the middle. */
  public Rectangle card(BufferedImage picture) {
    int side = Math.min(WIDEST_CARD, Math.min(picture.getWidth(), picture.getHeight()));
    int spareAcross = picture.getWidth() - side;
    int spareDown = picture.getHeight() - side;
    Matcher named = CARD.matcher(file.map(Sources::read).orElse(""));
    if (!named.find()) {
      return new Rectangle(spareAcross / 2, spareDown / 2, side, side);
    }
    int x = Math.min(spareAcross, Integer.parseInt(named.group(1)));
    int y = Math.min(spareDown, Integer.parseInt(named.group(2)));
    return new Rectangle(x, y, side, side);
  }

  /** A PNG file of one frame. */
  public Path still(int frame) throws IOException {
    return cached(frame + ".png", frame, PngWriter::new);
  }

  /** A PNG file of the inspector's card in one frame, after these clicks from the sketch's. */
  public Path inspected(int frame, List<String> clicks) throws IOException {
    String ending = frame + "-" + String.join("-", clicks).replaceAll("[^\\w-]", "") + "-card.png";
    return cached(ending, frame, png -> new InspectorPicture(png, frame, clicks));
  }

  /** A GIF file of these frames. */
  public Path animation(int first, int last) throws IOException {
    if (first < 1 || first >= last) {
      throw new BookException("Frames count from 1, and the first must come before the last.");
    }
    return cached(first + "-" + last + ".gif", last, gif -> new GifWriter(gif, first, last));
  }

  /** Copies one of these files into the site, and returns its address. */
  public String publish(Path picture) throws IOException {
    String name = "pictures/" + picture.getFileName();
    site.write(name, Files.readAllBytes(picture));
    return name;
  }

  /** Shows this many frames of the recording to a watcher. */
  public void play(int frames, FrameListener listener) throws IOException {
    if (frames < 1 || frames > recording.frames()) {
      throw new BookException(
          "There is no frame %s: the recording has %s.".formatted(frames, recording.frames()));
    }
    Recording part = recording.until(frames);
    int played = Replay.run(ProgramLoader.load(program), words, part, listener).frame();
    if (played < frames && file.isPresent()) {
      throw new BookException(
          "There is no frame %s: the game ends at %s.".formatted(frames, played));
    }
  }

  private Path cached(String ending, int frames, Function<Path, FrameListener> writer)
      throws IOException {
    Path folder = Files.createDirectories(site.docs("target/replays"));
    Path picture = folder.resolve(program.word() + "-" + digest + "-" + ending);
    if (!Files.exists(picture)) {
      Path draft = folder.resolve("draft-" + ProcessHandle.current().pid());
      play(frames, writer.apply(draft));
      Files.move(draft, picture, StandardCopyOption.ATOMIC_MOVE);
    }
    return picture;
  }

  private Path named(String name) {
    Path named = site.docs("recordings/" + name.replaceFirst("\\.keys$", "") + ".keys");
    if (!Files.exists(named)) {
      throw new BookException("There is no recording docs/recordings/" + named.getFileName() + ".");
    }
    return named;
  }

  private String digestOfInputs() throws IOException {
    List<Path> inputs = new ArrayList<>(program.sources());
    file.ifPresent(inputs::add);
    words.stream().map(Path::of).filter(Files::isRegularFile).forEach(inputs::add);
    Fingerprint all = new Fingerprint().add(program.className(), words, site.digestOf(program));
    for (Path input : inputs) {
      all.add(input.getFileName()).addBytes(Files.readAllBytes(input));
    }
    return all.finish().substring(0, DIGITS_OF_DIGEST);
  }

  /** Writes the number of the last frame among those that show most different sprites. */
  private static final class BestFrameFinder implements FrameListener {
    private final Path answer;
    private long most;
    private int best = 1;

    BestFrameFinder(Path answer) {
      this.answer = answer;
    }

    @Override
    public void onFrame(Game game, List<Drawing> drawings) {
      long kinds =
          drawings.stream()
              .filter(drawing -> !(drawing instanceof Drawing.Text))
              .map(it -> it instanceof Drawing.Image image ? image.name() : it.getClass().getName())
              .distinct()
              .count();
      if (kinds >= most) {
        most = kinds;
        best = game.frame();
      }
    }

    @Override
    public void close() throws IOException {
      Files.writeString(answer, Integer.toString(best));
    }
  }
}
