package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.exercises.Edition;
import arcade.track.Lesson;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;

/** Makes a whole game out of what was handed in, and lays it out as a project. */
final class GameAssembler {
  private static final String ASSET =
      "(?is)(?!edition\\.txt|pom\\.xml).+(?<!\\.java)\\.(png|jpe?g|gif|svg|wav|txt|dat|in|[ct]sv|xml|json|vlw|[ot]tf)";
  private static final long MOST_ASSETS = 200_000_000;

  private final GameCandidate version;
  private final List<GameCandidate> others;
  private final Optional<Origin> origin;
  private final Map<String, JavaFile> files;
  private final List<String> borrowed = new ArrayList<>();

  /** A class that the game needs and lacks comes from the student's other folders, or is fresh. */
  GameAssembler(GameCandidate version, List<GameCandidate> others, Optional<Origin> origin) {
    this.version = version;
    this.others = others;
    this.origin = origin;
    files = new TreeMap<>(version.files);
    Map<String, JavaFile> fresh = origin.map(it -> it.files).orElse(Map.of());
    Map<String, JavaFile> available = new TreeMap<>(fresh);
    for (int i = others.size() - 1; i >= 0; i--) {
      if (!others.get(i).isCalledOld()) {
        available.putAll(others.get(i).files);
      }
    }
    for (List<String> needed = needed(available); !needed.isEmpty(); needed = needed(available)) {
      for (String name : needed) {
        files.put(name, available.get(name));
        if (available.get(name) == fresh.get(name)) {
          borrowed.add(name);
        }
      }
    }
  }

  boolean borrows() {
    return !borrowed.isEmpty();
  }

  /** In a temporary folder, which is all that the game may change. */
  OpenGame open(String name, HandInContents contents) throws IOException {
    if (!version.isConsole && !files.containsKey(Origin.SKETCH)) {
      throw new UnusableHandInException("No game was found: there is no Sketch.java.");
    }
    TempFolder scratch = new TempFolder();
    try {
      String project =
          portableName(name.replaceAll("[!/]", "_").replaceFirst("(?s)(?<=^.{50}).*", ""));
      for (Map.Entry<String, JavaFile> file : files.entrySet()) {
        Path place = scratch.place(project + "/src/main/java/" + portableName(file.getKey()));
        Files.writeString(place, file.getValue().text());
      }
      if (!version.editionText.isEmpty()) {
        Files.writeString(scratch.place(project + "/" + Edition.FILE), version.editionText);
      }
      for (Map.Entry<String, FileNode> asset : assetsIn(contents.files()).entrySet()) {
        try (InputStream bytes = asset.getValue().open()) {
          Path place =
              scratch.place(project + "/src/main/resources/" + portableName(asset.getKey()));
          if (!Files.exists(place)) {
            Files.copy(bytes, place);
          }
        }
      }
      return game(scratch.folder().resolve(project), contents, scratch::close);
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  private OpenGame game(Path folder, HandInContents contents, Runnable cleanUp) {
    List<Path> assets = new ArrayList<>(List.of(folder.resolve("src/main/resources")));
    assets.addAll(lessonsAssets());
    String name = folder.getFileName().toString();
    Optional<String> word = origin.map(it -> it.program().lesson().name());
    Lesson lesson = new Lesson(folder, OptionalInt.empty(), name, name, "", assets, word, true);
    return new OpenGame(
        lesson.game(),
        origin.map(Origin::program),
        doubts(contents),
        lowMarkCauses(contents),
        List.copyOf(borrowed),
        cleanUp);
  }

  private List<String> needed(Map<String, JavaFile> available) {
    Set<String> missing = new HashSet<>(Set.of("Sketch"));
    files.values().forEach(file -> missing.addAll(file.mentions()));
    files.values().forEach(file -> file.types().forEach(missing::remove));
    return available.keySet().stream()
        .filter(name -> !files.containsKey(name) && missing.contains(typeIn(name)))
        .toList();
  }

  private List<String> doubts(HandInContents contents) {
    List<String> doubts = new ArrayList<>(version.doubts);
    for (HandInFile last : contents.lastVersions()) {
      if (version.home.startsWith(last.path() + "/")) {
        doubts.add(last.name() + " was used, as it is the last.");
      }
    }
    List<String> conflicting = others.stream().filter(this::conflicts).map(this::placeOf).toList();
    if (!conflicting.isEmpty()) {
      doubts.add(
          "There is more than one version. The one in %s was used, and not %s%s."
              .formatted(
                  placeOf(version),
                  String.join(" or ", conflicting.stream().limit(3).toList()),
                  conflicting.size() > 3 ? " or " + (conflicting.size() - 3) + " more" : ""));
    }
    return doubts;
  }

  private boolean conflicts(GameCandidate other) {
    return other.files.keySet().stream()
        .anyMatch(
            it ->
                files.containsKey(it) && !files.get(it).equalsIgnoringSpaces(other.files.get(it)));
  }

  private List<String> lowMarkCauses(HandInContents contents) {
    List<String> lowMarkCauses = new ArrayList<>();
    contents
        .unopened()
        .forEach(it -> lowMarkCauses.add(it.path() + " was not opened. " + it.why()));
    if (origin.isPresent() && !origin.get().differsFrom(files)) {
      lowMarkCauses.add("The game is the same as a fresh copy. Was the wrong folder handed in?");
    } else if (version.isTheTracks()) {
      lowMarkCauses.add(
          "No copy was found, so the lesson's own folder was used: " + placeOf(version) + ".");
    }
    for (String name : version.files.keySet()) {
      if (files.get(name).text().isBlank()) {
        lowMarkCauses.add(typeIn(name) + ".java is empty. Was it saved before it was handed in?");
      } else if (files.get(name).isNotText()) {
        lowMarkCauses.add(typeIn(name) + ".java was not saved as plain text. Ask for it again.");
      } else if (borrows()
          && !isUsed(name)
          && origin.orElseThrow().differsFrom(Map.of(name, files.get(name)))) {
        lowMarkCauses.add("Nothing uses " + typeIn(name) + ". Is a changed file missing?");
      }
    }
    List<String> lacking =
        borrowed.stream()
            .filter(it -> !Origin.isHelper(it))
            .map(it -> typeIn(it) + ".java")
            .toList();
    if (!lacking.isEmpty() && lacking.size() < unchangedFiles()) {
      lowMarkCauses.add(
          "Most of the game was handed in, but not " + String.join(" or ", lacking) + ".");
    }
    return lowMarkCauses;
  }

  /** Somebody who sent many unchanged files meant to send the whole game. */
  private long unchangedFiles() {
    return version.files.keySet().stream()
        .filter(name -> !Origin.isHelper(name))
        .filter(name -> !origin.orElseThrow().differsFrom(Map.of(name, files.get(name))))
        .count();
  }

  private boolean isUsed(String name) {
    JavaFile file = files.get(name);
    return name.equals(Origin.SKETCH)
        || files.values().stream()
            .anyMatch(it -> it != file && !Collections.disjoint(it.mentions(), file.types()));
  }

  /** The project's own resources, and then whatever else was sent that a game could load. */
  private Map<String, FileNode> assetsIn(List<HandInFile> all) throws UnusableHandInException {
    String resources =
        version.home.replaceFirst("(?<=^|/)" + version.homeInMain() + "$", "resources/");
    Map<String, FileNode> assets = new TreeMap<>();
    for (HandInFile part : all) {
      boolean inResources = !resources.equals(version.home);
      if (part.path().startsWith(resources) && (inResources || part.name().matches(ASSET))) {
        assets.put(part.path().substring(resources.length()), part.node());
      }
    }
    boolean isProject = !resources.equals(version.home) && !assets.isEmpty();
    String top = version.project().orElse(version.home);
    for (HandInFile part : all) {
      // A game also loads from data, or any other folder beside its POM.
      String within = part.path().startsWith(top) ? part.path().substring(top.length()) : "";
      if (within.equals("licences/processing.txt")) {
        continue; // Every copy has it, and no game loads it.
      }
      if (within.matches("(?s)(?!src/).+/.+") && part.name().matches(ASSET)) {
        assets.putIfAbsent(within, part.node());
      }
      if (part.name().matches(ASSET) && !part.path().contains("/src/main/resources/")) {
        boolean mayReplace = !isProject || !isTheLessons(part.name());
        if (mayReplace) {
          assets.putIfAbsent(part.name(), part.node());
        }
        // Canvas and browsers number a name that was used before.
        String plain = part.name().replaceFirst("(-\\d+| \\(\\d+\\))(?=\\.\\w+$)", "");
        if (!isTheLessons(plain)) {
          assets.putIfAbsent(plain, part.node());
        }
      }
    }
    if (assets.values().stream().distinct().mapToLong(FileNode::size).sum() > MOST_ASSETS) {
      throw new UnusableHandInException("The game's pictures and sounds come to over 200 MB.");
    }
    return assets;
  }

  private boolean isTheLessons(String asset) throws UnusableHandInException {
    String name = portableName(asset);
    return lessonsAssets().stream().anyMatch(folder -> Files.exists(folder.resolve(name)));
  }

  private List<Path> lessonsAssets() {
    return origin.map(it -> it.program().lesson().assets()).orElse(List.of());
  }

  /** A version's place, for a message: its project's folder, unless loose sources lie there too. */
  private String placeOf(GameCandidate one) {
    String folder =
        one.project()
            .filter(it -> !it.equals(version.home))
            .filter(it -> others.stream().noneMatch(other -> it.equals(other.home)))
            .orElse(one.home);
    return folder.isEmpty() ? "the loose files" : folder.substring(0, folder.length() - 1);
  }

  private static String typeIn(String name) {
    return FilenameUtils.getBaseName(name);
  }

  /** A Mac allows letters in a name that Windows does not. */
  private static String portableName(String name) throws UnusableHandInException {
    String plain = name.replaceAll("[<>:\"|?*\\\\\\p{Cc}]|[. ](?=/|$)|^$", "_");
    try {
      for (Path part : Path.of(plain)) {
        if (part.toString().getBytes(UTF_8).length > 255) {
          throw new InvalidPathException(plain, "It is too long.");
        }
      }
      return plain;
    } catch (InvalidPathException e) {
      throw new UnusableHandInException("It holds a name that this computer cannot use: " + name);
    }
  }
}
