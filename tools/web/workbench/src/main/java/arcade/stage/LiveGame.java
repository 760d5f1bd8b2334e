package arcade.stage;

import arcade.inspect.Card;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.session.Display;
import arcade.session.Session;
import arcade.session.SessionCommand;
import arcade.session.SessionPlatform;
import arcade.session.SessionStatus;
import arcade.web.runtime.InputCodec;
import java.util.ArrayList;
import java.util.List;

/** The session behind the workbench's game. */
public final class LiveGame implements Stagehand.Orders {
  /** Nothing can be asked of a worker while it loops, so a loop is ended as soon as it is named. */
  private static final double PATIENT_SECONDS = 2.5;

  private static final SessionPlatform PAGE =
      new SessionPlatform(
          RemoteObjectReader::new,
          PATIENT_SECONDS,
          "Edit the code, and the game changes.",
          "Mend it, and the game goes on.",
          "Click the game to play on.",
          "Run");

  private final Stagehand hand = Stagehand.get();
  private final List<Recording.Event> told = new ArrayList<>();
  private Session session;
  private PlayData play;

  private LiveGame() {}

  public static void main(String[] args) {
    Stagehand.get().adopt(new LiveGame());
  }

  @Override
  public void begin(Script script, boolean onlyToWatch, int frame, boolean paused) {
    if (session != null) {
      session.runner().close();
    }
    told.clear();
    session = new Session(codeOf(script), this::newPlay, PAGE, new Screen(), words -> {});
    (onlyToWatch ? session.watchOnly() : session).start();
    if (frame > 0) {
      session.returnTo(frame, paused);
    } else if (!session.isSeeking()) {
      session.show();
    }
  }

  @Override
  public void reload(Script script) {
    session.reload(codeOf(script));
  }

  @Override
  public void input(String kind, double[] values) {
    session.input(InputCodec.of(kind, values));
  }

  @Override
  public void use(String tool) {
    session.execute(SessionCommand.valueOf(tool));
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
          hand.progress();
          return true;
        });
  }

  @Override
  public void rest() {
    session.useIdleTime(frame -> hand.hasTime());
  }

  @Override
  public void tellEvents() {
    List<Recording.Event> events = session.runner().events();
    int kept = Math.min(told.size(), events.size());
    while (kept > 0 && told.get(kept - 1) != events.get(kept - 1)) {
      kept--;
    }
    List<Recording.Event> more = events.subList(kept, events.size());
    told.subList(kept, told.size()).clear();
    told.addAll(more);
    hand.showEvents(kept, PlayData.eventsOf(more));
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
  public int moment() {
    return session.chosenFrame();
  }

  private GameCode codeOf(Script script) {
    return new ScriptCode(script, () -> play.getFiles());
  }

  private Runner newPlay(GameCode code) {
    play = hand.nextPlay();
    return new Runner(code, PlayData.recordingIn(play), List.of(play.getWords()));
  }

  private final class Screen implements Display {
    @Override
    public void show(Game game) {
      ScriptGame it = (ScriptGame) game;
      hand.showGame(it.home, it.life.period(), it.life.pointer());
    }

    @Override
    public void show(SessionStatus it) {
      hand.showStatus(it.news(), it.problem(), it.frame(), it.length(), it.paused());
    }

    @Override
    public void inspect(Card card) {
      if (card == null) {
        hand.showCard(null, null);
        return;
      }
      hand.showCard(card.title(), card.about());
      card.path().forEach(step -> hand.addStep(step.name(), "" + step.target()));
      for (Card.Group group : card.groups()) {
        hand.addGroup(group.title(), group.inside());
        for (Card.Row it : group.rows()) {
          String target = it.target() == Card.NOWHERE ? "" : "" + it.target();
          hand.addRow(
              it.type(), it.name(), it.value(), it.was(), target, it.aliasNumber(), it.inner());
        }
      }
      Card.Area area = card.area();
      if (area != null) {
        hand.addArea(area.left(), area.top(), area.right(), area.bottom());
      }
    }
  }
}
