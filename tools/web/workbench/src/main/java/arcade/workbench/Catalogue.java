package arcade.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.exercises.Copy;
import arcade.exercises.CopyLimits;
import arcade.exercises.Edition;
import arcade.help.SharedSentence;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Step;
import arcade.track.files.Fingerprint;
import arcade.web.export.Player;
import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A fresh copy of every lesson, step and starter, as catalogue.js reads them. Files that are always
 * wanted together share a pack. So the site holds each once, and a page loads none in vain.
 */
final class Catalogue {
  private static final String ZIP_LIBRARY =
      "/META-INF/resources/webjars/jszip/3.10.1/dist/jszip.min.js";

  /** The files that a new project has. The rest are loaded only for Download. */
  private static final String OPENED = "src/(main|test/java(?!/checks/))/.*";

  private final Workbench workbench;
  private final Map<String, Set<String>> editionIds = new TreeMap<>();
  private final Map<ByteBuffer, Place> places = new HashMap<>();

  private record Place(String pack, int start, int end) {}

  private Catalogue(Workbench workbench) {
    this.workbench = workbench;
  }

  /** The edition is a word that changes whenever the compiler does. */
  static void addTo(Workbench workbench, List<Program> programs, String edition)
      throws IOException {
    Catalogue catalogue = new Catalogue(workbench);
    Map<String, Map<String, byte[]>> copies = new LinkedHashMap<>();
    for (Program program : programs) {
      copies.put(program.word(), Copy.filesOf(program, "my-game", List.of()));
    }
    catalogue.addCopies(copies);
    catalogue.addEarlierEditions(programs);
    catalogue.addIndex(programs, edition);
    catalogue.addZipLibrary();
  }

  private void addCopies(Map<String, Map<String, byte[]>> copies) throws IOException {
    for (List<ByteBuffer> pack : packsFor(copies)) {
      addPack(pack);
    }
    copies.forEach(this::addCopy);
  }

  /** Their sources, for My changes. They are packed last, so as not to split today's packs. */
  private void addEarlierEditions(List<Program> programs) throws IOException {
    Map<String, Map<String, byte[]>> copies = new LinkedHashMap<>();
    for (Program program : programs) {
      Set<String> ids = new LinkedHashSet<>();
      for (Edition edition : Edition.allOf(program)) {
        Map<String, String> sources = edition.sources();
        String id = Edition.idOf(sources);
        if (ids.add(id) && edition.release().isPresent()) {
          Map<String, byte[]> files = new TreeMap<>();
          sources.forEach((name, text) -> files.put("src/main/java/" + name, text.getBytes(UTF_8)));
          copies.put(program.word() + "-" + id, files);
        }
      }
      editionIds.put(program.word(), ids);
    }
    addCopies(copies);
  }

  private void addZipLibrary() throws IOException {
    workbench.add(
        "zip.js",
        "{\nconst exports = {}, module = { exports };\n"
            + Sources.read(Catalogue.class.getResourceAsStream(ZIP_LIBRARY))
            + "\ndocument.currentScript.provides = module.exports;\n}\n");
  }

  /** Of the files that are in no pack yet. */
  private List<List<ByteBuffer>> packsFor(Map<String, Map<String, byte[]>> copies) {
    Map<ByteBuffer, Set<String>> uses = new LinkedHashMap<>();
    copies.forEach(
        (word, files) ->
            files.forEach(
                (path, bytes) ->
                    uses.computeIfAbsent(ByteBuffer.wrap(bytes), unused -> new TreeSet<>())
                        .add(word + (path.matches(OPENED) ? " opened" : " downloaded"))));
    uses.keySet().removeAll(places.keySet());
    Map<Set<String>, List<ByteBuffer>> packs = new HashMap<>();
    uses.forEach((file, use) -> packs.computeIfAbsent(use, unused -> new ArrayList<>()).add(file));
    return List.copyOf(packs.values());
  }

  /** It is named for what it holds, so that no cache can mix two editions. */
  private void addPack(List<ByteBuffer> files) throws IOException {
    Fingerprint fingerprint = new Fingerprint();
    files.forEach(file -> fingerprint.addBytes(file.array()));
    String name = "pack-" + fingerprint.finish().substring(0, 12) + ".js";
    ByteArrayOutputStream pack = new ByteArrayOutputStream();
    for (ByteBuffer file : files) {
      places.put(file, new Place(name, pack.size(), pack.size() + file.limit()));
      pack.write(file.array());
    }
    workbench.add(name, Player.providing(pack.toByteArray()));
  }

  private void addCopy(String word, Map<String, byte[]> files) {
    Map<String, Place> contents = new TreeMap<>();
    files.forEach((path, bytes) -> contents.put(path, places.get(ByteBuffer.wrap(bytes))));
    provide("copy-" + word + ".js", contents);
  }

  private void addIndex(List<Program> programs, String edition) {
    Map<String, Object> index = new TreeMap<>();
    index.put("edition", edition);
    index.put("editionIds", editionIds);
    index.put("origins", programs.stream().map(Catalogue::originOf).toList());
    index.put("largestZip", CopyLimits.LARGEST_ZIP);
    index.put("mostUnpacked", CopyLimits.MOST_UNPACKED);
    index.put("mostSource", CopyLimits.MOST_SOURCE);
    index.put("mostFiles", CopyLimits.MOST_FILES);
    index.put("mostFoldersDeep", CopyLimits.MOST_FOLDERS_DEEP);
    index.put("junk", CopyLimits.JUNK);
    index.put("sentences", SharedSentence.templates());
    provide("catalogue.js", index);
  }

  private static Map<String, Object> originOf(Program program) {
    Lesson lesson = program.lesson();
    String module = lesson.folder().getFileName().toString();
    Map<String, Object> origin = new TreeMap<>();
    origin.put("word", program.word());
    origin.put("label", program.label());
    origin.put(
        "title",
        lesson.title() + program.step().map(Step::number).map(it -> ", step " + it).orElse(""));
    origin.put("module", module);
    String guide = lesson.isConsole() ? "reference-console" : "your-own-game";
    origin.put("chapter", lesson.isStarter() ? guide : module);
    origin.put("lesson", lesson.game().word());
    origin.put("isStep", program.step().isPresent());
    return origin;
  }

  private void provide(String name, Object value) {
    workbench.add(name, "document.currentScript.provides = " + new Gson().toJson(value) + ";\n");
  }
}
