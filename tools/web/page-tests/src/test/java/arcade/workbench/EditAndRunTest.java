package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The whole page, with the real compiler and a running game. */
@Tag("browser")
class EditAndRunTest {
  private static final String SUB_PATH = "/class/7b/";

  /** The one that the reference gives. */
  private static final String POLICY =
      "default-src 'self' data: blob:; script-src 'self' 'unsafe-eval'; worker-src data: blob:;"
          + " style-src 'self' 'unsafe-inline'";

  private static WorkbenchDriver workbench;
  private static Chromium browser;

  private volatile String policy = POLICY;
  private volatile boolean withholdsCompiler = true;
  private volatile CompletableFuture<Void> compilerIsDue = CompletableFuture.completedFuture(null);

  @BeforeAll
  static void startBrowser() throws IOException {
    workbench = new WorkbenchDriver();
    browser = workbench.browser;
  }

  @AfterAll
  static void closeBrowser() {
    workbench.close();
  }

  @Test
  void worksFromADisk() throws IOException {
    String site = TestSite.folder().toUri().toString();
    browser.requests();
    workbench.open(site, "lesson=starter");
    makeAMistakeAndMendIt();
    assertAskedOnly(site);
  }

  @Test
  void worksUnderASubPathAfterAFailedDownload() throws IOException {
    HttpServer host = host();
    try {
      String site = addressOf(host);
      browser.requests();
      workbench.open(site, "lesson=starter");
      assertPlaysWithoutCompiler();
      workbench.goAfter("void update() {");
      workbench.type(" ");
      browser.driver().navigate().refresh();
      workbench.awaitWords("#game-placeholder", "did not load");
      assertTrue(browser.find("#game-placeholder").isDisplayed());
      browser.errors();
      withholdsCompiler = false;
      workbench.click("Try again");
      makeAMistakeAndMendIt();
      assertAskedOnly(site);

      awaitKeptGame("Score ");
      withholdsCompiler = true;
      browser.driver().navigate().refresh();
      assertPlaysWithoutCompiler();
      workbench.awaitWords("#output-panel", "Score 0");
      browser.errors();
    } finally {
      host.stop(0);
    }
  }

  @Test
  void anEditWhileTheCompilerLoadsReachesTheGameThatPlaysMeanwhile() throws IOException {
    HttpServer host = host();
    try {
      workbench.open(addressOf(host), "lesson=starter");
      assertPlaysWithoutCompiler();
      browser.errors();
      compilerIsDue = new CompletableFuture<>();
      withholdsCompiler = false;
      workbench.click("Run");
      browser.await("!document.querySelector('#status-progress').hidden");
      workbench.goAfter("void update() {");
      workbench.paste(" sketch.background(1 / (score - score));");
      compilerIsDue.complete(null);
      workbench.awaitWords("#output-panel", "/ by zero");
      assertFalse(browser.find("#status-progress").isDisplayed());
    } finally {
      compilerIsDue.complete(null);
      host.stop(0);
    }
  }

  @Test
  void crashShowsInTheStatusLineAndAtItsLineWhileTheInspectorIsOpen() throws IOException {
    workbench.open(TestSite.folder().toUri().toString(), "lesson=3");
    browser.await("performance.getEntriesByName('game shown').length");
    workbench.click("Inspect");
    workbench.awaitWords("#inspector-panel", "frameCount");
    workbench.goAfter("void update() {");
    workbench.paste("\nSystem.out.print(“before”);\nscore = 1 / score;");
    workbench.awaitWords("#status", "/ by zero");
    assertTrue(browser.find("#status").getText().startsWith("Game.java:"));
    assertEquals("error", browser.find("#status").getDomAttribute("data-tone"));
    assertTrue(browser.find(".diagnostic-line").getText().endsWith("1 / score;"));
    assertTrue(browser.find("#output-panel").getText().endsWith("before"));
    assertEquals(List.of(), browser.axeViolations());
    workbench.goAfter("score = 1 / ");
    workbench.paste("1 + ");
    browser.await("document.querySelector('#status').textContent === 'No errors'");
    assertEquals(List.of(), workbench.textsOf(".diagnostic-message, #code-pane .is-error"));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "'unsafe-eval', #banners, 'unsafe-eval'",
        "data:, #game-placeholder, use data: workers.",
        "blob:, #game-placeholder, use blob: workers.",
        "'unsafe-inline', #banners, style-src"
      })
  void hostThatForbidsSomethingIsNamedAsTheCause(String forbidden, String place, String words)
      throws IOException {
    policy = POLICY.replace(" " + forbidden, "");
    HttpServer host = host();
    try {
      browser.driver().get(addressOf(host) + "workbench.html?page=chapter&lesson=3");
      workbench.awaitWords(place, words);
      assertTrue(browser.find(place).getText().contains("Content-Security-Policy"));
      if (place.equals("#game-placeholder")) {
        workbench.click("Check");
        workbench.awaitWords("#exercises-panel", words);
      }
    } finally {
      browser.driver().get("about:blank");
      browser.errors();
      host.stop(0);
    }
  }

  private HttpServer host() throws IOException {
    HttpServer host =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    host.createContext(SUB_PATH, this::serve);
    host.setExecutor(work -> new Thread(work).start());
    host.start();
    return host;
  }

  private static String addressOf(HttpServer host) {
    return "http://127.0.0.1:" + host.getAddress().getPort() + SUB_PATH;
  }

  private static void assertPlaysWithoutCompiler() {
    browser.await("performance.getEntriesByName('game shown').length");
    workbench.awaitWords("#status", "did not load");
    assertFalse(browser.find("#game-placeholder").isDisplayed());
  }

  private static void awaitKeptGame(String words) {
    browser.run(
        """
        const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
        setInterval(async () => {
          const database = await answer(indexedDB.open("java-arcade-memos"));
          window.memos = JSON.stringify(await answer(database.transaction("memos").objectStore("memos").getAll()));
          database.close();
        }, 200);
        """);
    browser.await("window.memos?.includes('%s')".formatted(words));
  }

  private static void makeAMistakeAndMendIt() throws IOException {
    browser.await("performance.getEntriesByName('game shown').length");
    workbench.goAfter("void update() {");
    workbench.type("\nif (sketch.frameCount == 2) System.out.println(\"Score \" + scor);");
    workbench.awaitWords(".diagnostic-message", "cannot find symbol");
    assertTrue(browser.find(".diagnostic-message").getText().matches("(?s).*Help: .*score.*"));
    assertTrue(browser.find(".diagnostic-line").getText().endsWith("scor);"));
    assertEquals(List.of("Game.java"), workbench.textsOf("#open-files .is-error"));
    assertEquals(List.of(), browser.axeViolations());

    browser.run("performance.clearMarks()");
    workbench.goAfter("+ scor");
    workbench.type("e");
    browser.await("performance.getEntriesByName('game shown').length");
    assertEquals(List.of(), workbench.textsOf(".diagnostic-message, #code-pane .is-error"));
    assertTrue(workbench.hasFocus("#editor"));

    workbench.control(Keys.ENTER);
    workbench.awaitWords("#output-panel", "Score 0");
    browser.await("document.activeElement.closest('#game-screen')");
    assertFalse(browser.find("#game-placeholder").isDisplayed());
    workbench.control("z"); // It is the game's, and must undo nothing.

    browser.driver().navigate().refresh();
    workbench.awaitWords("#output-panel", "Score 0");
    assertTrue(workbench.code().contains("\"Score \" + score);"));
    assertEquals(List.of(), browser.errors());
  }

  private static void assertAskedOnly(String site) {
    List<String> requests = browser.requests();
    assertTrue(requests.contains(site + "workbench/page.js"));
    assertEquals(
        List.of(),
        requests.stream().filter(it -> !it.startsWith(site) && !it.startsWith("blob:")).toList());
  }

  private void serve(HttpExchange exchange) throws IOException {
    String name = exchange.getRequestURI().getPath().substring(SUB_PATH.length());
    Path file = TestSite.folder().resolve(name);
    if (name.matches("workbench/javac-.*-0.js")) {
      compilerIsDue.join();
    }
    exchange.getResponseHeaders().set("Content-Security-Policy", policy);
    try (exchange) {
      if (!Files.isRegularFile(file) || (withholdsCompiler && name.contains("javac"))) {
        exchange.sendResponseHeaders(404, -1);
      } else {
        exchange.sendResponseHeaders(200, Files.size(file));
        Files.copy(file, exchange.getResponseBody());
      }
    }
  }
}
