package arcade.compiler.build;

import arcade.track.files.Folders;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.teavm.parsing.resource.ResourceProvider;

/** The files on this process's class path. */
final class ClassPath {
  /** It has a javac of its own, which must not be taken for the real one. */
  private static final String FRGAAL = "compiler-17.*";

  /** All jars and folders but frgaal's. */
  List<Path> places() {
    return Jars.onClassPath().stream().filter(it -> !isFrgaal(it)).toList();
  }

  /** The names of the libraries' jars, which have their versions in them. */
  List<String> libraries() {
    return places().stream()
        .filter(it -> !it.getParent().endsWith("target"))
        .map(it -> it.getFileName().toString())
        .sorted()
        .toList();
  }

  /** The files in those whose names match. */
  Map<String, byte[]> files(String names) throws IOException {
    return read(places(), names);
  }

  Map<String, byte[]> filesOfFrgaal(String names) throws IOException {
    return read(Jars.onClassPath().stream().filter(ClassPath::isFrgaal).toList(), names);
  }

  Path javacSource() {
    return places().stream()
        .filter(it -> it.getFileName().toString().matches("nb-javac.*-sources.jar"))
        .findAny()
        .orElseThrow();
  }

  ResourceProvider ofTeaVm() {
    return ResourceProvider.ofClassPath(
        places().stream()
            .map(Path::toFile)
            .filter(it -> it.getName().startsWith("teavm-"))
            .toList());
  }

  private static boolean isFrgaal(Path place) {
    return place.getFileName().toString().matches(FRGAAL);
  }

  private static Map<String, byte[]> read(List<Path> places, String names) throws IOException {
    Predicate<String> wanted = Pattern.compile(names).asMatchPredicate();
    Map<String, byte[]> files = new TreeMap<>();
    for (Path place : places) {
      for (Map.Entry<String, Path> file : Folders.files(place).entrySet()) {
        if (wanted.test(file.getKey())) {
          files.putIfAbsent(file.getKey(), Files.readAllBytes(file.getValue()));
        }
      }
      if (Files.isRegularFile(place)) {
        try (ZipFile jar = new ZipFile(place.toFile())) {
          for (ZipEntry entry : Collections.list(jar.entries())) {
            if (!entry.isDirectory() && wanted.test(entry.getName())) {
              files.putIfAbsent(entry.getName(), jar.getInputStream(entry).readAllBytes());
            }
          }
        }
      }
    }
    return files;
  }
}
