package arcade.book.run;

import arcade.book.site.BookException;
import arcade.book.site.Site;
import arcade.desktop.Confinement;
import arcade.desktop.DesktopLines;
import arcade.lines.LineReplay;
import arcade.lines.LineReport;
import arcade.lines.ReportJson;
import arcade.replay.ProgramLoader;
import arcade.runner.Recording;
import arcade.track.compile.Javac;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** Records the lines of small pieces of Java, many at a time, and caches the report of each. */
public final class SnippetRecorder {
  private static final int MOST_LINES = 1000;

  private SnippetRecorder() {}

  /** For each piece, the JSON of its line report. Each must compile, and run to its end. */
  public static Map<String, String> record(Site site, List<String> pieces) throws IOException {
    Map<String, Path> caches = new HashMap<>();
    for (String piece : pieces) {
      Fingerprint all = new Fingerprint().add(new SnippetSource(piece).name(), site.toolsDigest());
      caches.put(piece, site.docs("target/runs/lines" + all.finish()));
    }
    List<SnippetSource> fresh =
        caches.keySet().stream()
            .filter(it -> !Files.exists(caches.get(it)))
            .map(SnippetSource::new)
            .toList();
    if (!fresh.isEmpty()) {
      try (TempFolder scratch = new TempFolder()) {
        Path jar = Files.createTempFile(scratch.folder(), "", ".jar");
        var errors =
            new Javac(List.of()).compile(fresh.stream().map(SnippetSource::file).toList(), jar);
        if (!errors.isEmpty()) {
          throw new BookException("Code to watch does not compile: " + errors.get(0));
        }
        for (SnippetSource source : fresh) {
          site.writeCache(caches.get(source.piece()), reportOf(source, jar));
        }
      }
    }
    Map<String, String> reports = new HashMap<>();
    for (String piece : pieces) {
      reports.put(piece, Files.readString(caches.get(piece)));
    }
    return reports;
  }

  private static String reportOf(SnippetSource source, Path jar) throws IOException {
    Map<String, byte[]> classes = new HashMap<>(Jars.read(jar, source.name() + "/.*\\.class"));
    classes.compute(
        source.startClass().replace('.', '/') + ".class", (name, file) -> withoutLines(file));
    LineReplay replay =
        DesktopLines.of(
            ProgramLoader.confine(classes, new Confinement(jar.getParent(), List.of())),
            new Recording(0, 0, List.of()),
            List.of());
    LineReport report = DesktopLines.report(replay, 0, "");
    replay.close();
    if (!report.ending.isEmpty() || report.lines > MOST_LINES) {
      throw new BookException(
          "Code to watch must end within %d lines, with no crash. %s%n%s"
              .formatted(MOST_LINES, report.ending, source.piece()));
    }
    return ReportJson.of(report);
  }

  /** A class that has no line numbers is stepped over. */
  private static byte[] withoutLines(byte[] file) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(file).accept(writer, ClassReader.SKIP_DEBUG);
    return writer.toByteArray();
  }
}
