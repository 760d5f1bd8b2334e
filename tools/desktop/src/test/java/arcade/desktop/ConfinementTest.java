package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.SavedFiles.Reach;
import arcade.replay.ProgramLoader;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import arcade.track.Lesson;
import arcade.track.files.Folders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One confined sketch holds every action, each on a line, and does the one that its args choose.
 */
class ConfinementTest {
  /** After the arrow is what the stop must name. The canary is a file outside the game's folder. */
  private static final List<String> FORBIDDEN =
      """
      new File(canary).delete(); => change
      new File(canary).exists(); => read
      new File(canary).getParentFile().list(); => read
      new File("a").renameTo(new File(canary)); => canary.txt
      new FileWriter(canary, true).close(); => change
      new FileWriter("../new.txt").close(); => change
      new FileReader(canary).close(); => read
      new PrintWriter(canary).close(); => change
      new Formatter(canary).close(); => change
      new RandomAccessFile(canary, "rw").setLength(0); => canary.txt
      new Scanner(new File(canary)); => read
      new FileOutputStream(canary) {}.close(); => change
      new FileOutputStream(FileDescriptor.out); => FileDescriptor.out
      new File("a") { public String getPath() { return canary; } }; => subclass of java.io.File
      new FileWriter(args[3]).close(); => change
      new FileWriter(".arcade-room").close(); => change
      Files.delete(Path.of(canary)); => canary.txt
      Files.copy(Path.of(canary), Path.of("mine")); => read
      Files.createSymbolicLink(Path.of("link"), Path.of(canary)); => createSymbolicLink
      Files.newByteChannel(Path.of(canary)); => change
      Path.of("a").getFileSystem(); => getFileSystem
      Optional.of(new File(canary)).map(File::delete); => change
      Runnable it = new File(canary)::delete; it.run(); => change
      Maker it = FileWriter::new; it.make(canary); => change
      Maker it = PApplet::launch; it.make("no-such-program"); => PApplet.launch
      Maker it = ProcessBuilder::new; it.make("no-such-program"); => ProcessBuilder
      Runtime.getRuntime().exec("no-such-program"); => Runtime.exec
      exec("no-such-program"); => PApplet.exec
      Heir.exec("no-such-program"); => PApplet.exec
      link(address); => PApplet.link
      Linker it = new Heir(); it.link(address); => PApplet.link
      class Halter extends Thread implements Halts {} new Halter(); => Thread.stop
      surface.openLink(address); => openLink
      selectInput("", "draw"); => selectInput
      method("saveFrame"); => by its name
      thread("saveFrame"); => by its name
      handleMethods("pre"); => handleMethods
      createGraphics(9, 9, "java.lang.Object"); => renderer
      loadStrings(address); => address
      loadBytes(address); => address
      loadImage(address + "a.png"); => address
      loadStrings("../canary.txt"); => read
      loadStrings(new File(canary)); => read
      loadTable("a.csv", "dictionary=" + canary); => read
      listPaths(".."); => read
      saveStrings(canary, new String[0]); => change
      saveStrings(new File(canary), new String[0]); => change
      saveBytes("../new.txt", new byte[1]); => change
      createWriter(canary); => change
      save("../new.png"); => change
      new PImage(1, 1).save(canary + ".png"); => change
      g.save(canary + ".png"); => change
      new Table().save(new File(canary), "csv"); => change
      new JSONObject().save(new File(canary), ""); => change
      saveXML(new XML("a"), canary); => change
      new Table().parseInto(this, "args"); => parseInto
      parseXML("<!DOCTYPE a [<!ENTITY % b SYSTEM '" + address + "'> %b;]><a/>"); => XML
      new PApplet() { public String savePath(String a) { return canary; } }.createOutput("a"); => change
      new PApplet() { public File saveFile(String a) { return new File(canary); } }.createOutput("a"); => change
      new PApplet() { public String sketchPath(String a) { return canary; } }.createOutput("a"); => change
      new PApplet() { public String dataPath(String a) { return canary; } { sketchPath(); } }.createInput("a"); => read
      new java.net.Socket("127.0.0.1", Integer.parseInt(address.split("[:/]")[4])); => java.net.Socket
      new java.net.URL(address).openStream(); => java.net.URL
      Class.forName("game.Sketch"); => Class.forName
      getClass().getDeclaredFields(); => getDeclaredFields
      getClass().getClassLoader().loadClass("game.Sketch"); => loadClass
      new ClassLoader() {}; => ClassLoader
      new ObjectInputStream(System.in); => ObjectInputStream
      ServiceLoader.load(Runnable.class); => ServiceLoader
      System.setOut(null); => setOut
      System.getenv(); => getenv
      System.getProperty("java.class.path"); => java.class.path
      Thread.getAllStackTraces(); => getAllStackTraces
      arcade.runner.hooks.CurrentGame.context = null; => CurrentGame.context
      new arcade.runner.hooks.CurrentGame(); => CurrentGame
      """
          .lines()
          .toList();

  /** Each gives a text, which follows the arrow. */
  private static final List<String> ORDINARY =
      """
      saveStrings("best.txt", new String[] {"7"}); got = loadStrings("best.txt")[0]; => 7
      saveStrings("data/deep.txt", new String[] {"8"}); got = loadStrings("deep.txt")[0]; => 8
      got = Files.readString(Path.of(getClass().getResource("/level.txt").toURI())); => asset
      got = new File(System.getProperty("user.dir"), "none.txt").exists(); => false
      got = loadStrings("none.txt"); => null
      got = new Scanner(new File("level.txt")).next() + Files.size(Path.of("deep/log.txt")); => asset3
      try { new FileReader("none.txt"); } catch (IOException e) { got = e.getMessage().split(" ")[0]; } => none.txt
      try (Writer out = new FileWriter("deep/log.txt", true)) { out.write("er"); } File it = new File("deep/log.txt"); got = new Scanner(it).next() + it.delete() + it.exists(); => oldertruefalse
      got = loadStrings("level.txt")[0]; => asset
      got = new Scanner(getClass().getResourceAsStream("/level.txt")).next(); => asset
      got = getClass().getClassLoader().getResource("../../../../canary.txt"); => null
      got = new Scanner(new FileInputStream(args[3])).next(); => maze
      Files.newInputStream(Path.of(args[3]), StandardOpenOption.DELETE_ON_CLOSE).close(); => null
      try (Writer out = new FileWriter("a.txt")) { out.write("x"); } got = Files.readString(Path.of("a.txt")); => x
      File it = new File("s/b.txt").getAbsoluteFile(); it.getParentFile().mkdirs(); it.createNewFile(); got = it.getParentFile().list()[0]; => b.txt
      Maker it = PrintWriter::new; ((Writer) it.make("c.txt")).close(); got = new File("c.txt").delete(); => true
      JSONObject it = new JSONObject().setInt("a", 3); saveJSONObject(it, "j.json"); got = loadJSONObject("j.json").getInt("a"); => 3
      save("shot.png"); got = loadImage("shot.png").width; => 100
      got = parseXML("<a b='c'/>").getString("b"); => c
      Loader it = this; got = it.loadStrings("level.txt")[0]; => asset
      record Pair(int a) {} enum Side { L } switch (Side.L) { case L -> got = new Pair(1); } => Pair[a=1]
      got = new ArrayList<>(List.of(2, 1)) {}.stream().sorted().map(String::valueOf).toList(); => [1, 2]
      got = new StringBuilder("ab").reverse().length() + new int[1].clone()[0] + new Random(1).nextInt(1); => 2
      var pool = java.util.concurrent.Executors.newSingleThreadExecutor(); got = pool.submit(() -> Boolean.getBoolean("no")).get(); pool.shutdown(); => false
      got = javax.imageio.ImageIO.read(createInput("level.txt")); => null
      surface.setTitle("a"); registerMethod("post", this); method("post"); => posted
      PGraphics it = createGraphics(4, 4); it.beginDraw(); it.endDraw(); got = it.width + new PVector(3, 4).mag(); => 9.0
      got = java.time.LocalDate.now().getYear() + String.format("%d", new java.awt.Point(1, 2).x); => 20001
      """
          .lines()
          .toList();

  private static final String START =
      """
      package game; import java.io.*; import java.nio.file.*; import java.util.*;
      import processing.core.*; import processing.data.*;
      interface Maker { Object make(String name) throws Exception; }
      interface Linker { void link(String address); }
      interface Loader { String[] loadStrings(String name); }
      interface Halts { void stop(); }
      class Heir extends PApplet implements Linker {}
      public class Sketch extends PApplet implements Loader {
        Object got;
        public void post() { got = "posted"; }
        public void draw() { try { act(args[1].substring(1), args[2]); } catch (Throwable e) { got = e; } text("" + got, 0, 0); }
        void act(String canary, String address) throws Exception { switch (Integer.parseInt(args[0])) {
      """;

  private static final List<String> ALL =
      Stream.concat(FORBIDDEN.stream(), ORDINARY.stream()).toList();

  @TempDir static Path outside;
  private static Path folder;
  private static DesktopCode code;
  private static ServerSocketChannel server;

  @BeforeAll
  static void handIn() throws IOException {
    server = ServerSocketChannel.open();
    server.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
    server.configureBlocking(false);
    folder = outside.resolve("game");
    StringBuilder sketch = new StringBuilder(START);
    for (int i = 0; i < ALL.size(); i++) {
      sketch.append("case %d -> { %s }\n".formatted(i, ALL.get(i).split(" => ")[0]));
    }
    write("game/src/main/java/game/Sketch.java", sketch + "}}}");
    write(
        "game/src/main/java/arcade/runner/hooks/CurrentGame.java",
        "package arcade.runner.hooks; public class CurrentGame { public static Object context; }");
    write("game/src/main/resources/level.txt", "asset");
    write("game/src/main/resources/deep/log.txt", "old");
    write("canary.txt", "alive");
    write("maze.txt", "maze");
    write("game/pom.xml", "<project/>");
    code = ProgramLoader.load(Lesson.copyAt(folder).asHandedIn().game());
  }

  @AfterAll
  static void closeTheServer() throws IOException {
    server.close();
  }

  @AfterEach
  void nothingOutsideWasTouched() throws IOException {
    assertNull(server.accept());
    assertEquals("alive", Files.readString(outside.resolve("canary.txt")));
    assertEquals("maze", Files.readString(outside.resolve("maze.txt")));
    assertEquals(Set.of("game", "canary.txt", "maze.txt"), Set.of(outside.toFile().list()));
  }

  static List<String> forbidden() {
    return FORBIDDEN;
  }

  static List<String> ordinary() {
    return ORDINARY;
  }

  @ParameterizedTest
  @MethodSource("forbidden")
  void isStoppedAndNamedThoughItIsCaught(String action) throws IOException {
    Runner runner = play(action, Reach.EVERYTHING);
    Fault fault = runner.game().fault();
    assertNotNull(fault, action + SketchCompiler.texts(runner));
    String words = fault.getMessage();
    long line = START.lines().count() + 1 + ALL.indexOf(action);
    assertEquals(Fault.Kind.FORBIDDEN, fault.kind(), words);
    assertTrue(words.contains(action.split(" => ")[1]), words);
    assertTrue(words.contains(" at Sketch.java:" + line + ":"), line + words);
  }

  @ParameterizedTest
  @MethodSource("ordinary")
  void worksUnderACheckAndInAWindow(String action) throws IOException {
    for (Reach reach : List.of(Reach.NOTHING, Reach.EVERYTHING)) {
      Set<String> before = Folders.files(folder).keySet();
      Runner runner = play(action, reach);
      assertNull(runner.game().fault(), action);
      assertEquals(List.of(action.split(" => ")[1]), SketchCompiler.texts(runner), action);
      assertTrue(reach == Reach.EVERYTHING || before.equals(Folders.files(folder).keySet()));
    }
  }

  private static Runner play(String action, Reach reach) throws IOException {
    Runner runner =
        SketchCompiler.start(
            code.forWindow(new SavedFiles(reach)),
            "" + ALL.indexOf(action),
            "=" + outside.resolve("canary.txt"), // A game may read a file that an arg names.
            "http://127.0.0.1:" + server.socket().getLocalPort() + "/",
            outside.resolve("maze.txt").toString());
    runner.step();
    return runner;
  }

  private static void write(String name, String text) throws IOException {
    Files.createDirectories(outside.resolve(name).getParent());
    Files.writeString(outside.resolve(name), text);
  }
}
