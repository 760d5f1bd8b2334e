package arcade.window;

import arcade.desktop.DesktopHost;
import arcade.desktop.SavedFiles;
import arcade.desktop.SketchCompiler;
import arcade.inspect.Card;
import arcade.replay.ProgramLoader;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.session.Display;
import arcade.session.Session;
import arcade.session.SessionCommand;
import arcade.session.SessionStatus;
import arcade.track.Program;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A session with no window. It keeps what a student would see, and does what one would do. */
final class SessionFixture implements Display {
  final List<String> terminal = new CopyOnWriteArrayList<>();
  final Session session;
  final SourceReloader reloader;
  volatile SessionStatus status;
  volatile Card card;
  volatile int[] pixels;
  int width;

  private final Path folder;
  private final SourceWatch watch;

  /** The session has yet to start. */
  SessionFixture(Path folder, String members) throws IOException {
    this(folder, members, new Recording(7, 0, List.of()));
  }

  SessionFixture(Path folder, String members, Recording recording) throws IOException {
    this.folder = folder;
    Program program = SketchCompiler.write(folder, members);
    SavedFiles saved = new SavedFiles(SavedFiles.Reach.EVERYTHING);
    watch = SourceWatch.of(program, List.of(), saved);
    reloader = new SourceReloader(program, watch, saved, terminal::add);
    session =
        new Session(
            ProgramLoader.loadToInspect(program, terminal::add).forWindow(saved),
            code -> new Runner(code, recording, List.of()).withDrawings(),
            WindowPlatform.PLATFORM,
            this,
            terminal::add);
  }

  static SessionFixture playing(Path folder, String members) throws IOException {
    SessionFixture fixture = new SessionFixture(folder, members);
    fixture.session.start();
    fixture.session.show();
    return fixture;
  }

  @Override
  public void show(Game game) {
    BufferedImage picture = DesktopHost.of(game).picture();
    if (picture != null) {
      width = picture.getWidth();
      pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
    }
  }

  @Override
  public void show(SessionStatus now) {
    status = now;
  }

  @Override
  public void inspect(Card now) {
    card = now;
  }

  SessionFixture play(int frames) {
    for (int i = 0; i < frames && session.isPlaying(); i++) {
      session.playFrame();
    }
    return this;
  }

  void save(String members) throws IOException {
    SketchCompiler.write(folder, members);
    takeSaves();
  }

  void takeSaves() {
    if (watch.hasChanged()) {
      reloader.take().accept(session);
    }
    settle();
  }

  SessionFixture use(SessionCommand command) {
    session.execute(command);
    settle();
    return this;
  }

  void settle() {
    if (session.isSeeking()) {
      session.catchUp(frame -> true);
    }
    if (!session.isPlaying()) {
      session.useIdleTime(frame -> true);
    }
  }

  /** The first text that the frame on show drew. */
  String text() {
    return SketchCompiler.texts(session.runner()).get(0);
  }
}
