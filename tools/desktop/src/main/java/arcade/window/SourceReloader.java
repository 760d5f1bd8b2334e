package arcade.window;

import arcade.desktop.SavedFiles;
import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import arcade.help.ProblemReport;
import arcade.replay.ProgramLoader;
import arcade.runner.GameCode;
import arcade.session.Session;
import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.track.compile.Recompiler;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Compiles each save, and gives a session the new code or the compile error. */
final class SourceReloader {
  /** How often the files are polled, while the game plays and while it stands still. */
  private static final long PLAYING_NANOS = 40_000_000;

  private static final long IDLE_NANOS = 15_000_000;

  /** A wait before an error is shown, as a file may only be half written or about to be renamed. */
  private static final long ERROR_DELAY_NANOS = 60_000_000;

  /** Warnings that a quick compilation missed are looked for once the game is back on show. */
  private static final long WARNINGS_NANOS = 300_000_000;

  /** The compiler is several times slower on its first runs, so it is warmed up in idle time. */
  private static final int WARM_UP_RUNS = 8;

  private final Program program;
  private final SourceWatch watch;
  private final SavedFiles saved;
  private final Consumer<String> terminal;
  private final Recompiler compiler;
  private boolean warningsPending;

  SourceReloader(Program program, SourceWatch watch, SavedFiles saved, Consumer<String> terminal) {
    this.program = program;
    this.watch = watch;
    this.saved = saved;
    this.terminal = terminal;
    compiler = new Recompiler(program);
  }

  /** A thread's work, which never ends. */
  Runnable watchLoop(SessionLoop loop, Session session) {
    return () -> {
      int warmUps = 0;
      long taken = 0;
      while (true) {
        LockSupport.parkNanos(session.isIdle() ? IDLE_NANOS : PLAYING_NANOS);
        if (watch.hasChanged()) {
          loop.postUrgently(take(), false);
          taken = System.nanoTime();
        } else if (warningsPending) {
          if (System.nanoTime() - taken > WARNINGS_NANOS) {
            printWarnings();
          }
        } else if (session.isIdle() && warmUps < WARM_UP_RUNS) {
          warmUps++;
          compileAndDiscard(messages -> {});
        }
      }
    };
  }

  /** Compiles until no file has changed meanwhile, and returns the task for the session. */
  Consumer<Session> take() {
    List<String> messages = new ArrayList<>();
    Consumer<Session> task;
    do {
      messages.clear();
      task = compile(messages::add);
    } while (watch.hasChanged());
    messages.forEach(terminal);
    return task;
  }

  void printWarnings() {
    warningsPending = false;
    compileAndDiscard(terminal);
  }

  private Consumer<Session> compile(Consumer<String> messages) {
    try {
      warningsPending = compiler.compileChanges();
      if (!warningsPending) {
        compileAll(messages);
      }
      GameCode code = ProgramLoader.loadToInspect(program, compiler.classes()).forWindow(saved);
      return session -> session.reload(code);
    } catch (IOException | RuntimeException e) {
      String whole = e instanceof IOException || e.getMessage() == null ? "" + e : e.getMessage();
      ProblemReport first =
          e instanceof CompileException it
              ? withShortFileName(it.first())
              : ProblemReport.of(whole);
      messages.accept(whole);
      LockSupport.parkNanos(ERROR_DELAY_NANOS);
      return session -> session.showCompileError(first);
    }
  }

  private void compileAndDiscard(Consumer<String> messages) {
    try {
      compileAll(messages);
      ProgramLoader.loadToInspect(program, compiler.classes());
    } catch (IOException | RuntimeException reportedAtTheSave) {
      return;
    }
  }

  private void compileAll(Consumer<String> messages) throws IOException {
    List<CompilerMessage> warnings = compiler.compileAll();
    if (!warnings.isEmpty()) {
      messages.accept(CompilerReport.ofWarnings(warnings));
    }
  }

  private static ProblemReport withShortFileName(CompilerMessage error) {
    return error.in(new File(error.file()).getName()).report();
  }
}
