package arcade.workbench;

import arcade.track.Program;
import arcade.track.Track;
import arcade.track.files.Fingerprint;
import arcade.web.compiler.CompilerFiles;
import arcade.web.export.Player;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The workbench's files, under their names in the site. */
public final class Workbench {
  private final Map<String, byte[]> files = new TreeMap<>();

  private Workbench() {}

  /** They go beside the book's folders theme and play. */
  public static Map<String, byte[]> filesOf(Track track) throws IOException {
    Workbench workbench = new Workbench();
    PageFiles.ofPage().forEach(workbench::add);
    PageFiles.ofMarkingPage().forEach(workbench::add);
    PageFiles.ofWorkers().forEach(workbench::add);
    workbench.addPacked("marking-worker.js", MarkingWorkerFile.of(track));
    Map<String, byte[]> compiler = CompilerFiles.files();
    compiler.forEach(workbench::add);
    List<Program> programs =
        Stream.concat(track.games().stream(), track.console().stream())
            .flatMap(it -> it.programs().stream())
            .toList();
    Catalogue.addTo(workbench, programs, new Fingerprint().add(compiler.keySet()).finish());
    PrebuiltGames.addTo(workbench, programs);
    Map<String, String> sentences = NameSentences.all();
    workbench.addPacked("names.js", LibraryNames.json(sentences.keySet()));
    workbench.addPacked("name-sentences.js", new Gson().toJson(sentences));
    workbench.add("test-library.js", Player.providing(TestLibrary.file()));
    workbench.add(
        "licences.txt",
        PageFiles.joined("resources", ".licences.txt")
            + ScriptLibraries.licences()
            + CompilerFiles.licences());
    for (String page : List.of("workbench.html", "marking.html")) {
      workbench.files.put(
          page, PageFiles.joined("resources", page).getBytes(StandardCharsets.UTF_8));
    }
    ExerciseFiles.addTo(workbench, track);
    CompilerFiles.source().forEach(workbench::add);
    return workbench.files;
  }

  /** Adds a text that the page reads with providedText. */
  void addPacked(String name, String text) throws IOException {
    add(name, PageFiles.packed(text));
  }

  /** Adds a file to the site's folder workbench. */
  void add(String name, String text) {
    add(name, text.getBytes(StandardCharsets.UTF_8));
  }

  private void add(String name, byte[] file) {
    files.put("workbench/" + name, file);
  }
}
