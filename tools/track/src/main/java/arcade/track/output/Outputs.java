package arcade.track.output;

import arcade.track.Lesson;
import arcade.track.TrackException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOPredicate;

/**
 * All that one command writes, which is the only way in which a command writes a user's file. Name
 * the inputs and then the outputs before the work starts, so that a bad name is refused at once.
 */
public final class Outputs implements AutoCloseable {
  private final Map<Path, String> inputs = new LinkedHashMap<>();
  private final List<Path> taken = new ArrayList<>();
  private final List<Closeable> drafts = new ArrayList<>();

  /** No output may replace this file, or one in this folder. It is, say, "the recording". */
  public Outputs protect(Path input, String what) {
    inputs.put(input, what);
    return this;
  }

  /** The same for a game's sources and assets, and for any file that its args name. */
  public Outputs protect(Lesson game, List<String> args) {
    protect(game.sourceFolder(), "among the game's sources");
    game.assets().forEach(folder -> protect(folder, "one of the game's own files"));
    protect(game.folder().resolve("data"), "one of the game's own files");
    for (String arg : args) {
      try {
        if (Files.isRegularFile(Path.of(arg))) {
          protect(Path.of(arg), "a file that the game reads");
        }
      } catch (InvalidPathException notAFile) {
        continue;
      }
    }
    return this;
  }

  /** Claims a file, or throws a {@link TrackException} that says why it cannot be written. */
  public Output file(Path file, Output.Kind kind) throws IOException {
    for (Map.Entry<Path, String> input : inputs.entrySet()) {
      if (Files.isRegularFile(file) && isWithin(file, input.getKey())) {
        throw new TrackException(
            "%s is %s, and would be lost. Choose another name, such as %s."
                .formatted(file, input.getValue(), kind.example()));
      }
    }
    take(file);
    Output output = new Output(file, kind);
    drafts.add(output::close);
    return output;
  }

  /** Claims a folder. Of the files that are in it already, only those that pass may be replaced. */
  public OutputFolder folder(Path folder, IOPredicate<Path> mayReplace) throws IOException {
    take(folder);
    OutputFolder output = new OutputFolder(folder, mayReplace);
    drafts.add(output::close);
    return output;
  }

  /** Is this the same as that, or inside it, by whatever links? Neither has to exist. */
  public static boolean isWithin(Path file, Path place) throws IOException {
    return isSame(file, place) || Output.resolveLinks(file).startsWith(Output.resolveLinks(place));
  }

  /** Throws away whatever was not committed. */
  @Override
  public void close() throws IOException {
    IOUtils.close(drafts.toArray(Closeable[]::new));
  }

  private void take(Path output) throws IOException {
    for (Path other : taken) {
      if (isSame(output, other)) {
        throw new TrackException(output + " is named twice. Give each output a name of its own.");
      }
    }
    taken.add(output);
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return Files.exists(one) && Files.exists(other)
        ? Files.isSameFile(one, other)
        : Output.resolveLinks(one).equals(Output.resolveLinks(other));
  }
}
