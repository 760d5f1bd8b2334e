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

/** Turns each save into new code for a session, or into the reason why there is none. */
final class SourceReloader {
  /** How often the files are looked at, while the game plays and while it rests. */
  private static final long PLAYING_NANOS = 40_000_000;

  private static final long RESTING_NANOS = 15_000_000;

  /** An error may be only a file that is half written, or that is about to be renamed. */
  private static final long DOUBT_NANOS = 60_000_000;

  /** Warnings that a quick compilation missed are looked for once the game is back on show. */
  private static final long WARNINGS_NANOS = 300_000_000;

  /** The compiler is several times slower on its first runs, so these are made for nothing. */
  private static final int REHEARSALS = 8;

  private final Program program;
  private final SourceWatch watch;
  private final SavedFiles saved;
  private final Consumer<String> terminal;
  private final Recompiler compiler;
  private boolean owesWarnings;

  SourceReloader(Program program, SourceWatch watch, SavedFiles saved, Consumer<String> terminal) {
    this.program = program;
    this.watch = watch;
    this.saved = saved;
    this.terminal = terminal;
    compiler = new Recompiler(program);
  }

  /** The work of a thread, which never ends. */
  Runnable into(SessionLoop loop, Session session) {
    return () -> {
      int rehearsed = 0;
      long taken = 0;
      while (true) {
        LockSupport.parkNanos(session.isIdle() ? RESTING_NANOS : PLAYING_NANOS);
        if (watch.hasChanged()) {
          loop.insist(take(), false);
          taken = System.nanoTime();
        } else if (owesWarnings) {
          if (System.nanoTime() - taken > WARNINGS_NANOS) {
            giveWarnings();
          }
        } else if (session.isIdle() && rehearsed < REHEARSALS) {
          rehearsed++;
          rehearse(words -> {});
        }
      }
    };
  }

  /** Compiles until the files have stayed as they were meanwhile, and says what is then to do. */
  Consumer<Session> take() {
    List<String> words = new ArrayList<>();
    Consumer<Session> order;
    do {
      words.clear();
      order = compile(words::add);
    } while (watch.hasChanged());
    words.forEach(terminal);
    return order;
  }

  void giveWarnings() {
    owesWarnings = false;
    rehearse(terminal);
  }

  private Consumer<Session> compile(Consumer<String> words) {
    try {
      owesWarnings = compiler.compileChanges();
      if (!owesWarnings) {
        compileAll(words);
      }
      GameCode code = ProgramLoader.loadToInspect(program, compiler.classes()).forWindow(saved);
      return session -> session.reload(code);
    } catch (IOException | RuntimeException e) {
      String whole = e instanceof IOException || e.getMessage() == null ? "" + e : e.getMessage();
      ProblemReport first =
          e instanceof CompileException it ? shortly(it.first()) : ProblemReport.of(whole);
      words.accept(whole);
      LockSupport.parkNanos(DOUBT_NANOS);
      return session -> session.showCompileError(first);
    }
  }

  private void rehearse(Consumer<String> words) {
    try {
      compileAll(words);
      ProgramLoader.loadToInspect(program, compiler.classes());
    } catch (IOException | RuntimeException toldWhenSaved) {
      return;
    }
  }

  private void compileAll(Consumer<String> words) throws IOException {
    List<CompilerMessage> warnings = compiler.compileAll();
    if (!warnings.isEmpty()) {
      words.accept(CompilerReport.ofWarnings(warnings));
    }
  }

  private static ProblemReport shortly(CompilerMessage error) {
    return error.in(new File(error.file()).getName()).report();
  }
}
