package arcade.desktop;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import arcade.desktop.SavedFiles.Reach;
import arcade.runner.GameContext;
import arcade.runner.Recording;
import arcade.runner.Recording.Saved;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The file system as one game instance sees it: the files as they were when its play began, with
 * its own changes. A change that must not reach the disk goes to a copy in a {@link FileOverlay}.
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

  private static final Set<String> PICTURES =
      Set.of("png", "jpg", "jpeg", "gif", "tif", "tiff", "tga", "bmp");
  private static final Set<String> OTHER_MEDIA =
      Set.of("svg", "wav", "aif", "aiff", "au", "mp3", "ttf", "otf", "vlw");

  /** In a recording, it starts the name of a file in the current folder and not the game's. */
  private static final String HERE = "./";

  /** Null unless the game is confined. */
  final Confinement confinement;

  final Path folder;

  private final SavedFiles saved;
  private final ClassLoader assets;
  private final FileOverlay overlay;
  private final Map<String, Long> checksums = new LinkedHashMap<>();
  private final Map<Path, Optional<byte[]>> recorded = new HashMap<>();

  /** Each file that it has looked for, with its name in a recording. */
  private final Map<String, Path> requested = new LinkedHashMap<>();

  /** The actual path of each file that this game has saved, or has an overlay copy of. */
  private final Map<Path, Path> places = new HashMap<>();

  /** The overlay copies that it may still have open, with their sizes when it last caught up. */
  private final Map<Path, Long> diverted = new HashMap<>();

  /** The files that it has written or deleted, for which no shipped file stands in any longer. */
  private final Set<Path> changed = new HashSet<>();

  private GameContext context;
  private boolean catchingUp;
  private boolean repeating;

  GameFiles(Path folder, ClassLoader assets, SavedFiles saved, Confinement confinement) {
    this.folder = folder.toAbsolutePath().normalize();
    this.assets = assets;
    this.saved = saved;
    this.confinement = confinement;
    overlay = new FileOverlay(saved.reach == Reach.EVERYTHING ? this::close : null);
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
    List<Saved> files = new ArrayList<>();
    long room = Recording.MOST_SAVED_BYTES;
    for (Map.Entry<String, Path> file : requested.entrySet()) {
      Optional<byte[]> bytes = originalOf(file.getValue());
      bytes = bytes == null ? readIfSmall(file.getValue()) : bytes;
      Saved held = bytes == null ? null : new Saved(file.getKey(), bytes.orElse(null));
      if (held != null && held.size() <= room) {
        room -= held.size();
        files.add(held);
      }
    }
    return files;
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
            case READ -> orShipped(plain, file, toRead(file));
            case LIST -> orShipped(plain, file, toList(file));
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
    for (Saved file : context.saved) {
      try {
        Path name = Path.of(file.name());
        Path place = file.name().startsWith(HERE) ? absolute(name) : folder.resolve(name);
        recorded.putIfAbsent(place.normalize(), Optional.ofNullable(file.bytes()));
      } catch (InvalidPathException ofAnotherSystem) {
        continue; // The game cannot ask for it here.
      }
    }
  }

  synchronized void setCatchingUp(boolean now) {
    setMode(now, repeating);
  }

  synchronized void setRepeating(boolean now) {
    setMode(catchingUp, now);
  }

  synchronized void close() {
    setMode(true, true);
    overlay.close();
  }

  /**
   * A writer that was opened while catching up writes to an overlay copy. What it adds in live play
   * is real, so the copy is then saved to the disk.
   */
  private void setMode(boolean nowCatchingUp, boolean nowRepeating) {
    boolean wasLive = isLive();
    catchingUp = nowCatchingUp;
    repeating = nowRepeating;
    if (wasLive == isLive()) {
      return;
    }
    for (Map.Entry<Path, Long> entry : diverted.entrySet()) {
      Path file = entry.getKey();
      long size = places.get(file).toFile().length();
      if (entry.setValue(size) < size && wasLive && Files.isRegularFile(places.get(file))) {
        try {
          saved.keep(file);
          Files.createDirectories(file.getParent());
          Files.write(file, Files.readAllBytes(places.get(file)));
        } catch (IOException e) {
          System.err.println("The game cannot save " + file + ": " + e);
        }
      }
    }
  }

  private boolean isLive() {
    return saved.reach == Reach.EVERYTHING && !catchingUp && !repeating;
  }

  private Path absolute(Path plain) {
    Path here = plain.toAbsolutePath().normalize();
    boolean relativeToGame = confinement != null && !Confinement.isNamedInArgs(context, here);
    return overlay.originalOf(relativeToGame ? folder.resolve(plain).normalize() : here);
  }

  private void noteRequested(Path named, Path file) {
    String extension = extensionOf(file);
    boolean isArg = Confinement.isNamedInArgs(context, file);
    if (!PICTURES.contains(extension) && !OTHER_MEDIA.contains(extension) && !isArg) {
      requested.putIfAbsent(nameOf(named, file), file);
    }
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
      Files.createDirectories(toWrite(file.getParent()));
    }
    Path shipped = shippedFor(name, file);
    Path place = toWrite(file);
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
        || Files.exists(toRead(file))) {
      return null;
    }
    Path own = folder.resolve(within);
    if (!own.equals(file) && confinement == null) {
      noteRequested(own, own);
      if (Files.exists(toRead(own))) {
        return toRead(own);
      }
    }
    Path asset = ShippedFiles.find(assets, within);
    if (asset != null && confinement != null) {
      confinement.check(context, asset, false);
    }
    return asset;
  }

  /** The path at which this game's version of a file is. */
  private Path toRead(Path file) throws IOException {
    if (places.containsKey(file)) {
      return places.get(file);
    } else if (originalOf(file) != null) {
      return copyToOverlay(file);
    }
    return overlay.hasFolder(file) && !Files.exists(file) ? overlay.of(file) : file;
  }

  private Path toList(Path file) throws IOException {
    Set<Path> children = new HashSet<>(places.keySet());
    children.addAll(recorded.keySet());
    children.addAll(saved.originals.keySet());
    children.removeIf(it -> !file.equals(it.getParent()) || it.equals(places.get(it)));
    if (children.isEmpty() && toRead(file).equals(file)) {
      return file;
    }
    String[] names = file.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      children.add(file.resolve(name));
    }
    for (Path child : children) {
      copyToOverlay(child);
    }
    return overlay.of(file);
  }

  private Path toWrite(Path file) throws IOException {
    boolean picture = saved.reach == Reach.PICTURES && PICTURES.contains(extensionOf(file));
    // Processing would put a temporary file beside the folder.
    if (file.equals(folder) || !isLive() && (!picture || catchingUp)) {
      Path place = copyToOverlay(file);
      diverted.putIfAbsent(file, place.toFile().length());
      return place;
    }
    Path before = toRead(file);
    saved.keep(file);
    if (file.getParent() != null && Files.isDirectory(toRead(file.getParent()))) {
      Files.createDirectories(file.getParent());
    }
    if (!picture && !Files.exists(file) && Files.exists(before)) {
      Files.copy(before, file);
    }
    diverted.remove(file);
    places.put(file, file);
    return file;
  }

  /** Copies this game's version of a file to the overlay, unless that has been done. */
  private Path copyToOverlay(Path file) throws IOException {
    Path place = overlay.of(file);
    if (!place.equals(places.get(file))) {
      Optional<byte[]> original = places.containsKey(file) ? null : originalOf(file);
      boolean exists = original == null ? Files.exists(file) : original.isPresent();
      if (exists || file.getParent() != null && Files.isDirectory(toRead(file.getParent()))) {
        Files.createDirectories(place.getParent());
      }
      if (exists && original != null) {
        Files.write(place, original.get());
      } else if (exists && Files.isDirectory(file)) {
        Files.createDirectories(place);
      } else if (exists && Files.isRegularFile(file)) {
        Files.copy(file, place, REPLACE_EXISTING);
      }
      places.put(file, place);
    }
    return place;
  }

  /** Null if the file is still as it was when the play began, and empty if there was none. */
  private Optional<byte[]> originalOf(Path file) {
    return recorded.getOrDefault(file, saved.originals.get(file));
  }

  private String nameOf(Path named, Path file) {
    String name = file.toString();
    if (!named.isAbsolute()) {
      name = HERE.concat(named.normalize().toString());
    } else if (file.startsWith(folder)) {
      name = folder.relativize(file).toString();
    }
    return name.replace(File.separatorChar, '/');
  }

  /** Null for what a recording cannot hold, and empty if there is no such file. */
  private static Optional<byte[]> readIfSmall(Path file) {
    try {
      if (!Files.exists(file)) {
        return Optional.empty();
      }
      boolean small = Files.isRegularFile(file) && Files.size(file) <= Recording.MOST_SAVED_BYTES;
      return small ? Optional.of(Files.readAllBytes(file)) : null;
    } catch (IOException unreadable) {
      return null;
    }
  }

  private static String extensionOf(Path file) {
    String name = file.toString();
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
