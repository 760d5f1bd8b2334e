package arcade.workbench;

import arcade.browser.Chromium;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A page with the game's pane alone, which takes scripts that were linked on this JVM. */
final class GamePanePage implements AutoCloseable {
  private static final String PAGE =
      """
      <!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Game</title>
      <link rel="stylesheet" href="colours.css"><link rel="stylesheet" href="page.css">
      <body class="workbench"><main style="display: block; width: 420px"><h1>Game</h1>
      <textarea aria-label="Code"></textarea><div id="screen" style="height: 320px"></div>
      <div id="output" style="height: 150px"></div><div id="inspector"></div></main>
      <script src="page.js"></script>
      """;

  private static final String START =
      """
      const [screenPart, output, inspector] = ["screen", "output", "inspector"].map(byId);
      const files = new Map();
      const saved = { all: () => new Map(files), save: (name, bytes) => files.set(name, bytes) };
      const goTo = (file, line) => { window.wentTo = file + ":" + line; };
      const onFault = (report) => { window.fault = report[0]?.text ?? ""; };
      const stepping = { open() {}, moved() {}, left() {}, faultChanged() {} };
      const services = { goTo, onFault, saved, stepping };
      Object.assign(window, {
        pane: new GamePane({ screen: screenPart, output, inspector }, services),
        files,
        isolatedWorker,
        assets: new Map(),
        textOf: (selector) => document.querySelector(selector).textContent,
        stateOf: () => document.querySelector(".game-screen").dataset.state,
        pixelAt(x, y) {
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          pen.drawImage(document.querySelector("canvas"), -x, -y);
          return pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
        },
      });
      """;

  final Chromium browser = new Chromium();

  private final Path page = Path.of("target/pane/index.html").toAbsolutePath();

  GamePanePage() throws IOException {
    Files.createDirectories(page.getParent());
    for (Map.Entry<String, String> file : PageFiles.ofWorkers().entrySet()) {
      write(file.getKey(), file.getValue());
    }
    String parts =
        TestScripts.exposing(
            "#workbench/page/ui/dom.js",
            "#workbench/page/game/game-pane.js",
            "#workbench/page/game/isolated-worker.js");
    write("page.js", parts + "{" + START + "}");
    write("page.css", PageFiles.style());
    write(
        "colours.css",
        Files.readString(Track.locate().root().resolve("docs/src/theme/colours.css")));
    write("index.html", PAGE);
  }

  /** Opens the page afresh, with a game that {@link #start} and {@link #edit} then use. */
  void open(Map<String, Object> linked) {
    browser.open(page);
    browser.run(
        """
        window.linked = (word) =>
          ({ ...arguments[0], script: arguments[0].script.replace('"WORD"', `"${word}"`) });
        """,
        linked);
  }

  /** Starts the game, as if its source had this word in the place of "WORD". */
  void start(String word) {
    browser.run("return pane.start(linked(arguments[0]), assets)", word);
  }

  void edit(String word) {
    browser.run("return pane.reload(linked(arguments[0]), assets)", word);
  }

  void press(String label) {
    browser.find("button[aria-label='" + label + "']").click();
  }

  /** Pauses, and goes to a frame once that has been played. */
  void goTo(int frame) {
    browser.await("textOf('.printed').includes('frame " + (frame + 1) + "\\n')");
    press("Pause");
    awaitState("paused");
    browser.run(
        """
        const slider = document.querySelector("input");
        slider.value = arguments[0];
        slider.dispatchEvent(new Event("input"));
        """,
        frame);
    awaitFrame(frame);
  }

  void awaitFrame(int frame) {
    browser.await("textOf('.count') === 'Frame " + frame + "' && stateOf() !== 'seeking'");
  }

  void awaitState(String state) {
    browser.await("stateOf() === '" + state + "'");
  }

  String text(String selector) {
    return (String) browser.run("return textOf(arguments[0])", selector);
  }

  /** Its red, green and blue, with commas. */
  String pixel(int x, int y) {
    return (String) browser.run("return pixelAt(...arguments)", x, y);
  }

  @Override
  public void close() {
    browser.close();
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(page.resolveSibling(name), text);
  }
}
