package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import arcade.exercises.Edition;
import arcade.help.SharedSentence;
import arcade.track.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One game in a hand-in, or a piece of one: the sources in one folder, and their other packages.
 */
final class GameCandidate {
  static final long MOST_SOURCE = CopyLimits.MOST_SOURCE;
  private static final String NOT_GAMES =
      "(?s).*/(src/test/.*|exercises/[^/]+/starter/.*|steps/Step\\d[^/]*|module-info\\.java)";
  private static final Pattern ORIGIN = Pattern.compile("<arcade\\.origin>\\s*([\\w.-]+)");

  /** The folder of its Sketch.java, or of where that would be, or a console program's top one. */
  final String home;

  final boolean isConsole;

  /** Its sources, under names such as game/Alien.java. */
  final Map<String, JavaFile> files = new TreeMap<>();

  final List<String> doubts = new ArrayList<>();

  /** Where each of those came from. */
  final Map<String, HandInFile> parts = new HashMap<>();

  private String pom = "";

  /** What its {@link Edition#FILE} holds, or "". */
  String editionText = "";

  /** The same for the file beside that, where the workbench lists the solutions that it put in. */
  String solutionsText = "";

  private GameCandidate(String home, boolean isConsole) {
    this.home = home;
    this.isConsole = isConsole;
  }

  /** All the sources in a copy's src/main/java, each where it lies. */
  static GameCandidate ofCopy(String folder, boolean isConsole, List<HandInFile> all)
      throws IOException {
    GameCandidate copy = new GameCandidate(folder + (isConsole ? "" : "game/"), isConsole);
    List<HandInFile> sources =
        all.stream()
            .filter(it -> it.path().startsWith(folder) && it.name().endsWith(".java"))
            .filter(it -> !it.name().equals("module-info.java"))
            .toList();
    refuseOver(MOST_SOURCE, sources);
    for (HandInFile part : sources) {
      copy.add(part.path().substring(folder.length()), part, JavaFile.read(part.node()));
    }
    copy.readProjectFiles(all);
    return copy;
  }

  /** The sources that are not tests, by folder. */
  private static Map<String, Map<HandInFile, JavaFile>> sourcesIn(List<HandInFile> all)
      throws IOException {
    List<HandInFile> sources =
        all.stream().filter(it -> it.node().isJava() && !it.path().matches(NOT_GAMES)).toList();
    refuseOver(10 * MOST_SOURCE, sources);
    Map<String, Map<HandInFile, JavaFile>> folders = new TreeMap<>();
    for (HandInFile part : sources) {
      refuseOver(MOST_SOURCE, List.of(part));
      JavaFile file = JavaFile.read(part.node());
      if (!file.isTest()) {
        folders.computeIfAbsent(part.folder(), unused -> new LinkedHashMap<>()).put(part, file);
      }
    }
    return folders;
  }

  /**
   * The console programs, if one is expected, or else the games. With no expectation, a hand-in is
   * of console programs if nothing in it is a game's and something has a main.
   */
  static List<GameCandidate> allIn(List<HandInFile> all, Optional<StartingPoint> expected)
      throws IOException {
    Map<String, Map<HandInFile, JavaFile>> folders = sourcesIn(all);
    List<JavaFile> files = folders.values().stream().flatMap(it -> it.values().stream()).toList();
    boolean isConsole =
        expected
            .map(StartingPoint::isConsole)
            .orElseGet(
                () ->
                    files.stream().noneMatch(JavaFile::isOfAGame)
                        && files.stream().anyMatch(JavaFile::hasMain));
    List<GameCandidate> programs = isConsole ? programsIn(folders, all) : List.of();
    return programs.isEmpty() ? gamesIn(folders, all) : programs;
  }

  /** Each source stays in its own package. Those whose packages begin in one folder go together. */
  private static List<GameCandidate> programsIn(
      Map<String, Map<HandInFile, JavaFile>> folders, List<HandInFile> all) throws IOException {
    Map<String, GameCandidate> programs = new TreeMap<>();
    folders.forEach(
        (folder, sources) ->
            sources.forEach(
                (part, file) -> {
                  String place =
                      file.packageFolder().matches("(\\w+/)*") ? file.packageFolder() : "";
                  String top = folder.replaceFirst("(?<=^|/)" + place + "$", "");
                  String name = file.properName(JavaFile.baseName(part.name()), namesIn(sources));
                  programs
                      .computeIfAbsent(top, unused -> new GameCandidate(top, true))
                      .add(place + name + ".java", part, file);
                }));
    programs.values().removeIf(it -> it.files.values().stream().anyMatch(JavaFile::isOfAGame));
    for (GameCandidate program : programs.values()) {
      program.readProjectFiles(all);
    }
    return List.copyOf(programs.values());
  }

  private static List<GameCandidate> gamesIn(
      Map<String, Map<HandInFile, JavaFile>> folders, List<HandInFile> all) throws IOException {
    List<GameCandidate> versions = new ArrayList<>();
    for (String home : folders.keySet()) {
      GameCandidate version = new GameCandidate(home, false);
      version.moveToGame(folders.get(home));
      if (folders.get(home).values().stream().anyMatch(JavaFile::isInGame)) {
        version.gather(folders);
        version.readProjectFiles(all);
        versions.add(version);
      }
    }
    if (versions.isEmpty() && !folders.isEmpty()) {
      String found = folders.values().iterator().next().values().iterator().next().packageName();
      throw new UnusableHandInException(
          "No game was found: the Java is in the package " + found + ", not game.");
    }
    return versions;
  }

  /** The folder of its POM, if it is laid out as a project. */
  Optional<String> project() {
    return Optional.of(home.replaceFirst("src/main/" + homeInMain() + "$", ""))
        .filter(it -> !it.equals(home));
  }

  /** Where its home would be in a project's src/main. */
  String homeInMain() {
    return isConsole ? "java/" : "java/game/";
  }

  /** Has it the class at which it starts? */
  boolean canStart() {
    return isConsole
        ? files.values().stream().anyMatch(JavaFile::hasMain)
        : files.containsKey(Origin.SKETCH);
  }

  boolean hasPom() {
    return !pom.isEmpty();
  }

  /** The LESSON word in its POM. */
  Optional<String> claimedOrigin() {
    Matcher origin = ORIGIN.matcher(pom);
    return origin.find() ? Optional.of(origin.group(1)) : Optional.empty();
  }

  /** Is it one of the track's own lessons, which came along with a copy? */
  boolean isTheTracks() {
    return claimedOrigin().isEmpty() && pom.contains("<artifactId>java-arcade</artifactId>");
  }

  boolean isCalledOld() {
    return home.matches("(?is)(.*\\P{L})?(old|older|backup|bak|original)\\P{L}.*");
  }

  void refuseIfTooLarge() throws UnusableHandInException {
    refuseOver(MOST_SOURCE, List.copyOf(parts.values()));
  }

  private void readProjectFiles(List<HandInFile> all) throws IOException {
    pom = textAt(project().orElse(home) + "pom.xml", all);
    String main = home.replaceFirst("(" + homeInMain() + ")?$", "");
    editionText = textAt(main + "edition.txt", all);
    solutionsText = textAt(main + "solutions.log", all);
  }

  private static Set<String> namesIn(Map<HandInFile, JavaFile> sources) {
    return sources.keySet().stream()
        .map(HandInFile::name)
        .map(JavaFile::baseName)
        .collect(Collectors.toSet());
  }

  /** An IDE may have put the whole game into another package, or into none. */
  private void moveToGame(Map<HandInFile, JavaFile> sources) {
    Set<String> packages =
        sources.values().stream().map(JavaFile::packageName).collect(Collectors.toSet());
    if (packages.size() == 1
        && !packages.contains("game")
        && sources.values().stream().anyMatch(it -> it.types().contains("Sketch"))) {
      sources.replaceAll((part, file) -> file.movedToGame());
      doubts.add("The Java was not in the package game, and was put there.");
    }
  }

  private void gather(Map<String, Map<HandInFile, JavaFile>> folders) {
    String root = home.replaceFirst("(?<=^|/)game/$", "");
    folders.forEach(
        (folder, sources) -> {
          Set<String> names = namesIn(sources);
          sources.forEach(
              (part, file) -> {
                String place = file.isInGame() ? "game/" : file.packageFolder();
                boolean belongs =
                    folder.equals(home)
                        || !file.isInGame()
                            && List.of(root + place, home + place.replaceFirst("^game/", ""))
                                .contains(folder);
                if (belongs && place.matches("(\\w+/)+")) {
                  add(
                      place + file.properName(JavaFile.baseName(part.name()), names) + ".java",
                      part,
                      file);
                }
              });
        });
  }

  /** Of two files for one class, the one with the class's name counts, or else the later. */
  private void add(String name, HandInFile part, JavaFile file) {
    HandInFile earlier = parts.get(name);
    boolean wins =
        earlier == null || name.endsWith("/" + part.name()) || !name.endsWith("/" + earlier.name());
    if (earlier != null) {
      boolean same = files.get(name).equalsIgnoringSpaces(file);
      if (!earlier.name().equals(part.name())) {
        doubts.add(
            "%s was left out: it is %s %s."
                .formatted(
                    (wins ? earlier : part).name(),
                    same ? "the same as" : "another version of",
                    (wins ? part : earlier).name()));
      } else if (!same) {
        doubts.add(part.name() + " was handed in twice, and the later one was used.");
      }
    }
    if (wins) {
      parts.put(name, part);
      files.put(name, file);
    }
  }

  private static String textAt(String path, List<HandInFile> all) throws IOException {
    String text = "";
    for (HandInFile part : all) {
      if (part.path().equals(path) && part.node().size() < MOST_SOURCE) {
        text = Sources.read(part.node().open());
      }
    }
    return text;
  }

  private static void refuseOver(long bytes, List<HandInFile> files)
      throws UnusableHandInException {
    if (files.stream().mapToLong(it -> it.node().size()).sum() > bytes) {
      throw new UnusableHandInException(
          SharedSentence.SOURCE_TOO_LARGE.say(CopyLimits.MOST_SOURCE / CopyLimits.MB));
    }
  }
}
