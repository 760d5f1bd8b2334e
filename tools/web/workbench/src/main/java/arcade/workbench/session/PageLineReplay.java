package arcade.workbench.session;

import arcade.lines.LineControls;
import arcade.lines.LineReplay;
import arcade.lines.Watch;
import arcade.runner.Game;
import arcade.runner.fault.LoopTimeout;
import arcade.web.runtime.RemoteLines;
import java.util.List;

/** Plays a recording again in a worker, in a script that reports its lines. */
public final class PageLineReplay implements LinesWorker.ReplayCommands {
  private LineReplay replay;
  private int searchEnd = Integer.MAX_VALUE;

  private PageLineReplay() {}

  public static void main(String[] args) {
    LinesWorker.get().connect(new PageLineReplay());
  }

  @Override
  public void begin(GameScript script, PlayData play, double loopSeconds) {
    replay =
        new LineReplay(
                new RemoteGameCode(script, () -> play.getFiles()),
                PlayData.recordingIn(play),
                List.of(play.getArgs()),
                RemoteControls::new)
            .with(new LoopTimeout(loopSeconds, early -> {}))
            .with(frame -> frame < searchEnd)
            .withPictures();
  }

  @Override
  public String report(int frame, String query) {
    return replay.report(frame, query);
  }

  @Override
  public String crashValues(int frame) {
    return replay.crashValues(frame);
  }

  @Override
  public int findBack(String query, int lastFrame) {
    return replay.findBack(query, lastFrame);
  }

  @Override
  public int findOn(String query, int firstFrame, int lastFrame) {
    searchEnd = lastFrame;
    int frame = replay.findOn(query, firstFrame);
    searchEnd = Integer.MAX_VALUE;
    return frame;
  }

  @Override
  public String changeQuery(String[] address) {
    return Watch.changeAt(address);
  }

  @Override
  public String lineQuery(String file, int line) {
    return Watch.line(file, line);
  }

  @Override
  public String drawnQuery(int x, int y) {
    return Watch.drawnAt(x, y);
  }

  private static final class RemoteControls implements LineControls {
    private final RemoteLines lines;

    RemoteControls(Game game) {
      lines = ((LinesWorker.HostWithLines) ((RemoteGameAdapter) game).host).getLines();
    }

    @Override
    public void watch(String query) {
      lines.watch(query);
    }

    @Override
    public int lastFound() {
      return lines.lastFound();
    }

    @Override
    public void begin() {
      lines.begin();
    }

    @Override
    public void beginForCrash() {
      lines.beginForCrash();
    }

    @Override
    public String end() {
      return lines.end();
    }

    @Override
    public String crashValues() {
      return lines.crashValues();
    }
  }
}
