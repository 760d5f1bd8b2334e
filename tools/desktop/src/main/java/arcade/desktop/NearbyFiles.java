package arcade.desktop;

import arcade.help.crashes.CrashExplainer;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the files that a student may have meant by one that is missing. */
final class NearbyFiles {
  private static final int MOST_FILES = 5000;
  private static final int DEEPEST = 6;

  private final List<String> names = new ArrayList<>();
  private final Set<File> seen = new HashSet<>();

  private NearbyFiles() {}

  /** The assets, as the game would name them, and then the rest of its project, from the top. */
  static List<String> of(ClassLoader assets, Path folder) {
    NearbyFiles files = new NearbyFiles();
    List<Path> projects = new ArrayList<>(List.of(folder));
    try {
      for (URL place : Collections.list(assets.getResources(""))) {
        if (place.getProtocol().equals("file")) {
          Path root = Path.of(place.toURI());
          files.add(root.toFile(), "", 0);
          if (root.endsWith("src/main/resources")) {
            projects.add(root.resolve("../../..").normalize());
          }
        }
      }
      for (Path project : projects) {
        if (Files.exists(project.resolve("pom.xml"))) {
          files.add(project.toFile(), CrashExplainer.NOT_AN_ASSET, 0);
        }
      }
      return files.names;
    } catch (IOException | URISyntaxException | SecurityException cannotLookFurther) {
      return files.names;
    }
  }

  private void add(File folder, String prefix, int depth) {
    File[] entries = depth < DEEPEST && seen.add(folder) ? folder.listFiles() : null;
    if (entries == null) {
      return;
    }
    Arrays.sort(entries);
    for (File entry : entries) {
      String name = entry.getName();
      if (names.size() >= MOST_FILES || name.startsWith(".") || name.equals("target")) {
        continue;
      }
      if (entry.isDirectory()) {
        add(entry, prefix + name + "/", depth + 1);
      } else {
        names.add(prefix + name);
      }
    }
  }
}
