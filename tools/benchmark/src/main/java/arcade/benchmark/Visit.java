package arcade.benchmark;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * One visit to the workbench, by a browser with a new profile, in which student.js does the work.
 */
final class Visit {
  private static final int MOST_SECONDS = 600;
  private static final Pattern PSS = Pattern.compile("\nPss:\\s*(\\d+)");

  /** A browser is busy with itself for its first seconds. */
  private static final String START =
      "<script>setTimeout(() => location = `workbench.html${location.search}&lesson=3&file=game/Sketch.java`, 4000)</script>";

  private static final double MEGABYTE = 1e6;
  private static final Map<String, String> KINDS =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private final Path site;
  private final Path solved;
  private final Map<String, List<Double>> figures = new ConcurrentHashMap<>();
  private final List<Path> served = new CopyOnWriteArrayList<>();
  private final CountDownLatch done = new CountDownLatch(1);
  private Process browser;

  /** Reading a process's size slows it, so a visit is either timed or weighed. */
  private boolean weighed;

  /** The zip holds a copy with every exercise solved. */
  Visit(Path site, Path solved) {
    this.site = site;
    this.solved = solved;
  }

  /** Runs a browser's command with the page's address after it. */
  Visit by(List<String> command, int edits, boolean weighed) throws IOException {
    this.weighed = weighed;
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    List<String> words = new ArrayList<>(command);
    words.add(
        "http://127.0.0.1:%d/start.html?edits=%d".formatted(server.getAddress().getPort(), edits));
    browser =
        new ProcessBuilder(words)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      for (int second = 0; !done.await(1, TimeUnit.SECONDS); second++) {
        if (second == MOST_SECONDS || !browser.isAlive()) {
          throw new IOException(
              command.get(0) + " stopped after these figures: " + figures.keySet());
        } else if (weighed) {
          DoubleSummaryStatistics memory = megabytes();
          note("tab", memory.getMax());
          note("browser", memory.getSum());
        }
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    } finally {
      processes().forEach(ProcessHandle::destroyForcibly);
      server.stop(0);
    }
    return this;
  }

  /** The figures of one name, in the order in which they came. */
  List<Double> all(String name) {
    return figures.get(name);
  }

  double median(String name) {
    return all(name).stream().sorted().toList().get(all(name).size() / 2);
  }

  private void answer(HttpExchange asked) throws IOException {
    try (asked) {
      String name = asked.getRequestURI().getPath().substring(1);
      byte[] body = new byte[0];
      if (name.equals("figure")) {
        hear(new String(asked.getRequestBody().readAllBytes(), StandardCharsets.UTF_8).split("="));
      } else if (name.equals("start.html")) {
        body = START.getBytes(StandardCharsets.UTF_8);
      } else if (name.equals("solved.zip")) {
        body = Files.readAllBytes(solved);
      } else if (!name.contains("..") && Files.isRegularFile(site.resolve(name))) {
        served.add(site.resolve(name));
        body =
            name.equals("workbench.html")
                ? withStudent(name)
                : Files.readAllBytes(site.resolve(name));
      }
      String kind = KINDS.getOrDefault(name.replaceFirst(".*\\.", ""), "application/octet-stream");
      asked.getResponseHeaders().set("Content-Type", kind);
      asked.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
      asked.getResponseBody().write(body);
    }
  }

  private byte[] withStudent(String page) throws IOException {
    try (InputStream student = Visit.class.getResourceAsStream("student.js")) {
      String script = new String(student.readAllBytes(), StandardCharsets.UTF_8);
      return (Files.readString(site.resolve(page)) + "<script>" + script + "</script>")
          .getBytes(StandardCharsets.UTF_8);
    }
  }

  private void hear(String[] figure) throws IOException {
    note(figure[0], Double.parseDouble(figure[1]));
    switch (figure[0]) {
      case "downloaded" -> weighDownload();
      case "edit" -> note("tab at an edit", weighed ? megabytes().getMax() : 0);
      case "done" -> done.countDown();
      default -> {}
    }
  }

  private void weighDownload() throws IOException {
    long plain = 0;
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    for (Path file : served.stream().distinct().toList()) {
      try (OutputStream zip = new GZIPOutputStream(zipped)) {
        plain += Files.copy(file, zip);
      }
    }
    note("plain download", plain / MEGABYTE);
    note("zipped download", zipped.size() / MEGABYTE);
  }

  private void note(String name, double figure) {
    figures.computeIfAbsent(name, it -> new CopyOnWriteArrayList<>()).add(figure);
  }

  private List<ProcessHandle> processes() {
    return Stream.concat(browser.descendants(), Stream.of(browser.toHandle())).toList();
  }

  /**
   * Of each of the browser's processes, with a shared page split among its users. The tab's is the
   * largest.
   */
  private DoubleSummaryStatistics megabytes() {
    return processes().stream().mapToDouble(Visit::megabytesOf).summaryStatistics();
  }

  private static double megabytesOf(ProcessHandle process) {
    try {
      Matcher size =
          PSS.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup")));
      return size.find() ? Long.parseLong(size.group(1)) * 1024 / MEGABYTE : 0;
    } catch (IOException hasEnded) {
      return 0;
    }
  }
}
