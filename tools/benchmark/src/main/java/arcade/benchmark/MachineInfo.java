package arcade.benchmark;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks Linux about the machine and its processes. */
public final class MachineInfo {
  private MachineInfo() {}

  public static String describe() throws IOException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    ProcessBuilder lscpu = new ProcessBuilder("lscpu");
    lscpu.environment().put("LC_ALL", "C");
    String processor =
        lscpu
            .start()
            .inputReader()
            .lines()
            .filter(line -> line.startsWith("Model name:"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse(system.getArch());
    return String.format(
        Locale.ROOT,
        "%d cores (%s), %.0f GB, %s, JDK %d",
        system.getAvailableProcessors(),
        processor,
        system.getTotalMemorySize() / (double) (1 << 30),
        system.getName(),
        Runtime.version().feature());
  }

  /** A table's caption. The load average shows whether the machine was quiet beforehand. */
  static String describeWithLoad() throws IOException {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    return String.format(
        Locale.ROOT, "Measured on %s. The load average was %.1f before the run.", describe(), load);
  }

  /** A size from one of a process's files under /proc, or 0 if the process has ended. */
  static long kilobytesOf(long pid, String file, String field) {
    try {
      String text = Files.readString(Path.of("/proc/" + pid, file));
      Matcher size = Pattern.compile("(?m)^" + field + ":\\s*(\\d+)").matcher(text);
      return size.find() ? Long.parseLong(size.group(1)) : 0;
    } catch (IOException ended) {
      return 0;
    }
  }
}
