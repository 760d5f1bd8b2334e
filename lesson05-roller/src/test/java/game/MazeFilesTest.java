package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import game.Window.BadFileException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazeFilesTest {
  private static final String CLEAN = "#####\n#B.N#\n#####\n";

  @TempDir Path folder;

  private Plan read(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("mine.txt"), bytes);
    return MazeFiles.read(new Screen(), new String[] {file.toString()}).get(0);
  }

  private void assertRefused(byte[] bytes, String start) {
    String message = assertThrows(BadFileException.class, () -> read(bytes)).getMessage();
    assertTrue(message.startsWith(folder.resolve("mine.txt") + start), message);
  }

  private void assertRefused(String text, String start) {
    assertRefused(text.getBytes(StandardCharsets.UTF_8), start);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#####\r\n#B.N#\r\n#####\r\n",
        "#####\r#B.N#\r#####",
        "\uFEFF#####\n#B.N#\n#####",
        "#####  \n#B.N#\t\n#####\n\n  \n\n",
        "\uFEFF// Zoë's maze\n\n#####\n  // the middle\n#B.N#\n#####"
      })
  void filesAsEditorsSaveThemGiveTheSameMaze(String text) throws IOException {
    Plan plan = read(text.getBytes(StandardCharsets.UTF_8));
    StringBuilder signs = new StringBuilder();
    for (int row = 0; row < plan.rows(); row++) {
      for (int column = 0; column < plan.columns(); column++) {
        signs.append(plan.sign(column, row));
      }
      signs.append('\n');
    }
    assertEquals(CLEAN, signs.toString());
  }

  @Test
  void commentInAnOldWindowsEncodingDoesNoHarm() throws IOException {
    assertEquals(3, read(("// Zoë\n" + CLEAN).getBytes(StandardCharsets.ISO_8859_1)).rows());
  }

  @Test
  void fileMayHaveExactlyTheMostBytes() throws IOException {
    String full = CLEAN + "/".repeat(MazeFiles.MAX_BYTES - CLEAN.length());
    assertEquals(3, read(full.getBytes(StandardCharsets.UTF_8)).rows());
    assertRefused(full + "/", ": The file is far too big.");
  }

  @Test
  void utf16IsNamed() {
    assertRefused(
        CLEAN.getBytes(StandardCharsets.UTF_16), ": This is not plain text, or it is UTF-16");
  }

  @Test
  void unknownSignIsNamedWithItsPlaceInTheFile() {
    assertRefused("// mine\r\n\r\n###\r\n#Bx", ", line 4, column 3: Unknown sign: 'x'.");
    assertRefused("B~", ", line 1, column 2: Unknown sign: '~'.");
    assertRefused("B .", ", line 1, column 2: Unknown sign: a space.");
    assertRefused("\tB.", ", line 1, column 1: Unknown sign: a tab.");
    assertRefused("B\u00a0.", ", line 1, column 2: Unknown sign: a special character.");
  }

  @Test
  void raggedRowIsRefused() {
    assertRefused("B..\n..", ", line 2, column 3: This row is 2 long, but the first is 3.");
    assertRefused("B..\n....", ", line 2, column 4: This row is 4 long, but the first is 3.");
  }

  @Test
  void thereIsExactlyOneStartAndAtMostOneNest() {
    assertRefused("...", ": The maze has no start.");
    assertRefused("B.B", ", line 1, column 3: This is a second start.");
    assertRefused("NBN", ", line 1, column 3: This is a second nest.");
  }

  @Test
  void nestNeedsAWayOut() {
    assertRefused("B#N#", ", line 1, column 3: The nest has no way out.");
  }

  @Test
  void allRoadMustBeReachable() {
    assertRefused("B#.#", ", line 1, column 3: This road cannot be reached.");
    assertRefused("BN.#", ", line 1, column 3: This road cannot be reached.");
    assertRefused("#.#\nB=.\n#.#", ", line 1, column 2: This road cannot be reached.");
  }

  @Test
  void bridgeNeedsRoadAtBothEnds() {
    assertRefused("B==#", ", line 1, column 2: This bridge has no end. Put road left and right");
    assertRefused("=B.", ", line 1, column 1: This bridge has no end.");
    assertRefused("B=|.", ", line 1, column 2: This bridge has no end.");
    assertRefused("B\n|\nN", ", line 2, column 1: This bridge has no end. Put road above and");
  }

  @Test
  void emptyFileIsRefused() {
    assertRefused("", ": The file is empty");
    assertRefused("\uFEFF// only words\n \n", ": The file is empty");
  }

  @Test
  void oversizedMazeIsRefused() {
    assertRefused("B" + ".".repeat(100), ", line 1, column 101: The maze is too big.");
    assertRefused("B\n" + ".\n".repeat(100), ", line 101, column 1: The maze is too big.");
    assertRefused(new byte[MazeFiles.MAX_BYTES + 1], ": The file is far too big.");
  }

  @Test
  void missingFileOrAFolderIsRefused() {
    for (Path path : List.of(folder.resolve("none.txt"), folder)) {
      String[] names = {path.toString()};
      assertEquals(
          path + ": There is no such file to read. Check its name and its folder.",
          assertThrows(BadFileException.class, () -> MazeFiles.read(new Screen(), names))
              .getMessage());
    }
  }
}
