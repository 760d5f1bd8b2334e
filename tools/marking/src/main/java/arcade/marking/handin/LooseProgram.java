package arcade.marking.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A source with a main that was named by itself, and the files near it that it names. As with
 * javac, the rest of its folder does not matter, and need not compile.
 */
public final class LooseProgram {
  private static final Pattern PACKAGE_NAME = Pattern.compile("\\b(?:[a-z_]\\w{0,99}\\.){1,20}");
  private static final Pattern FILE_NAME = Pattern.compile("(?<=\")[\\w -]{1,99}\\.\\w{1,4}(?=\")");

  private final Path source;

  /** The folder in which its packages begin. */
  private final Path top;

  private LooseProgram(Path source, JavaFile file) {
    this.source = source;
    Path folder = source.getParent();
    Path packages = Path.of(file.packageFolder());
    int depth =
        !file.packageName().isEmpty() && folder.endsWith(packages) ? packages.getNameCount() : 0;
    for (int i = 0; i < depth; i++) {
      folder = folder.getParent();
    }
    top = folder;
  }

  /** Empty unless this is a Java file with a main that is no sketch's. */
  public static Optional<LooseProgram> at(Path path) throws IOException {
    DiskNode node = new DiskNode(path);
    if (!node.isJava() || !Files.isRegularFile(path) || node.size() > GameCandidate.MOST_SOURCE) {
      return Optional.empty();
    }
    JavaFile file = JavaFile.read(node);
    return file.hasMain() && !file.isOfAGame()
        ? Optional.of(new LooseProgram(node.path(), file))
        : Optional.empty();
  }

  /** The folder of the project whose sources begin here, or else this one. */
  public static Path projectOf(Path sources) {
    for (String usual : List.of("src/main/java", "src")) {
      if (sources.endsWith(usual)) {
        return sources.resolve("../".repeat(Path.of(usual).getNameCount())).normalize();
      }
    }
    return sources;
  }

  /** Where its files lie. */
  public Path folder() {
    return projectOf(top);
  }

  /** The simple name of the class to run. */
  public String className() throws IOException {
    DiskNode node = new DiskNode(source);
    return JavaFile.read(node).properName(JavaFile.baseName(node.name()), Set.of());
  }

  public HandIn asHandIn() throws IOException {
    HandIn handIn = new HandIn(Student.of(className()));
    List<Path> sources = new ArrayList<>(List.of(source));
    Set<String> declared = new LinkedHashSet<>();
    for (int i = 0; i < sources.size(); i++) {
      JavaFile file = JavaFile.read(new DiskNode(sources.get(i)));
      handIn.parts.add(
          new HandInFile(
              file.packageFolder() + sources.get(i).getFileName(), new DiskNode(sources.get(i))));
      declared.addAll(file.types());
      for (Path folder : foldersFor(sources.get(i), file)) {
        file.mentions().stream()
            .filter(name -> !declared.contains(name))
            .map(name -> folder.resolve(name + ".java"))
            .filter(it -> Files.isRegularFile(it) && !sources.contains(it))
            .forEach(sources::add);
      }
      matches(FILE_NAME, file).stream()
          .map(folder()::resolve)
          .filter(it -> Files.isRegularFile(it) && !it.toString().matches(".*\\.(java|zip)"))
          .forEach(it -> handIn.parts.add(new HandInFile("" + it.getFileName(), new DiskNode(it))));
    }
    return handIn;
  }

  /** Its own folder, and those of whatever may be a package's name in its text. */
  private List<Path> foldersFor(Path place, JavaFile file) {
    List<Path> folders = new ArrayList<>(List.of(place.getParent()));
    matches(PACKAGE_NAME, file).forEach(it -> folders.add(top.resolve(it.replace('.', '/'))));
    return folders.stream().filter(Files::isDirectory).toList();
  }

  private static List<String> matches(Pattern pattern, JavaFile file) {
    return pattern.matcher(file.text()).results().map(MatchResult::group).distinct().toList();
  }
}
