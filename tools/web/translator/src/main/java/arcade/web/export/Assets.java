package arcade.web.export;

import arcade.track.Lesson;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A lesson's pictures, sounds and other files.
 *
 * @param files by name, as a page takes them
 * @param unusedSounds the names of those that are left out, since the game cannot ask for them
 */
public record Assets(Map<String, byte[]> files, List<String> unusedSounds) {
  /**
   * The files that these classes may need, by name. As on a class path, the first folder that has a
   * name wins. The name of a file in the game's own folder starts with ./
   *
   * @param notes is told of the files in that folder which are left out
   */
  static Assets of(Lesson lesson, Collection<byte[]> classes, Consumer<String> notes)
      throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path folder : lesson.assets()) {
      for (String name : Folders.files(folder).keySet()) {
        boolean inHiddenFolder = ("/" + name).contains("/.");
        if (!inHiddenFolder) {
          files.putIfAbsent(name, Files.readAllBytes(folder.resolve(name)));
        }
      }
    }
    GameFolderFiles own = new GameFolderFiles(lesson, classes, files.values());
    own.wanted.forEach((name, file) -> files.put("./" + name, file));
    if (!own.leftOut.isEmpty()) {
      notes.accept(
          "Left out, since the game does not name them: %s. Move any that it loads into data."
              .formatted(String.join(", ", own.leftOut.keySet())));
    }
    return needed(files, classes, UnusedSounds.shipped());
  }

  /**
   * The files as a page takes them, without the sounds that are spare.
   *
   * @param shipped as {@link UnusedSounds#shipped} gives them
   */
  public static Assets needed(
      Map<String, byte[]> all, Collection<byte[]> classes, Set<String> shipped) {
    Map<String, byte[]> files = new TreeMap<>(all);
    List<String> unused = UnusedSounds.among(files, classes, shipped);
    unused.forEach(files::remove);
    files.replaceAll((name, bytes) -> isSound(name) ? folded(bytes) : bytes);
    return new Assets(files, unused);
  }

  static boolean isSound(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".wav");
  }

  /**
   * Rearranges a sound so that it zips to less, as packing.js expects. Each 16-bit number becomes
   * its distance from the line through the two before it, and all the low bytes come first.
   */
  private static byte[] folded(byte[] file) {
    ShortBuffer samples = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    byte[] folded = file.clone();
    for (int i = 0, last = 0, earlier = 0; i < samples.limit(); i++) {
      int miss = samples.get(i) - 2 * last + earlier;
      folded[i] = (byte) miss;
      folded[samples.limit() + i] = (byte) (miss - folded[i] >> 8);
      earlier = last;
      last = samples.get(i);
    }
    return folded;
  }
}
