package arcade.workbench.session;

import arcade.help.SharedSentence;
import arcade.inspect.Card;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import arcade.session.Display;
import arcade.session.Session;
import arcade.session.SessionCommand;
import arcade.session.SessionPlatform;
import arcade.session.SessionStatus;
import arcade.web.runtime.InputCodec;
import java.util.ArrayList;
import java.util.List;

/** The session behind the workbench's game. */
public final class PageSession implements SessionWorker.Commands {
  /** Nothing can be asked of a worker while it loops, so a loop is ended as soon as it is named. */
  private static final double LOOP_SECONDS = 2.5;

  private static final SessionPlatform PAGE =
      new SessionPlatform(
          RemoteObjectReader::new,
          LOOP_SECONDS,
          "Edit the code, and the game changes.",
          SharedSentence.MEND_IT.say(),
          "Click the game to play on.",
          "Run");

  private final SessionWorker worker = SessionWorker.get();
  private final List<Recording.Event> reported = new ArrayList<>();
  private Session session;
  private PlayData play;

  private PageSession() {}

  public static void main(String[] args) {
    SessionWorker.get().connect(new PageSession());
  }

  @Override
  public void begin(GameScript script, boolean watchOnly, int frame, boolean paused) {
    if (session != null) {
      session.runner().close();
    }
    reported.clear();
    session = new Session(codeOf(script), this::newPlay, PAGE, new WorkerDisplay(), printed -> {});
    (watchOnly ? session.watchOnly() : session).start();
    if (frame > 0) {
      session.returnTo(frame, paused);
    } else if (!session.isSeeking()) {
      session.show();
    }
  }

  @Override
  public void reload(GameScript script) {
    session.reload(codeOf(script));
  }

  @Override
  public void input(String kind, double[] values) {
    session.input(InputCodec.of(kind, values));
  }

  @Override
  public void execute(String command) {
    session.execute(SessionCommand.valueOf(command));
  }

  @Override
  public void seek(int frame) {
    session.seek(frame);
  }

  @Override
  public void open(String target) {
    session.open(Long.parseLong(target));
  }

  @Override
  public void playFrame() {
    session.playFrame();
    if (isOver() && !session.isWatching()) {
      session.runner().quit();
    }
  }

  @Override
  public void catchUp() {
    session.catchUp(
        frame -> {
          worker.progress();
          return true;
        });
  }

  @Override
  public void useIdleTime() {
    session.useIdleTime(frame -> worker.hasTime());
  }

  @Override
  public void reportEvents() {
    List<Recording.Event> events = session.runner().events();
    int kept = Math.min(reported.size(), events.size());
    while (kept > 0 && reported.get(kept - 1) != events.get(kept - 1)) {
      kept--;
    }
    List<Recording.Event> more = events.subList(kept, events.size());
    reported.subList(kept, reported.size()).clear();
    reported.addAll(more);
    worker.showEvents(kept, PlayData.eventsOf(more));
  }

  @Override
  public boolean isPlaying() {
    return session.isPlaying();
  }

  @Override
  public boolean isSeeking() {
    return session.isSeeking();
  }

  @Override
  public boolean isOver() {
    return session.game().isOver();
  }

  @Override
  public boolean hasCrashed() {
    Fault fault = session.game().fault();
    return fault != null && fault.kind() == Fault.Kind.CRASH;
  }

  @Override
  public int chosenFrame() {
    return session.chosenFrame();
  }

  private GameCode codeOf(GameScript script) {
    return new RemoteGameCode(script, () -> play.getFiles());
  }

  private Runner newPlay(GameCode code) {
    play = worker.nextPlay();
    return new Runner(code, PlayData.recordingIn(play), List.of(play.getArgs()));
  }

  private final class WorkerDisplay implements Display {
    @Override
    public void show(Game game) {
      RemoteGameAdapter it = (RemoteGameAdapter) game;
      worker.showGame(it.host, it.remote.period(), it.remote.pointer());
    }

    @Override
    public void show(SessionStatus it) {
      worker.showStatus(it.message(), it.frame(), it.length(), it.paused());
      it.problem().parts().forEach(part -> worker.addProblemPart(part.role().name(), part.text()));
    }

    @Override
    public void inspect(Card card) {
      if (card == null) {
        worker.showCard(null, null, new String[0]);
        return;
      }
      worker.showCard(card.title(), card.about(), card.address().toArray(new String[0]));
      card.path().forEach(step -> worker.addStep(step.name(), "" + step.target()));
      for (Card.Group group : card.groups()) {
        worker.addGroup(group.title(), group.inside());
        for (Card.Row it : group.rows()) {
          String target = it.target() == Card.NOWHERE ? "" : "" + it.target();
          worker.addRow(
              it.type(),
              it.name(),
              it.value(),
              it.was(),
              target,
              it.aliasNumber(),
              it.inner(),
              it.address().toArray(new String[0]));
        }
      }
      Card.Area area = card.area();
      if (area != null) {
        worker.addArea(area.left(), area.top(), area.right(), area.bottom());
      }
    }
  }
}
