package arcade.window;

import arcade.desktop.SavedFiles;
import arcade.replay.ProgramLoader;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.session.Session;
import arcade.track.Program;
import java.io.IOException;
import java.util.List;

/** Shows a finished play in a window, where it can be rewound and inspected but not changed. */
public final class RecordedPlay {
  private RecordedPlay() {}

  /** Opens it at its last frame, under a caption, and returns when the window is closed. */
  public static void show(Program program, Recording recording, List<String> args, String caption)
      throws IOException {

    SessionLoop loop = new SessionLoop();
    GameWindow window = new GameWindow(program.label(), loop, true);
    window.setCaption(caption);
    GameCode code =
        ProgramLoader.loadToInspect(program, warnings -> {})
            .forWindow(new SavedFiles(SavedFiles.Reach.NOTHING));
    Session session =
        new Session(
            code,
            it -> new Runner(it, recording, args),
            WindowPlatform.PLATFORM,
            window,
            System.err::println);
    loop.play(session.watchOnly());
    window.dispose();
  }
}
