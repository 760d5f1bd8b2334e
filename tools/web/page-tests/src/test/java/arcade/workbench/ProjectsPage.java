package arcade.workbench;

import arcade.browser.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The workbench's projects and their menu, with no editor or compiler, and their exports as
 * globals.
 */
final class ProjectsPage implements AutoCloseable {
  private static final String PAGE =
      """
      <!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Projects</title>
      <link rel="icon" href="data:,">
      <link rel="stylesheet" href="theme/colours.css"><link rel="stylesheet" href="workbench/page.css">
      <body class="workbench"><header id="menu"><h1>Projects</h1></header>
      <main><div id="banners"></div></main>
      <script src="workbench/projects-alone.js"></script>
      <script>
        const GAME = "game/Game.java";
        const type = (it, old, text) => it.write(GAME, it.sources[GAME].replace(old, text));
        async function start(word) {
          window.projects = await Projects.open();
          window.project = await projects.forOrigin(word);
          window.menu = new ProjectMenu(byId("menu"), projects, {
            current: () => project,
            edited: () => project,
            open: (other) => project = other,
            openWork: async () => false,
            answers: Object.assign(new EventTarget(), { note: () => "", setNote() {} }),
            restart: () => {},
            exportPage: async () => "<p>" + project.name,
          });
        }
      </script>
      """;

  final Chromium browser = new Chromium();
  private final Path page;

  ProjectsPage() throws IOException {
    page = TestSite.folder().resolve("projects-alone.html");
    Files.writeString(page, PAGE);
    Files.writeString(
        page.resolveSibling("workbench/projects-alone.js"),
        TestScripts.exposing(
            "#workbench/page/ui/dom.js",
            "#workbench/page/projects/projects.js",
            "#workbench/page/projects/menu/menu.js",
            "#workbench/page/projects/model/files.js",
            "#workbench/page/projects/storage/store.js",
            "#workbench/page/projects/zips/download.js"));
  }

  /** Loads the page again, and starts nothing. */
  void reload() {
    browser.open(page);
  }

  /** The same, with nothing stored. */
  void empty() {
    reload();
    run("await resultOf(indexedDB.deleteDatabase(STORE_NAME)); localStorage.clear();");
  }

  /** Runs the body of an async function, and gives what it returns. */
  Object run(String script, Object... arguments) {
    return browser.run("return (async () => {" + script + "})()", arguments);
  }

  /** Waits for a button of this name, in the open dialog if there is one, and presses it. */
  void press(String name) {
    String button =
        "[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')]"
            + ".find(it => it.textContent === '%s' && !it.disabled)".formatted(name);
    browser.await(button);
    browser.run(button + ".click()");
  }

  /** Waits for an element, and gives its words. */
  String wordsOf(String selector) {
    browser.await("document.querySelector('%s')".formatted(selector));
    return browser.find(selector).getText();
  }

  @Override
  public void close() {
    browser.close();
  }
}
