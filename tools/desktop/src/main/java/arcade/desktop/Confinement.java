package arcade.desktop;

import arcade.runner.GameContext;
import arcade.runner.fault.GameAbort;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** The places to which somebody else's game is kept, and the news that it has tried to leave. */
public final class Confinement {
  /** A name that starts so is the tool's, even in the game's folder. */
  public static final String RESERVED_PREFIX = ".arcade";

  public final Path folder;
  public final List<Path> assets;

  private final AtomicReference<String> firstStop = new AtomicReference<>();

  /** It may change what is in the folder, and read its assets and what its words name. */
  public Confinement(Path folder, List<Path> assets) {
    this.folder = folder.toAbsolutePath().normalize();
    this.assets = assets;
    // An XML file can name another file, or an address, for its parser to fetch.
    System.setProperty("javax.xml.accessExternalDTD", "");
  }

  /** Ends a life that was about to do this, such as "use java.net.Socket". */
  public GameAbort stop(GameContext context, String deed) {
    return context.forbid(deed, words -> firstStop.compareAndSet(null, words));
  }

  /** What a life was first stopped for since this was last asked, whoever caught the stop. */
  public Optional<String> takeStop() {
    return Optional.ofNullable(firstStop.getAndSet(null));
  }

  /** Stops the game unless it may use the file at this absolute path. */
  void vet(GameContext context, Path file, boolean writing) {
    boolean allowed = within(folder, file).filter(it -> !isTools(it)).isPresent();
    if (!allowed && !writing) {
      allowed =
          assets.stream().anyMatch(place -> within(place, file).isPresent())
              || context.args.stream().anyMatch(word -> names(word, file));
    }
    if (!allowed) {
      throw stop(context, (writing ? "change " : "read ") + file + ", outside its own folder");
    }
  }

  /** Is this the file that a word names, from where the user typed it? */
  static boolean names(String word, Path file) {
    return !word.isBlank()
        && new File(word).isFile()
        && Path.of(word).toAbsolutePath().normalize().equals(file);
  }

  private static boolean isTools(Path way) {
    return way.toString().toLowerCase(Locale.ROOT).startsWith(RESERVED_PREFIX);
  }

  /** The way from a place to a file in it. It follows links, but asks no other computer's disk. */
  private static Optional<Path> within(Path place, Path file) {
    try {
      Path home = place.toFile().getCanonicalFile().toPath();
      if (!file.getRoot().equals(home.getRoot()) && !file.getRoot().equals(place.getRoot())) {
        return Optional.empty();
      }
      Path real = file.toFile().getCanonicalFile().toPath();
      return real.startsWith(home) ? Optional.of(home.relativize(real)) : Optional.empty();
    } catch (IOException noSuchPlace) {
      return Optional.empty();
    }
  }
}
