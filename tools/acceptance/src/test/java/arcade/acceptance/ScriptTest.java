package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Command;
import arcade.acceptance.support.Reference;
import arcade.acceptance.support.Replays;
import arcade.acceptance.support.Scratch;
import arcade.replay.RecordingFile;
import arcade.track.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real arcade script, with the tool already built. */
@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class ScriptTest {
  @TempDir Path folder;

  @Test
  void aPrebuiltTrackWorksInAJapaneseFolderThroughALinkAndIsNotWrittenTo() throws IOException {
    Path track = Scratch.prebuiltTrack(folder.resolve("my games/ゲーム"));
    Path home = Files.createDirectories(folder.resolve("わたし の"));
    Path link = Files.createSymbolicLink(home.resolve("run"), Path.of("../my games/ゲーム/arcade"));
    Reference reference = new Reference("shooter-2");
    Files.move(reference.keysIn(home), home.resolve("記録.keys"));
    Map<Path, Long> before = dates(track);

    for (String locale : List.of("C.UTF-8", "C")) {
      Command.of(link, "replay", 2, "記録.keys", "--trace", "跡 " + locale)
          .in(home)
          .with("LC_ALL", locale)
          .with("XDG_CACHE_HOME", home.resolve(locale))
          .run()
          .succeeded();
      reference.assertAgrees(Files.readString(home.resolve("跡 " + locale)));
    }
    assertEquals(before, dates(track));
  }

  @ParameterizedTest
  @CsvSource({"de, DE", "tr, TR", "ar, EG"})
  void tracesAreTheSameInEveryLocale(String language, String country) throws IOException {
    Path keys = new Reference("shooter-1").keysIn(folder);
    String english = Replays.trace(3, RecordingFile.read(keys).recording());
    Files.writeString(keys, Files.readString(keys).toLowerCase(Locale.ROOT) + "9 CLICK 1 1\n");
    Path trace = folder.resolve("game.trace");
    Command.arcade("replay", 3, keys, "--trace", trace)
        .with("JAVA_TOOL_OPTIONS", "-Duser.language=" + language + " -Duser.country=" + country)
        .run()
        .succeeded();
    assertEquals(english, Files.readString(trace));
  }

  @Test
  void gameWritesNumbersAsAPageDoesOnAGermanComputer() throws IOException {
    Scratch.write(folder.resolve("a.keys"), "seed 1\nframes 1\n");
    Scratch.sketch(
        folder,
        "public void draw() { text(String.format(\"%,.1f|\", 1234.5) + nf(0.5f, 1, 1), 0, 0); }");
    Command.arcade("replay", folder, "a.keys", "--trace", "a.trace")
        .in(folder)
        .with("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE")
        .run()
        .succeeded();
    String trace = Files.readString(folder.resolve("a.trace"));
    assertTrue(trace.contains("1,234.5|0.5"), trace);
  }

  @Test
  void aPictureInTheCurrentFolderDoesNotHideTheLessons() throws IOException {
    Scratch.write(folder.resolve("a.keys"), "seed 1\nframes 1\n");
    Scratch.write(folder.resolve("cannon.png"), "not a picture");
    Command.arcade("replay", 1, "a.keys").in(folder).run().succeeded();
  }

  @Test
  void wordsReachTheSketchAndSystemExitKeepsTheTrace() throws IOException {
    Scratch.write(folder.resolve("a.keys"), "seed 1\nframes 9\n");
    Scratch.sketch(
        folder,
        "public void draw() { if (frameCount == 2) System.exit(0); text(join(args, '|'), 0, 0); }");
    Command.arcade("replay", ".", "a.keys", "--trace", "a.trace", "--", "a b", "--png")
        .in(folder)
        .run()
        .succeeded();
    assertEquals(
        "size 100 100\nframe 1\ntext a b|--png\n", Files.readString(folder.resolve("a.trace")));
  }

  @Test
  void noDisplay() {
    Command.arcade("play", 1).run().failed(2, "no display");
  }

  @Test
  void aJavaHomeWithNoJava() {
    Command.arcade("list").with("JAVA_HOME", folder).run().failed(2, "JAVA_HOME", "Install a JDK");
  }

  @Test
  void noJavaAtAll() throws IOException {
    Path dirname = Path.of(Command.of("sh", "-c", "command -v dirname").run().out().strip());
    Files.createSymbolicLink(folder.resolve("dirname"), dirname);
    Command.arcade("list")
        .with("JAVA_HOME", "")
        .with("PATH", folder)
        .run()
        .failed(2, "Java was not found");
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_392, too old", "11.0.2, too old", "17.0.1, JRE", "21, JRE"})
  void anOldJavaOrAJre(String version, String cause) throws IOException {
    String script = "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n";
    assertTrue(Scratch.write(folder.resolve("bin/java"), script).toFile().setExecutable(true));
    Command list = Command.arcade("list").with("JAVA_HOME", folder);
    list.run().failed(2, cause, "17 or newer");
    Scratch.write(folder.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
    list.run().failed(2, cause, "17 or newer");
  }

  @Test
  void bothScriptsWatchTheModulesThatTheToolIsMadeOf() throws IOException {
    Command.arcade("list").run().succeeded();
    try (ZipFile jar =
        new ZipFile(Scratch.REPOSITORY.resolve("tools/cli/target/arcade.jar").toFile())) {
      List<String> modules =
          jar.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.matches("META-INF/maven/arcade/.*/pom.xml"))
              .map(name -> name.split("/")[3])
              .sorted()
              .toList();
      for (String script : List.of("arcade", "arcade.cmd")) {
        Matcher line =
            Pattern.compile("modules='?([^'\"]+)")
                .matcher(Sources.read(Scratch.REPOSITORY.resolve(script)));
        assertTrue(line.find(), script);
        assertEquals(modules, Stream.of(line.group(1).split(" ")).sorted().toList(), script);
      }
    }
  }

  private static Map<Path, Long> dates(Path track) throws IOException {
    try (Stream<Path> files = Files.walk(track)) {
      return files.collect(Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
    }
  }
}
