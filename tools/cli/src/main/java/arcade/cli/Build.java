package arcade.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Builds the tool for the arcade scripts, one command at a time. They run this file as source,
 * since nothing may be built yet, so it uses only the JDK.
 *
 * @param modules the one to build, which is cli, or web/translator for the exporter; then those
 *     that it uses
 */
public record Build(Path root, List<String> modules) {
  /** Takes "check" or "run", the track's folder and the modules. 0 means an up-to-date jar. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Build build = new Build(Path.of(args[1]), List.of(args).subList(2, args.length));
    System.exit((args[0].equals("run") ? build.run() : build.isUpToDate()) ? 0 : 1);
  }

  boolean isUpToDate() throws IOException {
    List<Path> sources = new ArrayList<>(List.of(root.resolve("pom.xml")));
    for (String module : modules) {
      Path folder = root.resolve("tools").resolve(module);
      sources.add(folder.resolve("pom.xml"));
      // Folders count too, because deleting a source changes only its folder.
      try (Stream<Path> entries = Files.walk(folder.resolve("src/main"))) {
        entries.forEach(sources::add);
      }
    }
    long built =
        target(isTool() ? "arcade.jar" : "exporter/translator.jar").toFile().lastModified();
    return sources.stream().allMatch(source -> source.toFile().lastModified() <= built)
        && !Files.exists(target("unfinished"));
  }

  /** The lock is the system's, which lets go of it however this process ends. */
  boolean run() throws IOException, InterruptedException {
    Files.createDirectories(target(""));
    Path lock = Files.createDirectories(root.resolve("tools/cli/target")).resolve("build.lock");
    try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
      if (channel.tryLock() == null) {
        System.err.println("Waiting for another arcade command, which is building the tool.");
        channel.lock();
      }
      if (isUpToDate()) {
        return true;
      }
      refuseShare(root);
      String what = isTool() ? "arcade tool" : "exporter";
      System.err.println("Building the " + what + ". The first time, this needs the internet.");
      // Half a jar is newer than its sources too, so a build that is cut short leaves this behind.
      Files.write(target("unfinished"), new byte[0]);
      return maven(root, "tools/" + modules.get(0)).inheritIO().start().waitFor() == 0
          && Files.deleteIfExists(target("unfinished"));
    }
  }

  /** Windows' cmd, which runs Maven's wrapper, cannot work in a folder with no drive letter. */
  static void refuseShare(Path root) throws IOException {
    if (root.toString().startsWith("\\\\")) {
      throw new IOException(
          "Maven cannot build in " + root + ". Map that share to a drive letter, and use that.");
    }
  }

  static ProcessBuilder maven(Path root, String module) {
    String wrapper = File.separatorChar == '/' ? "sh ./mvnw" : "cmd /c .\\mvnw.cmd";
    String command = wrapper + " -B -q -pl " + module + " -am -Dmaven.test.skip package";
    ProcessBuilder maven = new ProcessBuilder(command.split(" ")).directory(root.toFile());
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return maven;
  }

  private Path target(String name) {
    return root.resolve("tools/" + modules.get(0) + "/target").resolve(name);
  }

  private boolean isTool() {
    return modules.get(0).equals("cli");
  }
}
