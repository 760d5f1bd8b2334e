package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The one game or program in a zip, for its student to carry on with. Unlike a game that is marked,
 * it borrows nothing, and a copy's files all stay as they are, even if they do not compile.
 *
 * @param files under their paths in a copy, such as src/test/java/game/BoxTest.java
 * @param claimedOrigin the LESSON word in its POM, which this track may lack
 * @param likeliestOrigin if it claims none, and is like any
 * @param doubts what had to be guessed
 * @param leftOut the zip's other files, apart from junk and compiled classes
 */
public record ProjectFiles(
    Map<String, FileNode> files,
    boolean isConsole,
    Optional<String> claimedOrigin,
    Optional<StartingPoint> likeliestOrigin,
    List<String> doubts,
    List<String> leftOut) {

  /** The contents are those of {@link HandInContents#ofOneZip}. */
  public static ProjectFiles of(HandInContents contents, OriginCatalogue catalogue)
      throws IOException {
    GameCandidate game = ProjectFinder.onlyOneIn(contents.files(), catalogue);
    game.refuseIfTooLarge();
    Map<String, FileNode> files = new TreeMap<>();
    if (game.project().isPresent()) {
      addCopy(game, contents, files);
    } else {
      addLoose(game, contents.files(), files);
    }
    Set<FileNode> used = new HashSet<>(files.values());
    game.parts.values().forEach(it -> used.add(it.node()));
    if (game.isTheTracks()) {
      files.remove("pom.xml"); // It works only inside Java Arcade.
    }
    return new ProjectFiles(
        files,
        game.isConsole,
        game.claimedOrigin(),
        game.claimedOrigin().isPresent() ? Optional.empty() : likeliestOrigin(game, catalogue),
        game.doubts,
        contents.files().stream()
            .filter(it -> !used.contains(it.node()) && !isCompiled(it))
            .map(HandInFile::pathInZip)
            .toList());
  }

  private static Optional<StartingPoint> likeliestOrigin(
      GameCandidate game, OriginCatalogue catalogue) {
    OriginFinder finder = new OriginFinder(catalogue, Optional.empty());
    List<Origin> likely =
        game.isConsole ? finder.ofConsole(game, Optional.empty()) : finder.of(game);
    return likely.stream().findFirst().map(Origin::start);
  }

  private static void addCopy(
      GameCandidate game, HandInContents contents, Map<String, FileNode> files) throws IOException {
    String top = game.project().orElseThrow();
    for (String hidden : List.of(".arcade", ".mvn", ".gitignore")) {
      contents.addHidden(top, hidden);
    }
    for (HandInFile file : contents.files()) {
      boolean isUnusable = isCompiled(file) || file.name().equals("module-info.java");
      if (file.path().startsWith(top) && !(game.isConsole && isUnusable)) {
        files.put(file.path().substring(top.length()), file.node());
      }
    }
  }

  /** The zip may be of main, of java or of game, or of a project from another IDE. */
  private static void addLoose(
      GameCandidate game, List<HandInFile> all, Map<String, FileNode> files) throws IOException {
    for (Map.Entry<String, HandInFile> source : game.parts.entrySet()) {
      FileNode node = source.getValue().node();
      String text = game.files.get(source.getKey()).text();
      boolean isAsItCame = JavaFile.read(node).text().equals(text);
      files.put(
          ProjectFinder.SOURCES + source.getKey(),
          isAsItCame ? node : new MemoryNode(node.name(), text.getBytes(UTF_8)));
    }
    boolean isInMain = game.home.endsWith("/" + game.homeInMain());
    String end = isInMain ? game.homeInMain() : game.isConsole ? "src/" : "game/";
    String top = game.home.replaceFirst("(?<=/)" + end + "$", "");
    String place = isInMain ? "src/main/" : game.isConsole ? "" : "src/main/resources/";
    for (HandInFile part : all) {
      if (part.node().isJava()) {
        addIfTest(part, files);
      } else if (part.path().startsWith(top) && !isCompiled(part)) {
        files.putIfAbsent(place + part.path().substring(top.length()), part.node());
      }
    }
  }

  private static void addIfTest(HandInFile part, Map<String, FileNode> files) throws IOException {
    if (part.node().size() < GameCandidate.MOST_SOURCE) {
      JavaFile file = JavaFile.read(part.node());
      if (file.isTest() && file.packageFolder().matches("(\\w+/)*")) {
        String name = file.packageFolder() + JavaFile.baseName(part.name()) + ".java";
        files.putIfAbsent("src/test/java/" + name, part.node());
      }
    }
  }

  private static boolean isCompiled(HandInFile file) {
    return file.name().endsWith(".class");
  }
}
