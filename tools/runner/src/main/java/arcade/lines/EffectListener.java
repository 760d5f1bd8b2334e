package arcade.lines;

import arcade.runner.GameContext;
import arcade.runner.drawing.DrawingOwners;

/** Tells a recorder's log and its watch what is drawn, printed and typed. */
final class EffectListener implements DrawingOwners.BoxListener {
  Runnable onDrawing = () -> {};

  private final LineRecorder recorder;

  /** Null while it is not listening to the drawings. */
  private GameContext context;

  private int frame;

  EffectListener(LineRecorder recorder) {
    this.recorder = recorder;
  }

  /** Called as each method begins, since a host or a test may have set other streams meanwhile. */
  void attach() {
    boolean isLogging = recorder.logger != null;
    Watch watch = recorder.watch;
    if (isLogging || watch != null && watch.isOfOutput()) {
      if (!(System.out instanceof ObservedOutput)) {
        System.setOut(new ObservedOutput(System.out, text -> printed(text, LineReport.OUT)));
      }
      if (!(System.err instanceof ObservedOutput)) {
        System.setErr(new ObservedOutput(System.err, text -> printed(text, LineReport.ERR)));
      }
    }
    if (context == null && (isLogging || watch != null && watch.isOfDrawings())) {
      context = recorder.context();
      if (context != null) {
        frame = context.frame;
        context.log.listen(this);
      }
    }
  }

  void detach() {
    if (System.out instanceof ObservedOutput tap) {
      System.setOut(tap.original);
    }
    if (System.err instanceof ObservedOutput tap) {
      System.setErr(tap.original);
    }
    if (context != null) {
      context.log.listen(null);
      context = null;
    }
  }

  /** Each line that a console program reads begins a frame. */
  void noteTypedLines() {
    for (; context != null && context.isConsole && frame < context.frame; frame++) {
      recorder.logger.printed("", LineReport.TYPED);
    }
  }

  private void printed(String text, int kind) {
    if (recorder.logger != null) {
      noteTypedLines();
      recorder.logger.printed(text, kind);
    }
    if (recorder.watch != null && recorder.watch.isPrinted(text)) {
      recorder.found();
    }
  }

  @Override
  public void willPaint(float left, float top, float right, float bottom) {
    if (recorder.logger != null) {
      recorder.logger.painted(left, top, right, bottom);
      onDrawing.run();
    }
    if (recorder.watch != null && recorder.watch.covers(left, top, right, bottom)) {
      recorder.found();
    }
  }
}
