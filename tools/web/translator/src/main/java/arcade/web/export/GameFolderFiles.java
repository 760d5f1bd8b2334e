package arcade.web.export;

import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * The files that a game may load from its own folder, beside its POM, where Processing looks first.
 * A page is made to be shared, so it gets only the folder data and what the game has words for.
 */
final class GameFolderFiles {
  private static final int STRING_CONSTANT = 8;

  /** In a string of a class file, this stands where a value is joined in. */
  private static final String JOINED_VALUE = "\1";

  /** The project's own files, and what the tools write. These go in only by their whole names. */
  private static final String TOOLING =
      "(src/(main/java|test)|exercises|own-checks|licences)/.*|src/main/edition.txt|LICENSE"
          + "|README.*|pom.xml|mvnw.*|.*\\.(keys|trace|html|zip|jar|java|class|iml)";

  /** By their names within the game's folder. */
  final Map<String, byte[]> wanted = new TreeMap<>();

  final Map<String, Path> leftOut = new TreeMap<>();

  /** The classes and the text files that are in the page, in lower case. */
  private final List<String> texts = new ArrayList<>();

  GameFolderFiles(Lesson lesson, Collection<byte[]> classes, Collection<byte[]> assets)
      throws IOException {
    classes.forEach(it -> texts.add(lowerCase(it)));
    assets.forEach(this::readIfText);
    for (Path entry : Folders.list(lesson.folder(), "(?!target$).*")) {
      (Files.isDirectory(entry) ? Folders.files(entry).values() : List.of(entry))
          .stream()
              .filter(file -> Files.isRegularFile(file))
              .filter(file -> lesson.assets().stream().noneMatch(file::startsWith))
              .forEach(file -> leftOut.put(Folders.nameWithin(lesson.folder(), file), file));
    }
    leftOut.keySet().removeIf(name -> !name.startsWith("data/") && name.matches(TOOLING));
    for (byte[] type : classes) {
      for (String text : stringsIn(type)) {
        takeIfNamed(lesson, text);
      }
    }
    // A file that is taken may name more, as a list of levels does.
    for (int before = -1; before != leftOut.size(); ) {
      before = leftOut.size();
      for (String name : List.copyOf(leftOut.keySet())) {
        if (name.startsWith("data/") || canBeNamed(name)) {
          take(name, leftOut.get(name));
        }
      }
    }
  }

  /**
   * Takes the file that a string of the game's names in full, and refuses one outside its folder.
   */
  private void takeIfNamed(Lesson lesson, String text) throws IOException {
    String start = text.split(JOINED_VALUE, -1)[0];
    boolean outside = new File(start).isAbsolute() || start.startsWith("../");
    File file = new File(new File(start).isAbsolute() ? null : lesson.folder().toFile(), start);
    if (outside && start.length() > 1 && (file.isFile() || isInFolder(file, text))) {
      throw new TrackException(
          ("The game names %s, which a page cannot reach. Move what it loads from there into"
                  + " src/main/resources, and use the plain name.")
              .formatted(start));
    } else if (!outside && file.isFile()) {
      Path found = file.toPath().normalize();
      if (found.startsWith(lesson.folder())
          && lesson.assets().stream().noneMatch(found::startsWith)) {
        take(Folders.nameWithin(lesson.folder(), found), found);
      }
    }
  }

  /** Is it a folder, or the start of a name in one that is not the root? */
  private static boolean isInFolder(File file, String text) {
    File parent = file.getParentFile();
    return file.isDirectory() && file.getParent() != null
        || text.contains(JOINED_VALUE)
            && parent != null
            && parent.getParent() != null
            && parent.isDirectory();
  }

  /** A name may be put together, so its ending and one of its words are enough. */
  private boolean canBeNamed(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    List<String> words =
        Stream.of((dot < 0 ? name : name.substring(0, dot)).split("[^a-z]+"))
            .filter(word -> !word.isEmpty())
            .toList();
    return (dot < 0 || isSaid(name.substring(dot + 1)))
        && (words.isEmpty() || words.stream().anyMatch(this::isSaid));
  }

  private boolean isSaid(String word) {
    return texts.stream().anyMatch(text -> text.contains(word));
  }

  private void take(String name, Path file) throws IOException {
    leftOut.remove(name);
    wanted.put(name, Files.readAllBytes(file));
    readIfText(wanted.get(name));
  }

  private void readIfText(byte[] file) {
    String text = lowerCase(file);
    if (text.indexOf(0) < 0) {
      texts.add(text);
    }
  }

  private static String lowerCase(byte[] file) {
    return new String(file, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
  }

  private static List<String> stringsIn(byte[] file) {
    ClassReader type = new ClassReader(file);
    char[] buffer = new char[type.getMaxStringLength()];
    List<String> strings = new ArrayList<>();
    for (int item = 1; item < type.getItemCount(); item++) {
      int at = type.getItem(item);
      if (at > 0 && type.readByte(at - 1) == STRING_CONSTANT) {
        strings.add(type.readUTF8(at, buffer));
      }
    }
    return strings;
  }
}
