package arcade.marking.handin;

import arcade.help.SharedSentence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the one game or program in a zip. Its student is there to ask, so two are refused. */
final class ProjectFinder {
  static final String SOURCES = "src/main/java/";

  private ProjectFinder() {}

  static GameCandidate onlyOneIn(List<HandInFile> all, OriginCatalogue catalogue)
      throws IOException {
    boolean hasSketch =
        all.stream()
            .anyMatch(it -> it.name().equals("Sketch.java") && !it.path().contains("/src/test/"));
    List<GameCandidate> found = copiesIn(all, hasSketch);
    if (found.isEmpty()) {
      Optional<StartingPoint> kind = catalogue.named(hasSketch ? "starter" : "console");
      found = GameCandidate.allIn(all, kind).stream().filter(GameCandidate::canStart).toList();
    }
    if (found.isEmpty()) {
      throw new UnusableHandInException(whyNoGame(all));
    } else if (found.size() > 1) {
      throw new UnusableHandInException(
          "The zip has %d %s, in %s and %s. Zip the one that you want."
              .formatted(
                  found.size(),
                  found.get(0).isConsole ? "programs" : "games",
                  placeOf(found.get(0)),
                  placeOf(found.get(1))));
    }
    return found.get(0);
  }

  /** These go by their paths, since a package line or a main may be half written. */
  private static List<GameCandidate> copiesIn(List<HandInFile> all, boolean hasSketch)
      throws IOException {
    List<String> folders =
        all.stream()
            .filter(it -> it.node().isJava() && it.path().contains("/" + SOURCES))
            .map(it -> it.path().substring(0, it.path().indexOf("/" + SOURCES) + 1) + SOURCES)
            .distinct()
            .toList();
    List<GameCandidate> games = new ArrayList<>();
    List<GameCandidate> programs = new ArrayList<>();
    for (String folder : folders) {
      boolean isGame = all.stream().anyMatch(it -> it.path().equals(folder + Origin.SKETCH));
      GameCandidate copy = GameCandidate.ofCopy(folder, !isGame, all);
      boolean looksLikeProgram =
          !hasSketch
              && copy.files.values().stream().noneMatch(JavaFile::isOfAGame)
              && (copy.canStart() || copy.hasPom());
      if (isGame) {
        games.add(copy);
      } else if (looksLikeProgram || copy.claimedOrigin().equals(Optional.of("console"))) {
        programs.add(copy);
      }
    }
    return games.isEmpty() ? programs : games;
  }

  private static String placeOf(GameCandidate game) {
    String folder = game.project().orElse(game.home);
    String inZip = folder.substring(folder.indexOf('/') + 1);
    return inZip.isEmpty() ? "/" : inZip;
  }

  private static String whyNoGame(List<HandInFile> all) {
    Optional<String> sketch = firstWithEnding("pde", all);
    if (sketch.isPresent()) {
      return SharedSentence.PROCESSING_SKETCH.say(sketch.get());
    }
    return "There is no game in the zip: it has no Sketch.java. Nor is it a program with a main. "
        + firstWithEnding("zip", all)
            .map(it -> "Unpack it, and open " + it + ".")
            .orElse("Zip the game's whole folder.");
  }

  private static Optional<String> firstWithEnding(String ending, List<HandInFile> all) {
    return all.stream()
        .map(HandInFile::pathInZip)
        .filter(it -> it.matches("(?is).+\\." + ending))
        .findFirst();
  }
}
