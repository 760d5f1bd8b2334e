package arcade.web.export;

import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The sounds that came with the starter, and that a game has no words to ask for. */
public final class UnusedSounds {
  private UnusedSounds() {}

  /** The track's own sounds, each as its name and a checksum. */
  public static Set<String> shipped() throws IOException {
    Set<String> sounds = new TreeSet<>();
    for (Map.Entry<String, Path> file :
        Folders.files(Track.locate().root().resolve("assets")).entrySet()) {
      if (Assets.isSound(file.getKey())) {
        sounds.add(markOf(file.getKey(), Files.readAllBytes(file.getValue())));
      }
    }
    return sounds;
  }

  /** Their names. A sound that somebody has added, changed or moved is never among them. */
  static List<String> among(
      Map<String, byte[]> files, Collection<byte[]> classes, Set<String> shipped) {
    List<String> ours = new ArrayList<>();
    List<byte[]> sources = new ArrayList<>(classes);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (!Assets.isSound(file.getKey())) {
        sources.add(file.getValue());
      } else if (shipped.contains(markOf(file.getKey(), file.getValue()))) {
        ours.add(file.getKey());
      }
    }
    List<String> texts =
        sources.stream()
            .map(it -> new String(it, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT))
            .toList();
    return ours.stream().filter(name -> !canBeNamed(name, texts)).toList();
  }

  private static String markOf(String name, byte[] sound) {
    CRC32 sum = new CRC32();
    sum.update(sound, 0, sound.length);
    return name + " " + sum.getValue();
  }

  /** A name may be put together from its words, or from its folder and what the player types. */
  private static boolean canBeNamed(String name, List<String> texts) {
    String[] words = name.toLowerCase(Locale.ROOT).replaceFirst("\\.wav$", "").split("[/_]");
    Pattern folderAlone = Pattern.compile(Pattern.quote(words[0]) + "[/\\\\](?![a-z]{3})");
    return texts.stream().anyMatch(text -> folderAlone.matcher(text).find())
        || Stream.of(words).allMatch(word -> texts.stream().anyMatch(it -> it.contains(word)));
  }
}
