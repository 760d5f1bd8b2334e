package arcade.workbench;

import arcade.checks.CheckSuite;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.marking.Coursework;
import arcade.marking.KnownCodeReader;
import arcade.marking.handin.Origin;
import arcade.marking.handin.StartingPoint;
import arcade.marking.handin.TrackOrigins;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.ReportStyle;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.diff.FileDiff;
import arcade.web.export.ModuleBundler;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.translator.CachingTranslator;
import arcade.workbench.marking.MarkingEntry;
import arcade.workbench.marking.PackedReportStyle;
import arcade.workbench.marking.jdk.BrowserMatcher;
import arcade.workbench.marking.jdk.BrowserNormalizer;
import arcade.workbench.marking.jdk.BrowserPattern;
import arcade.workbench.marking.jdk.Sha256Digest;
import arcade.workbench.marking.jdk.SmallStandIns;
import arcade.workbench.marking.jdk.Utf8Decoder;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.SimpleRemapper;

/** The marking worker's script: tools/marking translated, and the track for PackedLessons. */
final class MarkingWorkerFile {
  /** The classes that take the place of others, in this script alone. */
  private static final Map<Class<?>, String> STAND_INS =
      Map.of(
          BrowserPattern.class, "java/util/regex/Pattern",
          BrowserMatcher.class, "java/util/regex/Matcher",
          BrowserNormalizer.class, "java/text/Normalizer",
          BrowserNormalizer.Form.class, "java/text/Normalizer$Form",
          Sha256Digest.class, "java/security/MessageDigest",
          Utf8Decoder.class, "java/nio/charset/impl/UTF8Decoder",
          SmallStandIns.UnneededLock.class, "java/util/concurrent/locks/ReentrantLock",
          SmallStandIns.HexDigits.class, "java/util/HexFormat",
          SmallStandIns.CharsetDefaults.class, "org/apache/commons/io/Charsets",
          PackedReportStyle.class, Type.getInternalName(ReportStyle.class));

  private record PackedTrack(
      List<String> texts, List<PackedProgram> programs, String style, String knownCode) {}

  private record PackedProgram(
      StartingPoint start, List<String> words, String lesson, List<Files> editions, Work work) {}

  /** Most sources are the same in many programs, so each is given by its index in the texts. */
  private record Files(String id, Map<String, Integer> sources) {}

  private record Work(
      String name,
      Integer number,
      String title,
      MarkScheme scheme,
      List<String> checkNames,
      List<Files> solutions) {}

  private final Map<String, Integer> texts = new LinkedHashMap<>();

  private MarkingWorkerFile() {}

  static String of(Track track) throws IOException {
    return of(jsonOf(track));
  }

  static String jsonOf(Track track) throws IOException {
    return new Gson().toJson(new MarkingWorkerFile().pack(track));
  }

  static String of(String trackJson) throws IOException {
    return "%s.serveMarking(%s, JSON.parse(%s));"
        .formatted(
            ModuleBundler.scriptOf("#workbench/marking-worker/marking-worker.js"),
            translatedJava(),
            new Gson().toJson(trackJson));
  }

  private static String translatedJava() throws IOException {
    Map<String, String> names = new HashMap<>();
    STAND_INS.forEach(
        (type, name) -> names.put(Type.getInternalName(type), PageLibrary.teaVmName(name)));
    Map<String, byte[]> replaced = new TreeMap<>();
    names.forEach(
        (own, name) ->
            replaced.put(
                name,
                ClassFiles.write(
                    ClassFiles.read(ClassFiles.ofTools(own)),
                    new SimpleRemapper(Opcodes.ASM9, names))));
    return CachingTranslator.compileWithOwnLibrary(MarkingEntry.class.getName(), replaced).text();
  }

  private PackedTrack pack(Track track) throws IOException {
    TrackOrigins origins = new TrackOrigins(track);
    List<PackedProgram> programs = new ArrayList<>();
    for (StartingPoint start :
        Stream.concat(origins.games().stream(), origins.named("console").stream()).toList()) {
      Program program = origins.programOf(start);
      Program game = program.lesson().game();
      String byFolder = game.label() + start.word().substring(game.word().length());
      programs.add(
          new PackedProgram(
              start,
              Stream.of(start.word(), byFolder).map(it -> it.toLowerCase(Locale.ROOT)).toList(),
              game.word(),
              origins.editionsOf(start).stream().map(this::filesOf).toList(),
              program.equals(game) ? workOf(new Exercises(game.lesson())) : null));
    }
    return new PackedTrack(
        List.copyOf(texts.keySet()),
        programs,
        ReportStyle.text(),
        KnownCodeReader.read(track, track.lessons()).packed());
  }

  private Work workOf(Exercises exercises) {
    CheckSuite checks = CheckSuite.ofAny(exercises);
    Coursework work = Coursework.of(checks);
    return new Work(
        work.name(),
        work.number().isPresent() ? work.number().getAsInt() : null,
        work.title(),
        MarkScheme.of(checks),
        exercises.all().stream().map(Exercise::checkName).toList(),
        work.solutions().stream().map(this::filesOf).toList());
  }

  private Files filesOf(Origin edition) {
    Map<String, Integer> sources = new TreeMap<>();
    edition.sources().forEach((name, text) -> sources.put(name, indexOf(text)));
    return new Files(edition.id(), sources);
  }

  private Files filesOf(List<FileDiff> solution) {
    Map<String, Integer> sources = new TreeMap<>();
    solution.forEach(file -> sources.put(file.name(), indexOf(file.newText())));
    return new Files(null, sources);
  }

  private int indexOf(String text) {
    return texts.computeIfAbsent(text, unused -> texts.size());
  }
}
