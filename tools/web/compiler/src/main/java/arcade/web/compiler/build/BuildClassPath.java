package arcade.web.compiler.build;

import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.parsing.resource.ResourceProvider;

/** The files on this process's class path. */
final class BuildClassPath {
  /** It has a javac of its own, which must not be taken for the real one. */
  private static final String FRGAAL = "compiler-17.*";

  /** All jars and folders but frgaal's. */
  private List<Path> places() {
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

  /** The files whose names match, from all but frgaal's jar. */
  Map<String, byte[]> files(String names) throws IOException {
    return read(places(), names);
  }

  Map<String, byte[]> filesOfFrgaal(String names) throws IOException {
    return read(Jars.onClassPath().stream().filter(BuildClassPath::isFrgaal).toList(), names);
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
    Map<String, byte[]> files = new TreeMap<>();
    for (Path place : places) {
      Jars.read(place, names).forEach(files::putIfAbsent);
    }
    return files;
  }
}
