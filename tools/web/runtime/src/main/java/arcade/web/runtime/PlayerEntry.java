package arcade.web.runtime;

import arcade.headless.Drawing;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.Runner;
import arcade.runner.drawing.TraceFormat;
import arcade.runner.fault.LoopTimeout;
import java.util.List;

/** Starts a runner, and puts it into the page's hands. */
public final class PlayerEntry {
  /** The tab does not answer while a loop runs. */
  private static final double SECONDS_FOR_A_LOOP = 2;

  private final ScriptHost page = ScriptHost.get();
  private final PageHost host = new PageHost();
  private final Runner runner;

  private PlayerEntry() {
    runner = new Runner(host, PageHost.blank(page), List.of());
    runner.with(new LoopTimeout(SECONDS_FOR_A_LOOP, suspicion -> {}));
    if (page.isTraced()) {
      runner.withDrawings().withDigests();
    }
  }

  public static void main(String[] args) {
    CallStack.keepNames();
    PlayerEntry main = new PlayerEntry();
    main.page.connect(main::step, (kind, values) -> main.runner.send(InputCodec.of(kind, values)));
    main.runner.start();
    main.report();
  }

  private void step() {
    host.beginFrame();
    runner.step();
    Game game = runner.game();
    if (page.isTraced() && game.fault() == null && !game.wasCutShort()) {
      StringBuilder trace = new StringBuilder();
      for (Drawing drawing : game.drawings()) {
        trace.append(TraceFormat.line(drawing)).append('\n');
      }
      int end = game.digests().length();
      page.drew(trace.toString(), game.digests().subSequence(end - 2, end).toString());
    }
    report();
  }

  private void report() {
    LocalGame game = LocalGame.of(runner.game());
    if (game.isOver()) {
      runner.quit();
      page.end(game.fault() == null ? null : game.fault().getMessage());
    } else {
      page.played(host.periodOf(game), PageHost.pointerOf(game));
    }
  }
}
