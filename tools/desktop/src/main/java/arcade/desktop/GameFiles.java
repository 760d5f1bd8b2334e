package arcade.desktop;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import arcade.desktop.SavedFiles.Reach;
import arcade.runner.GameContext;
import arcade.runner.Recording.Saved;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The file system as one game instance sees it: the files as they were when its play began, with
 * its own changes. It applies confinement, and lets shipped files stand in for missing ones.
 */
public final class GameFiles {
  /** What a game is about to do with a path. */
  public enum Use {
    READ,
    LIST,
    WRITE,

    /** To write, in a way that also reveals what was there. */
    CHANGE,

    /** Only to make it absolute. */
    LOCATE
  }

  /** Null unless the game is confined. */
  final Confinement confinement;

  final Path folder;

  private final ClassLoader assets;
  private final FileOverlay overlay;
  private final OriginalFiles originals;
  private final FileRouter router;
  private final Map<String, Long> checksums = new LinkedHashMap<>();

  /** The files that it has written or deleted, for which no shipped file stands in any longer. */
  private final Set<Path> changed = new HashSet<>();

  private GameContext context;

  GameFiles(Path folder, ClassLoader assets, SavedFiles saved, Confinement confinement) {
    this.folder = folder.toAbsolutePath().normalize();
    this.assets = assets;

    this.confinement = confinement;
    overlay = new FileOverlay(saved.reach == Reach.EVERYTHING ? this::close : null);
    originals = new OriginalFiles(this.folder, saved);
    router = new FileRouter(this.folder, saved, originals, overlay);
  }

  /** A checksum of each file as the game first loaded it, by name. A missing file has 0. */
  public synchronized Map<String, Long> checksums() {
    return new LinkedHashMap<>(checksums);
  }

  /** The sketch has loaded these bytes, or null. */
  public synchronized void noteLoaded(String name, byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes == null ? new byte[0] : bytes);
    checksums.putIfAbsent(name, sum.getValue());
  }

  /** The files that it has looked for, as they were when its play began, as many as fit. */
  public synchronized List<Saved> originalFiles() {
    return originals.forRecording();
  }

  /** Stops a confined game unless it may use a name that it has given to its sketch. */
  public synchronized void check(Path name, boolean writing) {
    confinement.check(context, absolute(name), writing);
  }

  /**
   * The path to use in place of one that the game has named. It is the same object if that will do.
   */
  public synchronized Path placeOf(Path named, Use use) {
    if (confinement == null && named.getFileSystem() != folder.getFileSystem()) {
      return named;
    }
    // A game could have a class of its own that implements Path.
    Path plain = Path.of(named.toString());
    Path file = absolute(plain);
    if (confinement != null && use != Use.LOCATE) {
      confinement.check(context, file, use == Use.WRITE || use == Use.CHANGE);
    }
    if (use == Use.READ || use == Use.CHANGE) {
      noteRequested(named, file);
    }
    try {
      Path place =
          switch (use) {
            case READ -> orShipped(plain, file, router.toRead(file));
            case LIST -> orShipped(plain, file, router.toList(file));
            case WRITE, CHANGE -> toWriteOverShipped(plain, file);
            case LOCATE -> file;
          };
      return confinement == null && place.equals(named.toAbsolutePath().normalize())
          ? named
          : place;
    } catch (IOException e) {
      throw new UncheckedIOException("The game cannot use " + named + ": " + e, e);
    }
  }

  synchronized void begin(GameContext gameContext) {
    context = gameContext;
    originals.restore(context.saved, this::absolute);
  }

  synchronized void setCatchingUp(boolean now) {
    router.setCatchingUp(now);
  }

  synchronized void setRepeating(boolean now) {
    router.setRepeating(now);
  }

  synchronized void close() {
    router.close();
  }

  private void noteRequested(Path named, Path file) {
    if (!Confinement.isNamedInArgs(context, file)) {
      originals.noteRequested(named, file);
    }
  }

  private Path absolute(Path plain) {
    Path here = plain.toAbsolutePath().normalize();
    boolean relativeToGame = confinement != null && !Confinement.isNamedInArgs(context, here);
    return overlay.originalOf(relativeToGame ? folder.resolve(plain).normalize() : here);
  }

  /** A file that is missing everywhere keeps the game's name for it, which an exception repeats. */
  private Path orShipped(Path name, Path file, Path place) throws IOException {
    if (name.isAbsolute() || Files.exists(place)) {
      return place;
    }
    Path shipped = shippedFor(name, file);
    return shipped != null ? shipped : Files.notExists(name, NOFOLLOW_LINKS) ? name : place;
  }

  /** A shipped file is changed in a copy, which takes its place from then on. */
  private Path toWriteOverShipped(Path name, Path file) throws IOException {
    Path parent = name.normalize().getParent();
    Path shippedParent = parent == null ? null : shippedFor(parent, file.getParent());
    if (shippedParent != null && Files.isDirectory(shippedParent)) {
      Files.createDirectories(router.toWrite(file.getParent()));
    }
    Path shipped = shippedFor(name, file);
    Path place = router.toWrite(file);
    if (shipped != null && Files.isRegularFile(shipped)) {
      Files.write(place, Files.readAllBytes(shipped));
    }
    changed.add(file);
    return place;
  }

  /**
   * What stands in for a relative name that has no file, or null. As in a page, it is what the
   * sketch has saved in its own folder, or else an asset.
   */
  private Path shippedFor(Path name, Path file) throws IOException {
    Path within = name.normalize();
    if (name.getRoot() != null
        || within.startsWith("..")
        || changed.contains(file)
        || Files.exists(router.toRead(file))) {
      return null;
    }
    Path own = folder.resolve(within);
    if (!own.equals(file) && confinement == null) {
      noteRequested(own, own);
      if (Files.exists(router.toRead(own))) {
        return router.toRead(own);
      }
    }
    Path asset = ShippedFiles.find(assets, within);
    if (asset != null && confinement != null) {
      confinement.check(context, asset, false);
    }
    return asset;
  }
}
