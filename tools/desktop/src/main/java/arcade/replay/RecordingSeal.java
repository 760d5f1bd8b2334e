package arcade.replay;

import arcade.desktop.DesktopCode;
import arcade.desktop.DesktopHost;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.weaver.UsedFeatures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Digests of a recorded game's code, files and frames, by which a replay notices that it differs.
 *
 * @param game a digest of the code and the input; if either has changed, the seal is ignored
 * @param files a digest of each file that it read, and of its args
 * @param frameDigests two letters or digits for each frame
 */
public record RecordingSeal(String game, List<String> files, String frameDigests) {
  public static final RecordingSeal NONE = new RecordingSeal("", List.of(), "");

  /** The seal of a game that has just played this recording. */
  public static RecordingSeal of(
      DesktopCode code, Recording recording, List<String> args, Game played) {
    List<String> files = new ArrayList<>(List.of(digits(args.hashCode())));
    DesktopHost.of(played).files.checksums().values().forEach(sum -> files.add(digits(sum)));
    return new RecordingSeal(digestOf(code, recording), files, played.digests().toString());
  }

  /** Should this code and this recording give the very game that was sealed? */
  public boolean matches(DesktopCode code, Recording recording) {
    return !game.isEmpty() && game.equals(digestOf(code, recording));
  }

  /**
   * The warning for a replay that {@link #matches} but has not drawn what the recorded game did.
   */
  public Optional<String> divergence(List<String> args, Game replayed) {
    CharSequence now = replayed.digests();
    int frame = Game.firstDifference(frameDigests, now);
    if (frame == 0 && replayed.fault() != null && now.length() < frameDigests.length()) {
      frame = Math.max(1, replayed.frame());
    }
    return frame == 0
        ? Optional.empty()
        : Optional.of(
            "This replay departs from the recorded game from frame "
                + frame
                + " on, though the code is the same.\n"
                + String.join("\n", causes((DesktopCode) replayed.code(), args, replayed)));
  }

  private List<String> causes(DesktopCode code, List<String> args, Game replayed) {
    List<String> causes = new ArrayList<>();
    if (!files.contains(digits(args.hashCode()))) {
      causes.add("The recorded game was given other words after --. Give the same ones again.");
    }
    DesktopHost.of(replayed)
        .files
        .checksums()
        .forEach(
            (name, sum) -> {
              if (!files.contains(digits(sum))) {
                causes.add("The file " + name + " has changed since the game was recorded.");
              }
            });
    if (causes.isEmpty()) {
      code.usedFeatures().uses().forEach(use -> causes.add(explain(use)));
    }
    if (causes.isEmpty()) {
      causes.add(
          "The game senses something that a recording cannot hold, such as a thread, a changed"
              + " file, hash order, or this computer's fonts or language.");
    }
    return causes;
  }

  private static String explain(UsedFeatures.Use use) {
    return use.place()
        + switch (use.risk()) {
          case THREAD ->
              " uses a thread, whose timing differs in each run. Count frames in draw() instead.";
          case HASH_ORDER ->
              " depends on hash order, which can differ in each run. A list, a LinkedHashSet or a"
                  + " LinkedHashMap keeps its order.";
          case OUTSIDE ->
              " reads a file or something else outside the game, which may have changed.";
        };
  }

  private static String digestOf(DesktopCode code, Recording recording) {
    long digest = code.usedFeatures().fingerprint() * 31 + recording.seed();
    digest = digest * 31 + RecordingFile.spell(recording.setting()).hashCode();
    for (Recording.Saved file : recording.saved()) {
      digest = (digest * 31 + file.name().hashCode()) * 31 + Arrays.hashCode(file.bytes());
    }
    for (Recording.Event event : recording.events()) {
      digest =
          (digest * 1_000_003 + event.frame()) * 31 + InputLines.spell(event.input()).hashCode();
    }
    return digits(digest);
  }

  private static String digits(long digest) {
    return Long.toUnsignedString(digest, Character.MAX_RADIX);
  }
}
