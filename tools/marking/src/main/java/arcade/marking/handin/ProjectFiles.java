package arcade.marking.handin;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a student needs beside a game's sources, to carry on with it: its assets, tests and build
 * files, and what the workbench wrote about it.
 *
 * @param files under their paths in a copy, such as src/test/java/game/BoxTest.java
 * @param leftOut the other files of the hand-in, apart from sources and classes
 */
public record ProjectFiles(Map<String, FileNode> files, List<String> leftOut) {
  private static final String SOURCES = "src/main/java/";

  public static ProjectFiles of(AssembledGame game, HandInContents contents) throws IOException {
    String top = game.home().replaceFirst("(?<=/)" + SOURCES + "(game/)?$", "");
    Map<String, FileNode> files = new TreeMap<>();
    if (top.equals(game.home())) {
      game.assets().forEach((name, file) -> files.put("src/main/resources/" + name, file));
      addTests(contents.files(), files);
    } else {
      for (String hidden : List.of(".arcade", ".mvn", ".gitignore")) {
        contents.addHidden(top, hidden);
      }
      for (HandInFile file : contents.files()) {
        boolean isSource = file.path().startsWith(top + SOURCES) && file.node().isJava();
        if (file.path().startsWith(top) && !isSource) {
          files.put(file.path().substring(top.length()), file.node());
        }
      }
    }
    Set<FileNode> used = new HashSet<>(files.values());
    return new ProjectFiles(
        files,
        contents.files().stream()
            .filter(it -> !used.contains(it.node()))
            .filter(it -> !it.node().isJava() && !it.name().endsWith(".class"))
            .map(it -> it.path().substring(it.path().indexOf('/') + 1))
            .toList());
  }

  private static void addTests(Collection<HandInFile> all, Map<String, FileNode> files)
      throws IOException {
    for (HandInFile part : all) {
      if (part.node().isJava() && part.node().size() < GameCandidate.MOST_SOURCE) {
        JavaFile file = JavaFile.read(part.node());
        if (file.isTest()) {
          String name = file.packageFolder() + JavaFile.baseName(part.name()) + ".java";
          files.put("src/test/java/" + name, part.node());
        }
      }
    }
  }
}
