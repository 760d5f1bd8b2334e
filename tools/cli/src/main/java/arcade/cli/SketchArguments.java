package arcade.cli;

import arcade.track.TrackException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** The words at the end of a command that are meant for the sketch. */
final class SketchArguments {
  static final String HELP = "After --: words for the game, such as maze files.";

  private SketchArguments() {}

  /** Without the dashes a word is more likely a slip, which most games would silently ignore. */
  static void requireDashes(CommandSpec command, List<String> words) {
    List<String> typed = command.commandLine().getParseResult().originalArgs();
    if (!words.isEmpty() && !typed.contains("--")) {
      throw new TrackException(
          "\"%s\" was not expected. If it is meant for the game, put -- before it. For the options, see: %s --help"
              .formatted(words.get(0), command.qualifiedName()));
    }
  }
}
