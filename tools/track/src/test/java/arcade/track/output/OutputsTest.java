package arcade.track.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Sources;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
  private static final Output.Kind POEM = poem(false);

  @TempDir Path folder;

  @Test
  void replacesOnlyItsOwnKindOrAnEmptyFile() throws IOException {
    for (String earlier : List.of("poem 1", "")) {
      write(Files.writeString(folder.resolve("a"), earlier), POEM, "poem 2");
      assertEquals(List.of("a=poem 2"), contents());
    }
    Path essay = Files.writeString(folder.resolve("a"), "essay");
    refused("would be lost", () -> write(essay, POEM, "poem 3"));
    assertEquals(List.of("a=essay"), contents());
  }

  @Test
  void fileThatAppearsDuringTheWorkIsNotLost() throws IOException {
    try (Outputs outputs = new Outputs()) {
      Output output = outputs.file(folder.resolve("a"), POEM);
      Files.writeString(output.draft(), "poem");
      Files.writeString(folder.resolve("a"), "essay");
      refused("would be lost", output::commit);
    }
    assertEquals(List.of("a=essay"), contents());
  }

  @Test
  void whatPeopleWriteInIsKeptEveryTime() throws IOException {
    Path file = folder.resolve("a.txt");
    assertEquals(Optional.empty(), write(file, poem(true), "poem 1"));
    assertEquals(Optional.of(folder.resolve("a-earlier-1.txt")), write(file, poem(true), "poem 2"));
    write(file, poem(true), "poem 3");
    assertEquals(
        List.of("a-earlier-1.txt=poem 1", "a-earlier-2.txt=poem 2", "a.txt=poem 3"), contents());
  }

  @Test
  void workThatStopsHalfWayLeavesEverythingAsItWas() throws IOException {
    Files.writeString(folder.resolve("a"), "poem 1");
    try (Outputs outputs = new Outputs()) {
      Files.writeString(outputs.file(folder.resolve("a"), POEM).draft(), "po");
      Files.writeString(outputs.folder(folder.resolve("b/c"), it -> false).draft("d/e"), "po");
    }
    assertEquals(List.of("a=poem 1"), contents());
  }

  @Test
  void inputIsProtectedUnderAnyNameThoughItIsOfTheSameKind() throws IOException {
    Path input = Files.writeString(folder.resolve("a"), "poem 1");
    Path alias = Files.createLink(folder.resolve("b"), input);
    for (Path spared : List.of(input, folder)) {
      Outputs outputs = new Outputs().protect(spared, "the source");
      refused("is the source", () -> outputs.file(alias, POEM));
      refused("is the source", () -> outputs.file(folder.resolve("./a"), POEM));
    }
  }

  @Test
  void folderKeepsItsOtherFilesAndReplacesNoneUnlessItMayReplaceAll() throws IOException {
    Files.writeString(folder.resolve("a"), "poem 1");
    Files.writeString(folder.resolve("b"), "essay");
    try (Outputs outputs = new Outputs()) {
      OutputFolder output = outputs.folder(folder, POEM.recognises());
      Files.writeString(output.draft("a"), "poem 2");
      Path clash = Files.writeString(output.draft("b"), "poem 2");
      refused("would be lost", output::commit);
      assertEquals("poem 1", Files.readString(folder.resolve("a")));
      Files.delete(clash);
      output.commit();
    }
    assertEquals(List.of("a=poem 2", "b=essay"), contents());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
    Path real = folder.resolve("a");
    Path link = Files.createSymbolicLink(folder.resolve("b"), Path.of("a"));
    write(link, POEM, "poem 1");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    write(link, POEM, "poem 2");
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("poem 2", Files.readString(real));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
  }

  private static Output.Kind poem(boolean keepsEarlier) {
    return new Output.Kind(
        "a poem", "my.poem", file -> Files.readString(file).startsWith("poem"), keepsEarlier);
  }

  private static Optional<Path> write(Path file, Output.Kind kind, String text) throws IOException {
    try (Outputs outputs = new Outputs()) {
      Output output = outputs.file(file, kind);
      Files.writeString(output.draft(), text);
      return output.commit();
    }
  }

  private static void refused(String phrase, Executable work) {
    String message = assertThrows(TrackException.class, work).getMessage();
    assertTrue(message.contains(phrase), message);
  }

  private List<String> contents() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(it -> it.getFileName() + "=" + Sources.read(it)).sorted().toList();
    }
  }
}
