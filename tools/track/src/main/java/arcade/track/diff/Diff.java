package arcade.track.diff;

import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What changed in the sources from one program to another. The two sketch files are always compared
 * with each other, so a step can be held against a step or a game.
 *
 * @param files every file of either program, the unchanged ones too, sorted by name
 */
public record Diff(Program from, Program to, List<FileDiff> files) {
  public static Diff between(Program from, Program to) {
    return between(from, versions(from), to);
  }

  /** What has changed in a copy, which started with these sources. */
  public static Diff since(Program origin, Map<String, String> fresh, Program copy) {
    Map<String, FileDiff.Version> before = new HashMap<>();
    fresh.forEach(
        (name, text) -> before.put(name, new FileDiff.Version(name, text.lines().toList())));
    return between(origin, before, copy);
  }

  private static Diff between(Program from, Map<String, FileDiff.Version> before, Program to) {
    Map<String, FileDiff.Version> after = versions(to);
    SortedSet<String> roles = new TreeSet<>(before.keySet());
    roles.addAll(after.keySet());
    return new Diff(
        from,
        to,
        roles.stream().map(role -> FileDiff.of(before.get(role), after.get(role))).toList());
  }

  /** The files with this status. */
  public List<FileDiff> files(FileDiff.Status status) {
    return files.stream().filter(file -> file.status() == status).toList();
  }

  private static Map<String, FileDiff.Version> versions(Program program) {
    Map<String, FileDiff.Version> versions = new HashMap<>();
    for (Path file : program.sources()) {
      String name = program.nameOf(file);
      List<String> lines = Sources.read(file).lines().toList();
      String role = file.equals(program.sketchFile()) ? Lesson.SKETCH_FILE : name;
      versions.put(role, new FileDiff.Version(name, lines));
    }
    return versions;
  }
}
