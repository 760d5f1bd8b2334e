package arcade.benchmark;

import arcade.track.Sources;
import arcade.track.Track;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Serves the built site to a browser with a new profile, and collects what a script in it posts.
 */
final class BrowserVisit {
  private static final int MOST_SECONDS = 1800;
  private static final double MEGABYTE = 1e6;

  /** A browser is busy with its own start for some seconds, which are not the page's. */
  private static final String START_PAGE =
      "<script>setTimeout(() => location = '%s', 4000)</script>";

  private static final String SCRIPT_FOLDER = "benchmark/";
  private static final Pattern COMPILER_FILE = Pattern.compile("(javac|teavm)-.*\\.js");

  private static final Map<String, String> CONTENT_TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private final Path site = Track.locate().root().resolve("docs/target/site");
  private final String script;
  private final String firstPage;
  private final Map<String, Path> extraFiles;
  private final boolean readsMemory;
  private final Map<String, List<Double>> figures = new ConcurrentHashMap<>();
  private final Set<Path> served = ConcurrentHashMap.newKeySet();
  private final CountDownLatch done = new CountDownLatch(1);
  private Process process;
  private volatile String failure;

  /**
   * @param script the resource that is added to each page, but not to a frame in it
   * @param extraFiles what it can fetch besides the site, by name
   * @param readsMemory which slows a process, so the times of such a visit are not to be used
   */
  BrowserVisit(String script, String firstPage, Map<String, Path> extraFiles, boolean readsMemory) {
    this.script = script;
    this.firstPage = firstPage;
    this.extraFiles = extraFiles;
    this.readsMemory = readsMemory;
  }

  /** The figures of each name, in the order in which they came. */
  Map<String, List<Double>> run(String browser, Path profile) throws IOException {
    if (!Files.exists(site.resolve("workbench.html"))) {
      throw new IOException("Build the site first, with ./arcade site.");
    }
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    String address = "http://127.0.0.1:%d/start.html".formatted(server.getAddress().getPort());
    process = start(browser, profile, address);
    try {
      for (int second = 0; !done.await(1, TimeUnit.SECONDS); second++) {
        if (second == MOST_SECONDS || !process.isAlive()) {
          throw new IOException(browser + " stopped after these figures: " + figures.keySet());
        }
        addMemory("tab");
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    } finally {
      processes().forEach(ProcessHandle::destroyForcibly);
      server.stop(0);
    }
    if (failure != null) {
      throw new IOException(browser + " failed after " + figures.keySet() + ". " + failure);
    }
    return figures;
  }

  private static Process start(String browser, Path profile, String address) throws IOException {
    List<String> words = new ArrayList<>(List.of(browser, "--headless", "--window-size=1366,768"));
    words.addAll(
        browser.equals("firefox")
            ? List.of("--profile", profile.toString())
            : List.of(
                "--user-data-dir=" + profile,
                "--no-sandbox",
                "--no-first-run",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update"));
    words.add(address);
    return new ProcessBuilder(words)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private void answer(HttpExchange request) throws IOException {
    try (request) {
      String name = request.getRequestURI().getPath().substring(1);
      byte[] body = new byte[0];
      if (name.equals("figure")) {
        receive(Sources.read(request.getRequestBody()).split("="));
      } else if (name.equals("failure")) {
        failure = Sources.read(request.getRequestBody());
        done.countDown();
      } else if (name.equals("start.html")) {
        body = START_PAGE.formatted(firstPage).getBytes(StandardCharsets.UTF_8);
      } else if (name.startsWith(SCRIPT_FOLDER)) {
        body = IOUtils.toByteArray(getClass().getResource(name.substring(SCRIPT_FOLDER.length())));
      } else if (extraFiles.containsKey(name)) {
        request.sendResponseHeaders(200, Files.size(extraFiles.get(name)));
        Files.copy(extraFiles.get(name), request.getResponseBody());
        return;
      } else if (!name.contains("..") && Files.isRegularFile(site.resolve(name))) {
        Path file = site.resolve(name);
        served.add(file);
        body = name.endsWith(".html") ? withScript(file) : Files.readAllBytes(file);
      }
      String ending = name.replaceFirst(".*\\.", "");
      String type = CONTENT_TYPES.getOrDefault(ending, "application/octet-stream");
      request.getResponseHeaders().set("Content-Type", type);
      request.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
      request.getResponseBody().write(body);
    }
  }

  /** A page's policy would forbid the script, and its posts. */
  private byte[] withScript(Path page) throws IOException {
    String loader = "<script>if (window === top) import('/%s%s')</script>";
    return (Files.readString(page).replace("Content-Security-Policy", "")
            + loader.formatted(SCRIPT_FOLDER, script))
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Only the server knows a download's size: that of the files served since the last download. */
  private void receive(String[] figure) {
    String name = figure[0];
    if (name.startsWith("download")) {
      add(name, megabytesOf(served.stream()));
      add(name + ", compiler", megabytesOf(served.stream().filter(BrowserVisit::isCompiler)));
      served.clear();
      return;
    }
    add(name, Double.parseDouble(figure[1]));
    switch (name) {
      case "edit" -> addMemory("tab at an edit");
      case "done" -> done.countDown();
      default -> {}
    }
  }

  private static boolean isCompiler(Path file) {
    return COMPILER_FILE.matcher(file.getFileName().toString()).matches();
  }

  private static double megabytesOf(Stream<Path> files) {
    return files.mapToLong(it -> it.toFile().length()).sum() / MEGABYTE;
  }

  /** The tab is the largest of the browser's processes. Pss splits a page among its sharers. */
  private void addMemory(String name) {
    if (readsMemory) {
      long kilobytes =
          processes().stream()
              .mapToLong(it -> MachineInfo.kilobytesOf(it.pid(), "smaps_rollup", "Pss"))
              .max()
              .orElseThrow();
      add(name, kilobytes * 1024 / MEGABYTE);
    }
  }

  private void add(String name, double figure) {
    figures.computeIfAbsent(name, it -> new CopyOnWriteArrayList<>()).add(figure);
  }

  private List<ProcessHandle> processes() {
    return Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
  }
}
