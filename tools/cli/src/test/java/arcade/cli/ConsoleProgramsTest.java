package arcade.cli;

import static arcade.cli.Ran.arcade;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.SampleClasses;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs with a main, under the commands. */
class ConsoleProgramsTest {
  @TempDir Path folder;

  @Test
  void blankProgramAsksAndAnswers() {
    Path copy = folder.resolve("mine");
    arcade("new", "console", copy).succeeded().says("Main.java");
    assertEquals(new Ran(0, "What is your name? Hello, Ana!\n", ""), typing("Ana", "play", copy));
    arcade("check", copy).succeeded().says("It compiles.");
  }

  @Test
  void exitCodeAndOutputAreTheProgramsOwn() throws IOException {
    String body =
        "try { System.out.print(args[0]); System.exit(3); } finally { System.out.print(\"no\"); }";
    assertEquals(new Ran(3, "yes", ""), typing("", "play", main("Main.java", body), "--", "yes"));
  }

  @Test
  void looseFileBringsWhatItUsesAndNothingElse() throws IOException {
    write(
        "src/school/shapes/Box.java", "package school.shapes; public class Box { public int w; }");
    write("src/school/Broken.java", "not Java");
    write(
        "src/school/App.java",
        "package school; class App { public static void main(String[] args) {"
            + " System.out.print(new school.shapes.Box().w); } }");
    assertEquals(new Ran(0, "0", ""), typing("", "play", folder.resolve("src/school/App.java")));
  }

  @Test
  void severalMainsNeedOneCalledMainOrAName() throws IOException {
    main("One.java", "System.out.print(1);");
    Path two = main("Two.java", "System.out.print(new One() == null ? 0 : 2);");
    typing("", "play", folder).failed(2, "More than one class has a main: One, Two.");
    assertEquals("2", typing("", "play", two).out());
    main("Main.java", "System.out.print(3);");
    assertEquals("3", typing("", "play", folder).out());
  }

  @Test
  void crashShowsItsValuesAndReplayPrintsAFramesLines() throws IOException {
    String body =
        """
        String[] names = new String[3];
        int i = new Scanner(System.in).nextInt();
        System.out.print("read");
        i += names[i].length();""";
    Path main = main("Main.java", body);
    String values = "names[i] is null, with i = 2.";
    typing("2\n", "play", main).failed(1, values);
    Path keys = folder.resolve("typed.keys");
    Files.writeString(keys, "seed 363705486\nframes 1\n1 line \"2\" 0\n");
    arcade("replay", main, keys).failed(1, values);
    Ran first = arcade("replay", main, keys, "--lines", 0).succeeded();
    assertTrue(first.out().matches("(?s)Main.java:3 .* names = String.3.\\RMain.java:4  i = 2\\R"));
    Ran second = arcade("replay", main, keys, "--lines", 1).failed(1, values);
    assertTrue(second.out().matches("Main.java:5\\RMain.java:6 .*\\R"), second.out());
    arcade("replay", main, keys, "--lines", 2).failed(2, "no frame 2");
  }

  @Test
  void mistakesHaveTheirLineAndHelp() throws IOException {
    Ran crash = typing("", "play", main("Main.java", "int[] few = {1, 2};\nfew[2] = 0;"));
    crash.failed(1, "The program crashed: java.lang.Array", "Help: 2 slots", "(Main.java:4)");
    assertFalse(crash.err().contains("picocli"), crash.err());
    Ran error = typing("", "play", main("Main.java", "int x = 1")).failed(1, "Help:");
    assertTrue(error.err().startsWith("Main.java:3: error"), error.err());
    write("Main.java", "class Main { void main(String[] args) {} }");
    typing("", "play", folder).failed(1, "no class has a main method", "public static void main");
  }

  @Test
  void printingOrReadingWithoutEndIsStopped() throws IOException {
    Path prints = main("Main.java", "while (true) System.out.println(\"x\".repeat(999));");
    typing("", "play", prints).failed(1, "stopped at Main.java:3: it printed over 10 MB", "Help:");
    Path reads = main("Main.java", "while (System.in.read() != 'q') {}");
    typing("a\n", "play", reads)
        .failed(1, "Main.java:3: it kept reading after the input had ended");
    typing("\n".repeat(1_000_001), "play", reads).failed(1, "it read over 1,000,000 lines");
  }

  @Test
  void filesAreThoseOfItsOwnFolderAndNoOthers() throws IOException {
    write("work/in.txt", "41");
    Path program =
        main(
            "work/Main.java",
            "try (PrintWriter out = new PrintWriter(args[0] + \".txt\")) {"
                + " out.print(new Scanner(new File(\"in.txt\")).nextInt() + 1); }");
    typing("", "play", program, "--", "out").succeeded();
    assertEquals("42", Files.readString(folder.resolve("work/out.txt")));
    typing("", "play", program, "--", "../out").failed(1, "it may not change", "outside its own");
    assertFalse(Files.exists(folder.resolve("out.txt")));
  }

  @Test
  void recordingOfTypedLinesIsReplayed() throws IOException {
    Path program =
        main(
            "Main.java",
            "Scanner in = new Scanner(System.in); while (in.hasNextLine())"
                + " System.out.println(in.nextLine() + System.nanoTime() / 1000000);");
    String lines = "seed 1\nframes 2\n1 line \"a # \\\"b\" 1500\n2 line \"\"\n";
    Ran cut = typing("", "replay", program, write("a.keys", lines));
    assertEquals("a # \"b1500\n1500\n", cut.failed(0, "the program waits at Main.java:3").out());
    assertEquals("", typing("", "replay", program, write("a.keys", lines + "3 line end")).err());
    typing("", "replay", program, write("a.keys", lines + "3 line Ana")).failed(2, "line 5");
  }

  @Test
  void teachersCheckTypesAndReads() throws IOException {
    SampleClasses.adders(folder.resolve("class"));
    write("checks/AddsCheck.java", SampleClasses.ADDS_CHECK);
    Path marks = folder.resolve("marks.csv");
    Path checks = folder.resolve("checks");
    arcade("mark", "console", folder.resolve("class"), "--checks", checks, "--csv", marks)
        .succeeded()
        .says("Ana: 1 of 1", "Bo: 1 of 1", "Cy: 0 of 1", "Di: 0 of 1", "Ed: 0 of 1");
    String rows = Files.readString(marks);
    Stream.of("but it printed \"\"12\"\"", "waited for more at Main.java:4", "may not change")
        .forEach(reason -> assertTrue(rows.contains(reason), rows));
  }

  /** A class whose main has this body, from line 3. */
  private Path main(String file, String body) throws IOException {
    return write(file, SampleClasses.program(file.replaceAll(".*/|\\.java", ""), body));
  }

  private Path write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    return Files.writeString(folder.resolve(file), text);
  }

  /** Runs a command with this standard input. Its out is all of the standard output. */
  private static Ran typing(String input, Object... words) {
    InputStream in = System.in;
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Ran ran = arcade(words);
      return new Ran(
          ran.exit(), ran.out() + printed.toString(UTF_8).replace("\r\n", "\n"), ran.err());
    } finally {
      System.setIn(in);
      System.setOut(out);
    }
  }
}
