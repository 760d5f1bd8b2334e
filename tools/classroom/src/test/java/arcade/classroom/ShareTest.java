package arcade.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.acceptance.support.Await;
import arcade.acceptance.support.Command;
import arcade.acceptance.support.Result;
import arcade.acceptance.support.Scratch;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The zip on a read-only share, used by an ordinary account with no network and an empty home. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class ShareTest {
  private static final String OFFLINE =
      System.getProperty("user.name").equals("root")
          ? "unshare --net setpriv --reuid=65534 --regid=65534 --clear-groups"
          : "unshare --net --map-current-user";

  @TempDir static Path folder;
  private static Path track;
  private static Path home;

  @BeforeAll
  static void setUpTheSchool() throws IOException {
    home = Files.createDirectory(folder.resolve("わたし の"));
    track = Packages.unzipInto(folder.resolve("school share/ゲーム"));
    chmod("a+rX", folder);
    chmod("a-w", track);
    chmod("a+w", home);
    Result trial = asStudent("true").run();
    assumeTrue(trial.exit() == 0, "This account cannot make a network namespace: " + trial.err());
  }

  @AfterAll
  static void letItBeDeleted() {
    chmod("u+w", folder);
  }

  @Test
  void studentIsNotRootAndHasNoNetworkAndCannotWriteToTheShare() {
    assertNotEquals("0", asStudent("id", "-u").run().succeeded().out().strip());
    String routes = asStudent("cat", "/proc/net/route").run().succeeded().out();
    assertEquals(List.of(), routes.lines().skip(1).toList());
    assertNotEquals(0, asStudent("touch", track.resolve("mine")).run().exit());
  }

  @Test
  @Tag("window")
  void playsALessonAndACopy() {
    Packages.play(arcade("play", 4));
    quietly(arcade("new", 0, "my turtle"));
    Packages.play(arcade("play", "my turtle"));
  }

  @Test
  void listsComparesAndReplays() throws IOException {
    assertTrue(quietly(arcade("list")).contains("lesson06-space"));
    assertTrue(quietly(arcade("diff", 2, 3)).contains("+class Alien extends Enemy"));
    Path keys = track.resolve("docs/recordings/lesson05-roller.keys");
    arcade("replay", 5, keys, "--trace", "跡.txt").run().succeeded();
    assertTrue(Files.readString(home.resolve("跡.txt")).contains("frame 1000\n"));
  }

  @Test
  void makesChecksAndMarksCopies() throws IOException {
    quietly(arcade("new", 3, "class/花子"));
    asStudent("test", "-w", "class/花子/src/main/java/game/Game.java").run().succeeded();
    Result fresh = arcade("check", "class/花子").run();
    assertEquals(1, fresh.exit());
    assertTrue(fresh.out().contains("Expected 3 bombs"), fresh::toString);

    Program shooter = Track.locate().resolve("3");
    List<Exercise> exercises = new Exercises(shooter.lesson()).all();
    Path solved = home.resolve("class/Ana Li");
    Copy.write(shooter, solved, exercises.stream().map(Exercise::solution).toList());
    chmod("a+rX", solved);
    assertTrue(quietly(arcade("check", solved)).contains("4 of 4"));

    arcade("mark", 3, "class", "--csv", "marks.csv").run().succeeded();
    List<String> rows = Files.readAllLines(home.resolve("marks.csv"));
    assertTrue(rows.get(1).startsWith("Ana Li,4,done,done,done,done,4,,,,4,"), rows.get(1));
    assertTrue(rows.get(2).startsWith("花子,0,\"not done: Expected 3 bombs"), rows.get(2));
    assertFalse(Files.exists(home.resolve(".m2")));
  }

  @Test
  void exportsAPage() throws IOException {
    quietly(arcade("export", 5, "--html", "頁.html"));
    assertTrue(Files.size(home.resolve("頁.html")) <= 1_600_000, "The largest lesson's page");
    assertFalse(Files.exists(home.resolve(".m2")));
  }

  @Test
  void siteOpensTheReadyBuiltBook() throws IOException {
    Path opener = Scratch.write(folder.resolve("bin/xdg-open"), "#!/bin/sh\necho \"$1\" >opened\n");
    chmod("a+rx", opener.getParent());
    Command site = arcade("site", "--open");
    String out = site.with("PATH", opener.getParent() + ":/usr/bin:/bin").run().succeeded().out();

    Path front = track.resolve("site/index.html").toRealPath();
    assertEquals(front, Path.of(URI.create(out.substring(out.indexOf("file:")).strip())));
    Path opened = home.resolve("opened");
    Await.until(() -> opened.toFile().length() > 0, () -> "the browser to be started");
    assertEquals(front + "\n", Sources.read(opened));
  }

  /** What a command printed, which must have had nothing to complain of. */
  private static String quietly(Command command) {
    Result result = command.run().succeeded();
    assertEquals("", result.err());
    return result.out();
  }

  private static Command arcade(Object... words) {
    return asStudent(track.resolve("arcade"), words);
  }

  private static Command asStudent(Object program, Object... words) {
    Stream<Object> start = Stream.of("-c", "exec " + OFFLINE + " \"$@\"", "sh", program);
    return Command.of("sh", Stream.concat(start, Stream.of(words)).toArray())
        .in(home)
        .with("HOME", home)
        .with("XDG_CACHE_HOME", home.resolve(".cache"));
  }

  private static void chmod(String mode, Path place) {
    Command.of("chmod", "-R", mode, place).run().succeeded();
  }
}
