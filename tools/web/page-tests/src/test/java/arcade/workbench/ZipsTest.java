package arcade.workbench;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Copy;
import arcade.exercises.CopyLimits;
import arcade.exercises.Edition;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("browser")
class ZipsTest {
  private static final Track TRACK = Track.locate();
  private static final String SKETCH = "src/main/java/game/Sketch.java";
  private static final String ZIP = "new File([bytesOf(arguments[0])], 'my.zip')";

  private static ProjectsPage page;

  @TempDir Path folder;

  @BeforeAll
  static void openBrowser() throws IOException {
    page = new ProjectsPage();
    page.empty();
    page.run("await start('3');");
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @Test
  void lessonOpensWithoutWhatOnlyDownloadNeeds() throws IOException {
    page.empty();
    page.browser.requests();
    page.run("await start('3');");
    long bytes = 0;
    for (String address : page.browser.requests()) {
      bytes += Files.size(Path.of(URI.create(address)));
    }
    assertTrue(bytes < 60_000, bytes + " bytes");
  }

  @Test
  void freshProjectDownloadsAsTheCopyThatTheCommandMakes() throws IOException {
    for (String word : List.of("3", "1.2", "starter", "console")) {
      page.run("project = await projects.create(arguments[0]);", word);
      Map<String, byte[]> copy = Copy.filesOf(TRACK.resolve(word), "my-game", List.of());
      assertSameFiles(copy, filesIn(downloaded()));
    }
  }

  @Test
  @Timeout(120)
  void buttonsSaveZipThatMarkTakesAndPage() throws IOException {
    page.browser
        .driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", folder.toString()));
    page.run("project = await projects.create('3', 'Al: v2?'); type(project, /^/, '// Zoë\\n');");
    page.press("Download");
    page.browser.await("document.querySelector('dialog[open] input')");
    page.browser.find("dialog input").sendKeys("Zoe Li\n");
    page.press("Export");
    String name = "Al-v2 - Zoe Li.zip";
    while (!Folders.files(folder).keySet().containsAll(List.of(name, "Al-v2.html"))) {
      page.run("await new Promise(requestAnimationFrame);");
    }
    assertEquals("<p>Al: v2?", Files.readString(folder.resolve("Al-v2.html")));
    Path zip = folder.resolve(name);
    try (OpenGame game = new HandInOpener(TRACK).open(HandIn.at(zip));
        FileSystem files =
            FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true))) {
      assertEquals("3", game.origin().orElseThrow().word());
      assertEquals(List.of(), game.doubts());
      assertEquals("Zoe Li\n", Files.readString(files.getPath("Al-v2/.arcade/student.txt")));
      assertTrue(game.program().texts().get("game/Game.java").startsWith("// Zoë\n"));
      assertTrue(
          Files.getPosixFilePermissions(files.getPath("Al-v2/mvnw"))
              .contains(PosixFilePermission.OWNER_EXECUTE));
    }
  }

  @Test
  void openedCopyIsNewProjectAndGivesBackAllButJunk() throws IOException {
    Map<String, byte[]> copy = Copy.filesOf(TRACK.resolve("2"), "mine", List.of());
    copy.put("README.md", "Mine\r\n".getBytes(UTF_8));
    copy.put("src/test/java/game/MyTest.java", "class MyTest {}".getBytes(UTF_8));
    copy.put("src/main/resources/café.txt", "\ufeff#\r\n".getBytes(UTF_8)); // A byte-order mark.
    Map<String, byte[]> mac = new TreeMap<>();
    Map<String, byte[]> windows = new TreeMap<>();
    copy.forEach(
        (path, bytes) -> {
          mac.put("work/mine/" + path.replace("é", "e\u0301"), bytes); // An accent by itself.
          windows.put(path.replace('/', '\\'), bytes);
        });
    for (String junk : List.of("__MACOSX/", "work/mine/target/", "work/mine/.git/")) {
      mac.put(junk + SKETCH, new byte[1]);
    }
    for (byte[] zip : List.of(zipOf(mac, UTF_8), zipOf(windows, Charset.forName("IBM437")))) {
      Object before = page.run("return project.id;");
      page.run("await menu.openZip(" + ZIP + ");", base64(zip));
      assertFalse(before.equals(page.run("return project.id;")));
      assertSameFiles(copy, filesIn(downloaded()));
    }
  }

  @Test
  void copyOfTheFirstReleaseKeepsItsOwnChecks() throws IOException {
    byte[] zip =
        Files.readAllBytes(
            TRACK
                .root()
                .resolve(
                    "tools/acceptance/src/test/resources/copies-v1/lesson04-arrow-solved.zip"));
    page.run("await menu.openZip(" + ZIP + ");", base64(zip));
    assertEquals("4", page.run("return project.origin.word;"));
    Map<String, byte[]> back = filesIn(downloaded());
    Map<String, byte[]> old = filesIn(zip, "");
    back.keySet().removeIf(path -> !old.containsKey(path) && path.matches("\\..*|mvnw.*"));
    assertSameFiles(old, back);
  }

  @Test
  void looseSourcesGetTheirLessonAndItsPictures() throws IOException {
    Map<String, byte[]> loose = new TreeMap<>();
    Copy.sourcesOf(TRACK.resolve("3"))
        .forEach((name, text) -> loose.put(name.replace("game/", "sam/"), text.getBytes(UTF_8)));
    page.run("await menu.openZip(" + ZIP + ");", base64(zipOf(loose, UTF_8)));
    Map<String, byte[]> copy = Copy.filesOf(TRACK.resolve("3"), "my-game", List.of());
    copy.remove(Edition.FILE); // Loose sources may be of any edition.
    assertSameFiles(copy, filesIn(downloaded()));
  }

  @Test
  void programFromAnotherIdeDownloadsAsACopyThatOpensAgain() throws IOException {
    String app = "package school; class App { public static void main(String[] args) {} }";
    Map<String, byte[]> ide =
        Map.of(
            "work/src/school/App.java", app.getBytes(UTF_8),
            "work/test/AppTest.java", "package school; import org.junit.*;".getBytes(UTF_8),
            "work/bin/school/App.class", new byte[1],
            "work/scores.txt", "12".getBytes(UTF_8));
    page.run("await menu.openZip(" + ZIP + ");", base64(zipOf(ide, UTF_8)));
    String summary = "return `${project.origin.word} ${[...project.assets.keys()]} ${project.id}`;";
    String opened = page.run(summary).toString();
    assertTrue(opened.startsWith("console scores.txt "), opened);
    byte[] zip = downloaded();
    Map<String, byte[]> copy = filesIn(zip);
    assertEquals(
        List.of("scores.txt", "src/main/java/school/App.java", "src/test/java/school/AppTest.java"),
        copy.keySet().stream().filter(it -> it.matches("s.*\\.(txt|java)|.*\\.class")).toList());
    assertTrue(new String(copy.get("pom.xml"), UTF_8).contains("<main.class>school.App<"));
    page.run("await menu.openZip(" + ZIP + ");", base64(zip));
    assertEquals(opened, page.run(summary));
    assertTrue(page.wordsOf("#banners").contains("the same work"));
  }

  @Test
  void sourcesAreReadAsOnTheDesktop() throws IOException {
    String text = "\ufeff// café\r\nclass A {}\r\n"; // It starts with a byte-order mark.
    for (byte[] bytes :
        List.of(
            text.getBytes(UTF_8),
            text.getBytes(UTF_16LE),
            text.getBytes(UTF_16BE),
            text.substring(1).getBytes(Charset.forName("windows-1252")))) {
      assertEquals(
          Sources.read(new ByteArrayInputStream(bytes)).replace("\r", ""),
          page.run("return sourceText(bytesOf(arguments[0]));", base64(bytes)));
    }
  }

  /** zips.test.js and ProjectFilesTest have the refusals. */
  @Test
  void zipsHaveTheLimitsOfMark() {
    Object limits =
        page.run(
            """
        const { largestZip, mostUnpacked, mostSource, mostFiles, mostFoldersDeep } = projects.catalogue;
        return [largestZip, mostUnpacked, mostSource, mostFiles, mostFoldersDeep];
        """);
    assertEquals(
        List.of(
            CopyLimits.LARGEST_ZIP,
            CopyLimits.MOST_UNPACKED,
            CopyLimits.MOST_SOURCE,
            (long) CopyLimits.MOST_FILES,
            (long) CopyLimits.MOST_FOLDERS_DEEP),
        limits);
  }

  @Test
  void whatIsLeftOutIsNamedAndTheZipKeepsItsTime() throws IOException {
    byte[] text = "package game; class Sketch {}".getBytes(UTF_8);
    byte[] zip = zipOf(Map.of("g/" + SKETCH, text, "old/Ufo.java", text), UTF_8);
    page.run("await menu.openZip(" + ZIP + ");", base64(zip));
    assertTrue(page.wordsOf("#banners").contains("no part of the game: old/Ufo.java."));
    assertEquals(true, page.run("return Date.now() - project.record.changed < 600_000;"));
  }

  @Test
  void badZipIsRefusedInDialog() {
    page.run("await menu.openZip(new File(['Dear teacher'], 'my.zip'));");
    assertTrue(page.wordsOf("dialog[open]").contains("my.zip is not a zip"));
    page.press("Close");
  }

  private static void assertSameFiles(Map<String, byte[]> expected, Map<String, byte[]> found) {
    assertEquals(expected.keySet(), found.keySet());
    expected.forEach((path, bytes) -> assertTrue(Arrays.equals(bytes, found.get(path)), path));
  }

  private static byte[] downloaded() {
    Object zip =
        page.run(
            """
            const { zip } = await zipOfProject(await project.snapshot(), projects.catalogue);
            const bytes = await bytesOfFile(zip);
            return btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
            """);
    return Base64.getDecoder().decode(zip.toString());
  }

  private static Map<String, byte[]> filesIn(byte[] zip) throws IOException {
    Map<String, byte[]> files = filesIn(zip, "^[^/]+/");
    assertNotNull(files.remove(".arcade/project.json"));
    return files;
  }

  private static Map<String, byte[]> filesIn(byte[] zip, String top) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (!entry.isDirectory()) {
          files.put(entry.getName().replaceFirst(top, ""), in.readAllBytes());
        }
      }
    }
    return files;
  }

  private static byte[] zipOf(Map<String, byte[]> files, Charset names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
