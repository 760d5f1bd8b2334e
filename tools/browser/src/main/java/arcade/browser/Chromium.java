package arcade.browser;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium. It and its chromedriver are found on the PATH, and never downloaded. */
public final class Chromium implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  /**
   * Judging colours takes most of axe's time, so of the texts that have the same chain of tags,
   * classes and styles above them, it is shown only the first.
   */
  private static final String AXE =
      """
      const colours = ['color-contrast', 'link-in-text-block'];
      const only = arguments[0];
      const off = Object.fromEntries(colours.map(id => [id, { enabled: false }]));
      const chain = it => it ? `${chain(it.parentElement)} ${it.tagName}.${it.getAttribute('class')}`
        + `[${it.getAttribute('style')} ${it.ariaCurrent} ${it.ariaPressed}]` : '';
      const samples = new Map();
      for (const it of [...document.body.querySelectorAll('*')].reverse()) {
        const hasText = [...it.childNodes].some(node => node.nodeType === 3 && node.data.trim());
        if ((hasText || it.matches('input, a')) && it.checkVisibility()) samples.set(chain(it), it);
      }
      const judge = (context, options) =>
        axe.run(context, { ...options, preload: false, resultTypes: ['violations'] });
      return (async () => [
        ...(only.length ? [] : [await judge(document, { rules: off })]),
        await judge([...samples.values()], { runOnly: only.length ? only : colours }),
      ].flatMap(result => result.violations).map(rule => `${rule.id} (${rule.nodes.length}): `
        + `${rule.nodes[0].html.slice(0, 200)} ${rule.nodes[0].failureSummary}`))();
      """;

  private final ChromeDriver driver;

  /** Starts with a light desktop screen, 1440 by 900. */
  public Chromium() {
    SELENIUM_LOG.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions();
    options.setBinary(onPath("chromium", "chromium-browser", "google-chrome", "chrome"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--hide-scrollbars",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
    options.setScriptTimeout(PATIENCE);
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
    screen(1440, 900, false);
    media("screen", "light", false);
    requests();
  }

  /** Selenium's own driver, for keys, touches and DevTools commands. */
  public ChromeDriver driver() {
    return driver;
  }

  /** Loads a page from its file. */
  public void open(Path page) {
    driver.get(page.toUri().toString());
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Runs the body of a function in the page, and returns what it returns or promises. */
  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Waits until an expression is true in the page. */
  public void await(String condition) {
    run(
        "return new Promise(done => { const poll = () => ("
            + condition
            + ") ? done() : setTimeout(poll, 20); poll(); })");
  }

  /** Sets the size of the screen, and whether it is a phone's, with touch. */
  public void screen(int width, int height, boolean phone) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
  }

  /** Sets the medium (screen or print), the colours (light or dark), and the wish for calm. */
  public void media(String medium, String colours, boolean reducedMotion) {
    String motion = reducedMotion ? "reduce" : "no-preference";
    List<Map<String, String>> features =
        List.of(
            Map.of("name", "prefers-color-scheme", "value", colours),
            Map.of("name", "prefers-reduced-motion", "value", motion));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia", Map.of("media", medium, "features", features));
  }

  /** Saves a PNG of what is on the screen. */
  public void photograph(Path file) throws IOException {
    save(file, driver.executeCdpCommand("Page.captureScreenshot", Map.of()));
  }

  /** Saves a PDF of the page as it would be printed. */
  public void print(Path file) throws IOException {
    save(file, driver.executeCdpCommand("Page.printToPDF", Map.of("preferCSSPageSize", true)));
  }

  /** The console's errors since the last call. A file that failed to load is one. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        // Chromium logs this when a test leaves a page with unsaved work that nobody has clicked.
        .filter(message -> !message.contains("'beforeunload' confirmation"))
        .toList();
  }

  /** The addresses asked for since the last call, without data: ones. */
  public List<String> requests() {
    List<String> addresses = new ArrayList<>();
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      if (entry.getMessage().contains("\"Network.requestWillBeSent\"")) {
        Object value = new Json().toType(entry.getMessage(), Json.MAP_TYPE);
        for (String key : List.of("message", "params", "request", "url")) {
          value = ((Map<?, ?>) value).get(key);
        }
        addresses.add(value.toString());
      }
    }
    return addresses.stream().filter(address -> !address.startsWith("data:")).toList();
  }

  /**
   * What axe finds wrong with the page, a line a rule. Name rules about colour, or none for all.
   */
  public List<String> axeViolations(String... rules) throws IOException {
    if (run("return !window.axe").equals(true)) {
      try (InputStream axe = Chromium.class.getResourceAsStream("/axe.min.js")) {
        run(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    Object found = run(AXE, List.of(rules));
    return ((List<?>) found).stream().map(Object::toString).toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static void save(Path file, Map<String, Object> answer) throws IOException {
    Files.write(file, Base64.getDecoder().decode(answer.get("data").toString()));
  }

  private static File onPath(String... names) {
    List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator));
    return Stream.of(names)
        .flatMap(name -> Stream.of(name, name + ".exe"))
        .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    names[0] + " is not on the PATH. Install chromium and chromium-driver."));
  }
}
