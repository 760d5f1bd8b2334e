package arcade.workbench;

import arcade.exercises.Copy;
import arcade.exercises.CopyLimits;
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

  private final Workbench workbench;
  private final Map<String, Map<String, byte[]>> copies = new LinkedHashMap<>();
  private final Map<ByteBuffer, Place> places = new HashMap<>();

  private record Place(String pack, int start, int end) {}

  private Catalogue(Workbench workbench) {
    this.workbench = workbench;
  }

  /** The edition is a word that changes whenever the compiler does. */
  static void addTo(Workbench workbench, List<Program> programs, String edition)
      throws IOException {
    Catalogue catalogue = new Catalogue(workbench);
    for (Program program : programs) {
      catalogue.copies.put(program.word(), Copy.filesOf(program, "my-game", List.of()));
    }
    for (List<ByteBuffer> pack : catalogue.packs()) {
      catalogue.addPack(pack);
    }
    catalogue.copies.forEach(catalogue::addCopy);
    catalogue.addIndex(programs, edition);
    catalogue.addZipLibrary();
  }

  private void addZipLibrary() throws IOException {
    workbench.add(
        "zip.js",
        "{\nconst exports = {}, module = { exports };\n"
            + Sources.read(Catalogue.class.getResourceAsStream(ZIP_LIBRARY))
            + "\ndocument.currentScript.provides = module.exports;\n}\n");
  }

  private List<List<ByteBuffer>> packs() {
    Map<ByteBuffer, Set<String>> uses = new LinkedHashMap<>();
    copies.forEach(
        (word, files) ->
            files.forEach(
                (path, bytes) ->
                    uses.computeIfAbsent(ByteBuffer.wrap(bytes), unused -> new TreeSet<>())
                        .add(word + (path.startsWith("src/main/") ? " opened" : " downloaded"))));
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
    origin.put("chapter", lesson.isStarter() ? "your-own-game" : module);
    origin.put("lesson", lesson.game().word());
    origin.put("isStep", program.step().isPresent());
    return origin;
  }

  private void provide(String name, Object value) {
    workbench.add(name, "document.currentScript.provides = " + new Gson().toJson(value) + ";\n");
  }
}
