package arcade.desktop;

import arcade.runner.GameContext;
import arcade.runner.Permissions;
import arcade.runner.fault.GameAbort;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** The folders to which somebody else's game is confined, and its first attempt to leave them. */
public final class Confinement {
  public final Path folder;
  public final List<Path> assets;

  private final AtomicReference<String> firstStop = new AtomicReference<>();

  /**
   * The game may change what is in the folder, and read its assets and the files that its args
   * name.
   */
  public Confinement(Path folder, List<Path> assets) {
    this.folder = folder.toAbsolutePath().normalize();
    this.assets = assets;
    // An XML file can name another file, or an address, for its parser to fetch.
    System.setProperty("javax.xml.accessExternalDTD", "");
  }

  /** Ends a game that was about to do this, such as "use java.net.Socket". */
  public GameAbort stop(GameContext context, String action) {
    return context.forbid(action, message -> firstStop.compareAndSet(null, message));
  }

  /**
   * The message of the first stop since this was last called, even if the game caught that stop.
   */
  public Optional<String> takeStop() {
    return Optional.ofNullable(firstStop.getAndSet(null));
  }

  /** Is the file at this absolute path in the game's folder? */
  public boolean holds(Path file) {
    return within(folder, file).filter(it -> !isReserved(it)).isPresent();
  }

  /** Stops the game unless it may use the file at this absolute path. */
  void check(GameContext context, Path file, boolean writing) {
    boolean allowed = holds(file);
    if (!allowed && !writing) {
      allowed =
          assets.stream().anyMatch(place -> within(place, file).isPresent())
              || isNamedInArgs(context, file);
    }
    if (!allowed) {
      throw stop(context, Permissions.outsideFolder((writing ? "change " : "read ") + file));
    }
  }

  /** Does one of the game's args name this file, relative to the folder in which it was typed? */
  static boolean isNamedInArgs(GameContext context, Path file) {
    return context.args.stream()
        .filter(arg -> !arg.isBlank() && new File(arg).isFile())
        .anyMatch(arg -> Path.of(arg).toAbsolutePath().normalize().equals(file));
  }

  private static boolean isReserved(Path relative) {
    return relative.toString().toLowerCase(Locale.ROOT).startsWith(Permissions.RESERVED_PREFIX);
  }

  /**
   * A file's path within a folder, if it is in there. It follows links, but never to a network
   * share.
   */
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
