package arcade.book.site;

import arcade.track.Program;
import arcade.track.Track;
import arcade.track.files.Fingerprint;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jsoup.nodes.Element;

/** One build of the site: what it is made from, where it goes, and the faults found so far. */
public final class Site {
  private final Track track;
  private final Path fragments;
  private final Path folder;
  private final Map<Path, String> digests = new ConcurrentHashMap<>();
  private final Set<String> faults = new LinkedHashSet<>();

  /** Works in a folder such as docs/target: reads its fragments/ and writes its site/. */
  public Site(Track track, Path work) {
    this.track = track;
    this.fragments = work.resolve("fragments");
    this.folder = work.resolve("site");
  }

  public Track track() {
    return track;
  }

  /** The folder that is published. */
  public Path folder() {
    return folder;
  }

  /** A file or folder under docs/. */
  public Path docs(String name) {
    return track.root().resolve("docs").resolve(name);
  }

  /** The AsciiDoc file of a page, which need not exist. */
  public Path adoc(String page) {
    return docs("src/asciidoc/" + page + ".adoc");
  }

  /** What Asciidoctor made of a page. */
  public Element fragment(String page) throws IOException {
    return new Markup(Files.readString(fragments.resolve(page + ".html"))).parse();
  }

  public void write(String name, String text) throws IOException {
    write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public void write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }

  /** Copies a picture such as assets/shooter/alien.png to the same place in the site. */
  public String asset(String name) throws IOException {
    Path file = track.root().resolve(name).normalize();
    if (!file.startsWith(track.root().resolve("assets")) || !Files.isRegularFile(file)) {
      throw new BookException("There is no picture " + name + ". Name a file under assets/.");
    }
    write(name, Files.readAllBytes(file));
    return name;
  }

  /** Notes a fault. The build goes on to find the others, and then fails. */
  public void fault(String where, String message) {
    faults.add(where + ": " + message);
  }

  public List<String> faults() {
    return List.copyOf(faults);
  }

  /** A digest of what a run depends on besides its code: its assets, and the tools. */
  public String digestOf(Program program) throws IOException {
    return digestOf(program.lesson().assets()) + toolsDigest();
  }

  /** A digest of the tools that run code. */
  public String toolsDigest() throws IOException {
    return digestOf(
        Stream.of("runner", "weaver", "desktop", "help")
            .map(module -> track.root().resolve("tools/" + module + "/src/main"))
            .toList());
  }

  private String digestOf(List<Path> folders) throws IOException {
    for (Path input : folders) {
      if (!digests.containsKey(input)) {
        Fingerprint all = new Fingerprint();
        for (Map.Entry<String, Path> file : Folders.files(input).entrySet()) {
          all.add(file.getKey()).addBytes(Files.readAllBytes(file.getValue()));
        }
        digests.put(input, all.finish());
      }
    }
    return folders.stream().map(digests::get).toList().toString();
  }

  /** Writes a cache file, whole or not at all. */
  public void writeCache(Path file, String text) throws IOException {
    Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "draft", "");
    Files.move(Files.writeString(draft, text), file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Removes all that an earlier build wrote. */
  public void empty() throws IOException {
    FileUtils.deleteDirectory(folder.toFile());
  }
}
