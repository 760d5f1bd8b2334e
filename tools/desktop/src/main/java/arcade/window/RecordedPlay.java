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

/** A play that is over, in a window with all the tools. It can be watched, but not changed. */
public final class RecordedPlay {
  private RecordedPlay() {}

  /** Opens it at its last frame, under a caption, and returns when the window is closed. */
  public static void show(Program program, Recording recording, List<String> words, String caption)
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
            it -> new Runner(it, recording, words),
            WindowPlatform.PLATFORM,
            window,
            System.err::println);
    loop.play(session.watchOnly());
    window.dispose();
  }
}
