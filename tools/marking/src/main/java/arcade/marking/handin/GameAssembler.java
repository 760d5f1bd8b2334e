package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a whole game out of what was handed in. */
final class GameAssembler {
  private static final String ASSET =
      "(?is)(?!edition\\.txt|pom\\.xml).+(?<!\\.java)\\.(png|jpe?g|gif|svg|wav|txt|dat|in|[ct]sv|xml|json|vlw|[ot]tf)";
  private static final long MOST_ASSETS = 200_000_000;

  private final GameCandidate version;
  private final List<GameCandidate> others;
  private final Optional<Origin> origin;
  private final OriginFinder origins;
  private final Map<String, JavaFile> files;
  private final List<String> borrowed = new ArrayList<>();

  /** A class that the game needs and lacks comes from the student's other folders, or is fresh. */
  GameAssembler(
      GameCandidate version,
      List<GameCandidate> others,
      Optional<Origin> origin,
      OriginFinder origins) {
    this.origins = origins;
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

  AssembledGame assemble(HandInContents contents) throws IOException {
    if (!version.isConsole && !files.containsKey(Origin.SKETCH)) {
      throw new UnusableHandInException("No game was found: there is no Sketch.java.");
    }
    Map<String, String> sources = new TreeMap<>();
    for (Map.Entry<String, JavaFile> file : files.entrySet()) {
      sources.put(portableName(file.getKey()), file.getValue().text());
    }
    Map<String, FileNode> assets = new TreeMap<>();
    for (Map.Entry<String, FileNode> asset : assetsIn(contents.files()).entrySet()) {
      assets.putIfAbsent(portableName(asset.getKey()), asset.getValue());
    }
    origin
        .map(Origin::assets)
        .orElse(Map.of())
        .forEach((name, bytes) -> assets.putIfAbsent(name, new MemoryNode(name, bytes)));
    return new AssembledGame(
        sources,
        assets,
        version.isConsole,
        origin
            .map(it -> origins.editionsOf(it.start()))
            .map(editions -> Origin.likeliest(editions, version.editionText, files).get(0)),
        version.editionText,
        version.solutionsText,
        version.home,
        doubts(contents),
        lowMarkCauses(contents),
        List.copyOf(borrowed));
  }

  private List<String> needed(Map<String, JavaFile> available) {
    Set<String> missing = new HashSet<>(Set.of("Sketch"));
    files.values().forEach(file -> missing.addAll(file.mentions()));
    if (version.editionText.isEmpty()
        && origin.filter(it -> origins.isAssigned(it.start())).isPresent()) {
      // An assignment's checks may use any class of its starter, so loose files get them all.
      boolean hasMain = version.isConsole && version.canStart();
      origin.get().files.entrySet().stream()
          .filter(file -> !(hasMain && file.getValue().hasMain()))
          .forEach(file -> missing.add(typeIn(file.getKey())));
    }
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
      } else if (!borrowed.isEmpty()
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
        || version.isConsole && file.hasMain()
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
    return origin.filter(it -> it.start().assets().contains(name)).isPresent();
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
    return name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
  }

  /** A Mac allows letters in a name that Windows does not. */
  static String portableName(String name) throws UnusableHandInException {
    String plain = name.replaceAll("[<>:\"|?*\\\\\\p{Cc}]|[. ](?=/|$)|^$", "_");
    if (Stream.of(plain.split("/")).anyMatch(part -> part.getBytes(UTF_8).length > 255)) {
      throw unusableName(name);
    }
    return plain;
  }

  static UnusableHandInException unusableName(String name) {
    return new UnusableHandInException("It holds a name that this computer cannot use: " + name);
  }
}
