package arcade.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Key;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecordingTest {
  private static final String TEXT =
      "seed -42\nframes 40\n12 down LEFT\n12 down I\n20 up 7\n31 click 180 240\n";
  private static final Recording RECORDING =
      new Recording(
          -42,
          40,
          List.of(
              new Recording.Event(12, new Input.Down(Key.LEFT)),
              new Recording.Event(12, new Input.Down(Key.I)),
              new Recording.Event(20, new Input.Up(Key.DIGIT_7)),
              new Recording.Event(31, new Input.Click(180, 240))));

  @Test
  void isWrittenInTheFormat(@TempDir Path folder) throws IOException {
    new RecordingFile(RECORDING).write(folder.resolve("game.keys"));
    assertEquals(TEXT, Files.readString(folder.resolve("game.keys")));
  }

  static Stream<String> spellings() {
    return Stream.of(
        TEXT,
        TEXT.strip(),
        TEXT.toLowerCase(Locale.ROOT),
        TEXT.toUpperCase(Locale.ROOT),
        "\uFEFF" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace(" ", " \t ").replace("\n", "  \n\n  "),
        TEXT.replace(' ', '\u00A0'),
        TEXT.replace(' ', '\u3000').replace('2', '\uFF12'),
        "# ゲーム\n" + TEXT.replace("\n", " # why\n"),
        "31 click 180 240\n" + TEXT.replace("31 click 180 240\n", ""));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsTheSameHoweverItIsTyped(String text) throws IOException {
    assertEquals(RECORDING, read(text.getBytes(StandardCharsets.UTF_8)));
  }

  @Test
  void everyKindOfLineIsWrittenAsItWasRead(@TempDir Path folder) throws IOException {
    String text =
        """
        seed 1
        frames 9
        time 2030-05-17T14:30+02:00
        screen 1366 768
        1 down D capital
        1 down 1 '!' shift
        1 down C U+0003 untyped ctrl
        2 up CODE_222 '''
        2 type U+00E9
        3 move 1 -2
        3 press 1 2 right
        3 drag 5 6 middle alt
        4 release 5 6
        4 clicked 5 6 2
        5 wheel 5 6 -1
        6 blur
        7 resize 640 480
        8 roll 2 1.0E-4
        """;
    Path file = Files.writeString(folder.resolve("game.keys"), text.toLowerCase(Locale.ROOT));
    RecordingFile.read(file).write(file);
    assertEquals(text, Files.readString(file));
  }

  @Test
  void aCommentInAnotherEncodingDoesNoHarm() throws IOException {
    assertEquals(RECORDING, read(("# café\n" + TEXT).getBytes(StandardCharsets.ISO_8859_1)));
  }

  @Test
  void powerShellsUtf16IsNamed() {
    assertFault(("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_16LE), "Save the file as UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          5 down SHIFTY       | line 2: "SHIFTY" is not a key
          5 press LEFT        | line 2: cannot read "5 press LEFT"
          5 down              | line 2: cannot read
          5 down LEFT RIGHT   | line 2: cannot read
          5 click 1           | line 2: cannot read
          5 click 1.5 2       | line 2: the mouse's x or y must be a whole number
          0 down LEFT         | line 2: the frame must be from 1 to 1000000
          five down LEFT      | line 2: the frame must be a whole number
          seed 2              | line 2: this is a second "seed" line
          frames              | line 2: cannot read
          frames 3,000        | line 2: the number of frames must be a whole number
          frames 1000001      | line 2: the number of frames must be from 1 to 1000000
          frames 99999999999999999999 | line 2: the number of frames must be from 1 to 1000000
          5 move 1            | line 2: cannot read
          5 press 1 2 both    | line 2: cannot read
          5 type e            | line 2: cannot read
          5 roll 0 1.5        | line 2: cannot read
          time noon           | line 2: cannot read
          screen 0 9          | line 2: a width or height must be from 1
          5 down LEFT         | has no frames line
          """)
  void aFaultNamesItsLineAndCause(String line, String message) {
    assertFault(("seed 1\n" + line).getBytes(StandardCharsets.UTF_8), message);
  }

  @Test
  void anEmptyFileLacksItsSeed() {
    assertFault(new byte[0], "has no seed line");
  }

  @Test
  void aMillionFramesAreAllowed() throws IOException {
    assertEquals(
        1_000_000, read("seed 1\nframes 1000000".getBytes(StandardCharsets.UTF_8)).frames());
  }

  @Property(tries = 500, seed = "1")
  void aDamagedFileIsReadOrRefusedInOneLine(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int faults) throws IOException {
    Random random = new Random(seed);
    byte[] bytes = TEXT.getBytes(StandardCharsets.UTF_8);
    for (int fault = 0; fault < faults; fault++) {
      bytes[random.nextInt(bytes.length)] =
          random.nextBoolean() ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
    }
    assertReadOrRefused(bytes);
  }

  @Property(tries = 500, seed = "2")
  void soIsOneWithAPieceLostOrDoubled(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String head = TEXT.substring(0, random.nextInt(TEXT.length() + 1));
    String tail = TEXT.substring(random.nextInt(TEXT.length() + 1));
    assertReadOrRefused((head + tail).getBytes(StandardCharsets.UTF_8));
  }

  @Property(tries = 300, seed = "3")
  void soIsOneThatEndsInAnyBytesAtAll(@ForAll byte[] bytes) throws IOException {
    String ending = new String(bytes, StandardCharsets.ISO_8859_1);
    assertReadOrRefused((TEXT + ending).getBytes(StandardCharsets.ISO_8859_1));
  }

  private static void assertReadOrRefused(byte[] bytes) throws IOException {
    try {
      assertTrue(read(bytes).frames() >= 1);
    } catch (RecordingException refusal) {
      assertTrue(
          refusal.getMessage().matches("[^\n]*\\.keys(, line \\d+:| has no) [^\n]*"),
          refusal::getMessage);
    }
  }

  private static void assertFault(byte[] bytes, String phrase) {
    String message = assertThrows(RecordingException.class, () -> read(bytes)).getMessage();
    assertTrue(message.contains(phrase), message);
  }

  private static Recording read(byte[] bytes) throws IOException {
    Path file = Files.createTempFile("recording", ".keys");
    try {
      return RecordingFile.read(Files.write(file, bytes)).recording();
    } finally {
      Files.delete(file);
    }
  }
}
