package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The menu and its notices, on Chromium's own storage. storage.test.js has the logic. A second
 * Projects in the page stands for a second tab.
 */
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
  void tabFollowsAnother() {
    page.run(
        TWO_TABS
            + """
            project.addEventListener("change", () => window.heard = true);
            other.put("cat.png", Uint8Array.of(0, 1));
            """);
    page.browser.await("window.heard");
    assertEquals("0,1", page.run("return project.assets.get('cat.png').join();"));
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
                const width = (files) => files.texts["src/main/java/" + GAME].match(/WIDTH = (...)/)[1];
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
    page.browser.await("document.querySelector('.primary')");
    page.press("Start again");
    page.browser.await("project.assets.has('alien.png') && project.sources[GAME][0] === 'p'");
    page.press("Versions");
    assertTrue(page.wordsOf("dialog li").startsWith("Before starting again"));
    assertEquals(List.of(), page.browser.axeViolations());
    page.press("Go back");
    page.browser.await("!project.assets.has('alien.png') && project.sources[GAME][0] === '/'");
  }

  @Test
  void deletedProjectComesBack() {
    page.run("await start('3'); type(project, /^/, '// mine'); window.mine = project;");
    page.browser.find(".project-name").click();
    page.press("Delete");
    page.browser.await("project !== mine");
    page.press("Bring it back");
    page.browser.await("project === mine");
  }

  @Test
  void projectThatAnotherTabDeletedIsSaidAndComesBack() {
    page.run("await start('3'); await (await Projects.open()).delete(project.record);");
    assertTrue(page.wordsOf(".not-kept").contains("deleted, in another tab"));
    page.press("Bring it back");
    page.browser.await("!project.record.deleted && !document.querySelector('.not-kept')");
  }

  @Test
  void savedFileIsShownAndRemoved() throws IOException {
    page.run("await start('3'); project.saved.save('best.txt', Int8Array.of(52, 50));");
    page.press("Saved files");
    assertEquals("42", page.wordsOf("dialog pre"));
    assertEquals(List.of(), page.browser.axeViolations());
    page.press("Remove");
    page.browser.await("project.saved.all().size === 0");
  }

  @Test
  void refusedStoreIsSaidAtOnce() {
    page.run(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; await start('3');");
    assertTrue(page.wordsOf(".not-kept").matches("(?s)This browser will not .*Download"));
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

  private String game() {
    return page.run("await start('3'); return project.sources[GAME];").toString();
  }
}
