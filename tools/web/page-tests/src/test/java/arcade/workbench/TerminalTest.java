package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Track;
import arcade.web.export.SinglePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A console program in the workbench and in an exported page, from a disk. */
@Tag("browser")
class TerminalTest {
  private static final String LOG = ".terminal [role=log]";

  private static WorkbenchDriver workbench;

  @BeforeAll
  static void startBrowser() throws IOException {
    workbench = new WorkbenchDriver();
  }

  @AfterAll
  static void closeBrowser() {
    workbench.close();
  }

  @Test
  void studentTypesAtThePromptAndEditsTheProgram() throws IOException {
    workbench.open(TestSite.folder().toUri().toString(), "lesson=console");
    answerTheBlankProgram();
    assertFalse(workbench.browser.find(".game-screen").isDisplayed());

    workbench.goAfter("\"!\");");
    workbench.paste(
        """
        int luck = (int) (Math.random() * 1000000);
        System.out.println(luck);
        while (keyboard.hasNextInt()) System.out.println(luck / keyboard.nextInt());
        System.exit(3);
        """);
    workbench.awaitWords(".terminal", "was given the line that you had typed");
    String luck = workbench.textsOf(LOG).get(0).lines().toList().get(2);
    workbench.browser.find(".terminal .paper").click();
    workbench.type("1", Keys.ENTER);
    workbench.awaitWords(LOG, "Hello, Zoë!\n" + luck + "\n1\n" + luck + "\n");
    workbench.control("d");
    workbench.awaitWords(".terminal", "ended, with exit code 3");

    workbench.click("Run again");
    workbench.type("Bo", Keys.ENTER, "0", Keys.ENTER);
    workbench.awaitWords(".terminal .problem", "The program crashed: java.lang.Arithmetic");
    assertEquals("Main.java:11", workbench.textsOf(".terminal .problem button").get(0));
    assertTrue(workbench.textsOf("#status").get(0).contains("Main.java:11"));

    workbench.goAfter("println(luck);");
    workbench.paste(" while (luck >= 0) System.out.println(\"x\".repeat(999));");
    workbench.awaitWords(".terminal .problem", "stopped at Main.java:10: it printed over 10 MB");
  }

  @Test
  void exportedPageHasTheSameTerminal(@TempDir Path folder) throws IOException {
    String html = SinglePage.of(Track.locate().resolve("console"));
    Path page = Files.writeString(folder.resolve("program.html"), html);
    workbench.browser.driver().get(page.toUri().toString());
    answerTheBlankProgram();
  }

  private static void answerTheBlankProgram() {
    workbench.awaitWords(LOG, "What is your name? ");
    workbench.browser.find(".terminal .paper").click();
    workbench.type("Zoë", Keys.ENTER);
    workbench.awaitWords(".terminal", "The program has ended.");
    assertEquals("What is your name? Zoë\nHello, Zoë!\n", workbench.textsOf(LOG).get(0));
  }
}
