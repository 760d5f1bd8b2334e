package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Sources;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A second Projects in the page stands for a second tab: they share only the browser's stores. */
@Tag("browser")
class ProjectStorageTest {
  private static final String TWO_TABS =
      """
      await start("3");
      const other = await (await Projects.open()).forOrigin("3");
      const settle = async () => { for (const it of [project, other, project]) await it.versions(); };
      """;

  private static ProjectsPage page;

  @BeforeAll
  static void openBrowser() throws IOException {
    page = new ProjectsPage();
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @BeforeEach
  void forgetProjects() {
    page.empty();
  }

  @Test
  void typingThatNeverReachedTheStoreIsBackAfterReloadingAndOnlyOnce() {
    page.run(
        """
        await start("3");
        ProjectStore.prototype.update = () => new Promise(() => {});
        for (const word of ["c", "b", "a"]) type(project, /^/, word);
        project.put("maze.txt", new TextEncoder().encode("#.#"));
        sessionStorage.journal = JSON.stringify({ ...localStorage });
        """);
    for (int i = 0; i < 2; i++) {
      page.reload();
      page.run("Object.assign(localStorage, JSON.parse(sessionStorage.journal));");
      assertTrue(game().startsWith("abcpackage"));
      assertEquals(3L, page.run("return project.assets.get('maze.txt').length;"));
      assertEquals(0L, page.run("return localStorage.length;"));
    }
  }

  @Test
  void copyOfTheBookIsFoundAfterRenamingAndAfterComingBackInZip() {
    Object names =
        page.run(
            """
            const all = await Projects.open();
            const find = (copy) => all.forCopy(all.originOf("5"), copy);
            await all.rename((await find("my-town")).record, "Venice");
            await all.create("5", "Ana my files");
            const names = [];
            for (const copy of ["my-town", "my-files", "my-file"]) names.push((await find(copy)).name);
            await all.create("5", "Ben", "my-town");
            return [...names, (await find("my-town")).name];
            """);
    assertEquals(List.of("Venice", "Ana my files", "my-file", "Ben"), names);
  }

  @Test
  void tabFollowsAnother() {
    page.run(
        TWO_TABS
            + """
            project.addEventListener("change", (event) => window.heard = event.detail);
            other.put("cat.png", Uint8Array.of(0, 1));
            """);
    page.browser.await("window.heard?.names[0] === 'cat.png' && !heard.byEditor");
    assertEquals("0,1", page.run("return project.assets.get('cat.png').join();"));
  }

  @Test
  void tabsThatTypeInOneFileKeepEachOthersWork() {
    page.run(
        TWO_TABS
            + """
            type(other, /^/, "// top\\n");
            type(other, /$/, "// bottom\\n");
            type(project, "WIDTH = 800", "WIDTH = 801");
            type(project, "WIDTH = 801", "WIDTH = 8012");
            await settle();
            window.same = other.sources[GAME] === project.sources[GAME];
            """);
    assertEquals(true, page.run("return same;"));
    page.reload();
    assertTrue(game().matches("(?s)// top\n.*WIDTH = 8012;.*// bottom\n"));
  }

  @Test
  void changeToTheSamePlaceBecomesVersion() {
    Object widths =
        page.run(
            TWO_TABS
                + """
                type(other, "WIDTH = 800", "WIDTH = 111");
                type(project, "WIDTH = 800", "WIDTH = 222");
                await settle();
                const width = (files) => files.texts[SOURCE_FOLDER + GAME].match(/WIDTH = (...)/)[1];
                return [project.record, ...await project.versions()].map(width);
                """);
    assertEquals(List.of("111", "222", "800"), widths);
    assertTrue(page.wordsOf(".banner").startsWith("Two tabs changed"));
  }

  @Test
  void startingAgainCanBeUndone() throws IOException {
    page.run("await start('3'); type(project, /^/, '// mine'); project.remove('alien.png');");
    page.browser.find(".project-name").click();
    page.wordsOf(".project-actions");
    assertEquals(List.of(), page.browser.axeViolations());
    page.press("Start again");
    page.browser.await("document.querySelector('.chief')");
    page.press("Start again");
    page.browser.await("project.assets.has('alien.png') && project.sources[GAME][0] === 'p'");
    page.press("Versions");
    assertTrue(page.wordsOf("dialog li").startsWith("Before starting again"));
    assertEquals(List.of(), page.browser.axeViolations());
    page.press("Go back");
    page.browser.await("!project.assets.has('alien.png') && project.sources[GAME][0] === '/'");
  }

  @Test
  void longWorkThinsVersionsButNotTheOneWithLostWork() {
    Object kept =
        page.run(
            """
            await start("3");
            project.put("cat.png", Uint8Array.of(0, 7));
            project.add("game/Mine.java", [...Array(80).keys()].join("\\n"));
            project.remove("game/Mine.java");
            project.remove("cat.png");
            let now = Date.now();
            Date.now = () => now += VERSION_EVERY_MS;
            for (let i = 0; i < 100; i++) project.replaceSources({ ...project.sources, [GAME]: "" + i }, "");
            await project.versions();
            const later = await (await Projects.open()).last();
            const versions = await later.versions();
            await later.restore(versions.find((it) => it.why === "Before removing game/Mine.java"));
            return [versions.length, versions.at(-1).why, later.assets.get("cat.png").join()];
            """);
    assertEquals(List.of(60L, "As it began", "0,7"), kept);
  }

  @Test
  void deletedProjectComesBackUntilItIsDeletedForGood() {
    page.run("await start('3'); type(project, /^/, '// mine'); window.mine = project;");
    page.browser.find(".project-name").click();
    page.press("Delete");
    page.browser.await("project !== mine");
    page.press("Bring it back");
    page.browser.await("project === mine");
    Object left =
        page.run(
            """
            await projects.destroy(mine.record);
            return [await projects.byId(mine.id), (await new ProjectStore().versions(mine.id)).length].join();
            """);
    assertEquals(",0", left);
  }

  @Test
  void refusedStoreIsSaidAtOnceAndWorkGoesOn() {
    Object undone =
        page.run(
            """
            indexedDB.open = () => { throw new DOMException("", "SecurityError"); };
            await start("3");
            window.warned = document.querySelector(".not-kept").textContent;
            type(project, /^/, "// mine");
            await project.reset();
            await project.restore((await project.versions())[0]);
            return project.sources[GAME].slice(0, 7);
            """);
    assertEquals("// mine", undone);
    assertTrue(page.run("return warned;").toString().matches("This browser will not .*Download"));
  }

  @Test
  void fullStoreIsSaidUntilThereIsRoom() {
    page.run(
        """
        await start("3");
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
        type(project, /^/, "// mine");
        project.put("cat.png", Uint8Array.of(0, 7));
        """);
    assertTrue(page.wordsOf(".not-kept").contains("no room left"));
    page.run("IDBObjectStore.prototype.put = put; dispatchEvent(new Event('focus'));");
    page.browser.await("!document.querySelector('.not-kept')");
    page.reload();
    assertTrue(game().startsWith("// minepackage"));
    assertEquals("0,7", page.run("return project.assets.get('cat.png').join();"));
  }

  @Test
  void codeIsKeptWhenPictureDoesNotFit() {
    page.run(
        """
        await start("3");
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (row) {
          if (row.bytes) throw new DOMException("", "QuotaExceededError");
          return put.call(this, row);
        };
        project.put("cat.png", Uint8Array.of(0, 7));
        type(project, /^/, "// mine");
        await project.versions();
        localStorage.clear();
        """);
    page.reload();
    assertTrue(game().startsWith("// minepackage"));
    assertTrue(page.wordsOf(".banner").contains("no room to keep cat.png"));
  }

  @Test
  void laterFormatIsLeftAlone() {
    page.run("(await resultOfRequest(indexedDB.open(STORE_NAME, STORE_FORMAT + 1))).close();");
    page.run("await start('3'); type(project, /^/, '// mine');");
    assertTrue(page.wordsOf(".not-kept").startsWith("A newer edition"));
    String tables = "(await resultOfRequest(indexedDB.open(STORE_NAME))).objectStoreNames.length";
    assertEquals(0L, page.run("return " + tables + " + localStorage.length;"));
  }

  /** The sample is as the first release stored it, and its lesson is in no book. Never edit it. */
  @Test
  void projectOfFormatOneOpens() throws IOException {
    Object found =
        page.run(
            """
            const bytes = (key, it) => key === "bytes" ? Uint8Array.from(it) : it;
            const { database, format, tables, journal } = JSON.parse(arguments[0], bytes);
            const request = indexedDB.open(database, format);
            request.onupgradeneeded = () => Object.entries(tables).forEach(([name, { keyPath, rows }]) => {
              const table = request.result.createObjectStore(name, { keyPath });
              rows.forEach((row) => table.put(row));
            });
            (await resultOfRequest(request)).close();
            Object.entries(journal).forEach(([key, it]) => localStorage[key] = JSON.stringify(it));
            await start("42");
            const opened = [project.name, project.sources["game/Sketch.java"], [...project.assets].join(" ")];
            await project.restore((await project.versions()).at(-1));
            const zip = new File([await zipOfProject(project, projects.origins)], "it.zip");
            const { origin, files } = await gameInZip(zip, projects);
            return [...opened, project.saved.all().get("best.txt").join(), origin.word,
              files.get(ASSET_FOLDER + "dog.png").join(), sourceText(files.get("README.md"))];
            """,
            Sources.read(getClass().getResourceAsStream("format-1.json")));
    assertEquals(
        List.of(
            "Zoë’s game", "// stored, typed", "cat.png,0,1 maze.txt,35", "57", "42", "0,2", "Hi"),
        found);
  }

  @Test
  void badFilesAreRefusedAndChangeNothing() {
    Object wronglyTaken =
        page.run(
            """
            await start("3");
            const before = project.record;
            const deeds = [
              ...["game/game.java", "game/Game.java", "game/My ship.java", "game/class.java",
                "../A.java", "game/Con.java", "game/A.txt"].map((it) => () => project.add(it, "")),
              ...["Alien.png", "a:b.png", "../a.png", ".a", "a.png ", "alien.png/a", "target/a.png",
                "A.java", "é".repeat(200)].map((it) => () => project.put(it, Uint8Array.of(0))),
              () => project.remove("game/Sketch.java"),
              () => project.rename("game/Alien.java", GAME),
              () => project.bringIn(new File([new Uint8Array(46e6)], "long.wav")),
              () => project.bringIn(new File([" ".repeat(2e6)], "Long.java")),
              () => project.bringIn(new File(["{\\\\rtf1 class A {}"], "A.java")),
            ];
            const words = await Promise.all(deeds.map(refusal));
            return [words.findIndex((it) => !/ .*\\.$/.test(it)), differingPaths(before, project.record)];
            """);
    assertEquals(List.of(-1L, List.of()), wronglyTaken);
  }

  private String game() {
    return page.run("await start('3'); return project.sources[GAME];").toString();
  }
}
