package arcade.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A process, timed from its start. One that fails is an error, never a figure. */
final class TimedProcess {
  private static final int LONGEST_MINUTES = 10;

  private final long start = System.nanoTime();
  private final ProcessBuilder builder;
  private final Process process;
  private final BufferedReader lines;
  private final StringBuilder printed = new StringBuilder();
  private long peakKilobytes;

  TimedProcess(ProcessBuilder builder) throws IOException {
    this.builder = builder;
    process = builder.redirectErrorStream(true).start();
    lines = process.inputReader();
    CompletableFuture.delayedExecutor(LONGEST_MINUTES, TimeUnit.MINUTES).execute(this::stop);
  }

  /** The seconds until it prints a line with these words. It must then end by itself. */
  double secondsUntil(String words) throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      printed.append(line).append('\n');
      if (line.contains(words)) {
        double seconds = seconds();
        succeed();
        return seconds;
      }
    }
    throw failure("never printed \"" + words + "\"");
  }

  /** The seconds until it ends, whatever its exit code. */
  double finish() {
    lines
        .lines()
        .forEach(
            line -> {
              printed.append(line).append('\n');
              long peak = MachineInfo.kilobytesOf(process.pid(), "status", "VmHWM");
              peakKilobytes = Math.max(peakKilobytes, peak);
            });
    process.onExit().join();
    return seconds();
  }

  /** The seconds until it ends, which must be with exit code 0. */
  double succeed() throws IOException {
    double seconds = finish();
    if (process.exitValue() != 0) {
      throw failure("ended with exit code " + process.exitValue());
    }
    return seconds;
  }

  /** What it has printed, once it has finished. */
  String printed() {
    return printed.toString();
  }

  void expectPrinted(String words) throws IOException {
    if (!printed().contains(words)) {
      throw failure("never printed \"" + words.strip() + "\"");
    }
  }

  /** The most memory that the process itself had used when it last printed. */
  double peakMegabytes() throws IOException {
    if (peakKilobytes == 0) {
      throw failure("ended before its memory could be read");
    }
    return peakKilobytes / 1024.0;
  }

  IOException failure(String what) {
    return new IOException(String.join(" ", builder.command()) + " " + what + ":\n" + printed);
  }

  private double seconds() {
    return (System.nanoTime() - start) / 1e9;
  }

  private void stop() {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
