package arcade.workbench;

import static arcade.marking.SampleClasses.KEY_CHECK;
import static arcade.marking.SampleClasses.onA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.HandInFixtures;
import arcade.marking.SampleClasses;
import arcade.track.files.Jars;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * The teacher's page, from a download to the files that go back, and with hand-ins that do harm.
 */
@Tag("browser")
class MarkingPageTest {
  private static final String GRADEBOOK =
      """
      Student,ID,SIS Login ID,Section,Essay (4),Shooter (5)
      Points Possible,,,,10.00,8.00
      "Li, Ana",71,a,CS,9,
      "Ng, Bo",72,b,CS,9,
      "Fox, Cy",73,c,CS,9,
      """;
  private static final String LEAVING_ASKS =
      "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))";
  private static final String STORED =
      "return indexedDB.databases().then((all) => all.length + localStorage.length + sessionStorage.length)";

  /** It runs as the workers of students' code do, and so with whatever they may do. */
  private static final String FROM_A_WORKER =
      """
      const worker = new Worker("data:text/javascript,onmessage=e=>(0,eval)(e.data)");
      worker.postMessage(`Promise.allSettled([
        (async () => indexedDB.open("any"))(),
        fetch("${arguments[0]}", { mode: "no-cors" }),
        (async () => importScripts("${arguments[0]}"))(),
      ]).then((all) => postMessage(all.map((it) => it.status)))`);
      return new Promise((done) => { worker.onmessage = ({ data }) => done(data); });
      """;

  @TempDir static Path scratch;
  @TempDir Path folder;
  private static MarkingPageDriver page;

  @BeforeAll
  static void open() {
    page = new MarkingPageDriver(scratch);
  }

  @AfterAll
  static void close() {
    page.close();
  }

  @Test
  void downloadBecomesTheCommandsMarksAndALateHandInJoinsThem() throws IOException {
    Path zip = page.zipOf(SampleClasses.download(folder.resolve("class"), folder.resolve("a")));
    page.start("3", zip);
    page.browser.await("document.querySelector('#grid tbody tr')");
    page.click("Stop");
    page.awaitEnd();
    assertTrue(page.textsOf("#marking-status").get(0).startsWith("Stopped"));
    page.browser.run("performance.clearMarks()");
    page.click("Carry on");
    String expected = MarkingPageDriver.marksOfCommand("3", zip);
    page.awaitEnd();
    assertEquals(true, page.browser.run(LEAVING_ASKS));
    assertEquals(expected, page.downloadText("Download the marks"));
    assertEquals(false, page.browser.run(LEAVING_ASKS));
    assertEquals(List.of("Not marked", "1 of 4", "0 of 4"), page.textsOf("#grid .mark"));
    assertTrue(page.rowOf("ngbo (72)").contains("class Boss { </script> }"));
    assertTrue(page.textsOf("[aria-label='Look at'] li").get(0).contains("No game was found"));

    Files.writeString(folder.resolve("Cy Fox.java"), "class Boss { ? }");
    page.choose("input[type=file]", folder.resolve("Cy Fox.java"));
    page.awaitEnd();
    assertEquals(List.of("0 of 4", "1 of 4", "0 of 4"), page.textsOf("#grid .mark"));
    assertGradebookIsFilled();
    assertPagesHaveTheFailedChecksScreens();
    assertEquals(List.of(), page.browser.axeViolations());
    assertEquals(0L, page.browser.run(STORED));
    assertEquals(List.of(), page.browser.errors());
  }

  @Test
  void rowThatIsLeftOutGoesFromTheMarksAndItsNamesakeGetsTheName() throws IOException {
    Path work = folder.resolve("namesake");
    HandInFixtures.file(work.resolve(".arcade/student.txt"), "Bo Ng");
    for (String name : List.of("my-sea.zip", "my-sea(1).zip", "Cy.zip")) {
      HandInFixtures.zipOf(work, folder.resolve("drive/" + name));
    }
    page.start("3", page.zipOf(folder.resolve("drive")));
    page.awaitEnd();
    page.browser.find("[aria-label='Leave out Bo Ng (my-sea.zip)']").click();
    page.click("Leave out");
    page.browser.await("document.querySelector('[aria-label=\"Leave out Bo Ng\"]')");
    assertEquals(List.of("Bo Ng", "Cy"), page.textsOf("#grid tbody th"));
    List<String> rows = page.downloadText("Download the marks").lines().skip(1).toList();
    assertEquals(List.of("Bo Ng", "Cy"), rows.stream().map(it -> it.split(",")[0]).toList());
  }

  @Test
  @EnabledIfSystemProperty(named = "classes", matches = "all")
  void anAssignmentIsKnownWhereverItIsGivenAndGivesTheCommandsMarks() throws IOException {
    Path teachers = MarkingPageDriver.sample("vowels-teacher");
    Path zip = page.zipOf(MarkingPageDriver.classFor(teachers, folder));
    page.start("", zip);
    page.choose("#assignment-file", zip);
    page.browser.await(
        "document.querySelector('.banner')?.textContent.includes('not an assignment')");
    page.choose("input[type=file]", MarkingPageDriver.sample("vowels-class"));
    page.browser.await("!document.querySelector('.banner')");
    page.awaitEnd();
    assertEquals(List.of("1 of 1", "0 of 1", "1 of 1", "0 of 1"), page.textsOf("#grid .mark"));
    assertTrue(page.textsOf("#work-note").get(0).contains("only its open checks"));

    page.choose("input[type=file]", teachers);
    page.browser.await("document.querySelector('dialog[open]')");
    page.click("Use this assignment");
    String expected = MarkingPageDriver.marksOfCommand(teachers.toString(), zip);
    page.awaitEnd();
    assertEquals(expected, page.downloadText("Download the marks"));
    assertEquals(List.of("2 of 2", "0 of 2", "2 of 2", "0 of 2"), page.textsOf("#grid .mark"));
    assertEquals(List.of(""), page.textsOf("#work-note"));
    page.browser.find("#grid .student").click();
    page.browser.await(
        "document.querySelector('#review-view').textContent.includes('secretTotal')");
    assertEquals(List.of(), page.browser.errors());
  }

  private void assertGradebookIsFilled() throws IOException {
    page.choose("#gradebook-file", Files.writeString(folder.resolve("grades.csv"), GRADEBOOK));
    page.browser.await("document.querySelector('#gradebook-column').length > 1");
    page.browser.find("#gradebook-column").sendKeys("Shooter");
    String filled = page.downloadText("Download the filled gradebook");
    assertTrue(filled.contains("71,a,CS,9,2\r\n") && filled.contains("73,c,CS,9,0\r\n"), filled);
    page.browser.find("#gradebook-pass").sendKeys("1");
    assertTrue(page.downloadText("Download the filled gradebook").contains("71,a,CS,9,8\r\n"));
  }

  private void assertPagesHaveTheFailedChecksScreens() throws IOException {
    byte[] zip = page.download("Download the pages to hand back");
    Map<String, byte[]> pages = Jars.read(Files.write(folder.resolve("report.zip"), zip), ".*");
    assertEquals(3, pages.size(), pages.keySet().toString());
    String ana = new String(pages.get("liana (71).html"), StandardCharsets.UTF_8);
    assertEquals(3, ana.split("<img src=\"data:image/png;base64,iVBOR").length - 1);
    assertFalse(ana.contains("ngbo"));
    assertTrue(page.downloadText("Download your own report").contains("ngbo"));
  }

  @Test
  void harmStaysInItsOwnRowAndNothingIsSent() throws IOException {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        request -> {
          requests.incrementAndGet();
          request.sendResponseHeaders(200, -1);
          request.close();
        });
    server.start();
    try {
      String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
      page.marks(
          page.assignment("3", Map.of("ACheck", KEY_CHECK.formatted("A"))),
          page.zipOf(harmfulClass(address)));
      assertEquals(
          List.of("rejected", "rejected", "rejected"), page.browser.run(FROM_A_WORKER, address));
      assertEquals(0, requests.get());
      assertRow(
          "asks",
          "0 of 1",
          "stopped at Sketch.java:10: handed-in work may not use the address " + address);
    } finally {
      server.stop(0);
      page.browser.errors();
    }
    assertRow("a saver", "1 of 1", "");
    assertRow("z finder", "1 of 1", "");
    assertRow("scripts", "Not marked", "is in a package of the tools");
    assertRow("poses", "Not marked", "is in a package of the tools");
    assertRow("hoards", "0 of 1", "The game ran out of memory.");
    assertRow("links", "Not marked", "more at once than a browser can safely hold");
    assertRow("nests", "Not marked", "deeper than a browser allows");
    assertRow("imports", "Not marked", "names a package that the compiler in a web page lacks");
    assertRow("marks up", "0 of 1", "<img src=x>");
    assertEquals(List.of(), page.textsOf("#marking-view img"));
  }

  private Path harmfulClass(String address) throws IOException {
    onA(folder, "a saver", "saveStrings(\"left.txt\", new String[] {\"x\"}); hoard.add(null);");
    onA(
        folder,
        "z finder",
        "starts += hoard.size() + (createInput(\"left.txt\") == null ? 0 : 1);");
    onA(folder, "asks", "String where = \"" + address + "\"; loadStrings(where + starts);");
    onA(
        folder,
        "scripts",
        "send(); } @org.teavm.jso.JSBody(script = \"fetch('"
            + address
            + "')\") static native void send(); {");
    HandInFixtures.file(
        folder.resolve("scripts/JSBody.java"),
        "package org.teavm.jso; public @interface JSBody { String script(); }");
    onA(folder, "poses", "org.opentest4j.ValueWrapper.mine();");
    HandInFixtures.file(
        folder.resolve("poses/ValueWrapper.java"),
        "package org.opentest4j; public class ValueWrapper { public static void mine() {} }");
    onA(folder, "hoards", "while (true) hoard.add(new long[1_000_000]);");
    onA(
        folder,
        "links",
        "class Link { Link next; } for (Link last = new Link(), first = last; ; ) last = last.next = new Link();");
    onA(folder, "nests", "b(); } void b() throws IOException { a();");
    onA(folder, "imports", "java.sql.Array unused;");
    onA(folder, "marks up", "throw new Error(\"<img src=x>\");");
    return folder;
  }

  private static void assertRow(String student, String mark, String words) {
    String row = page.rowOf(student);
    assertTrue(row.startsWith(student + mark) && row.contains(words), row);
  }
}
