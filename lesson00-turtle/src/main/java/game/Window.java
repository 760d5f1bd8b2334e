package game;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.UncheckedIOException;
import processing.core.PApplet;

/** A helper: use now, read later. Opens a sketch, and ends the program if the sketch crashes. */
public class Window {
  private static final int CRASHED = 1;
  private static final int CANNOT_PLAY = 2;
  private static final String NO_DISPLAY =
      "There is no display to open the game on. Start it from a desktop.";

  /** Says that the game cannot use a file. The player is shown only its message. */
  public static final class BadFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadFileException(String message) {
      super(message);
    }
  }

  /** Opens the sketch in a window. The words that followed the command become its args. */
  public static void open(PApplet sketch, String[] words) {
    if (GraphicsEnvironment.isHeadless()) {
      System.err.println(NO_DISPLAY);
      System.exit(CANNOT_PLAY);
    }
    // Left alone, Processing freezes the window after an exception. Its threads join this group,
    // which hears of the exception first.
    ThreadGroup group =
        new ThreadGroup("game") {
          @Override
          public void uncaughtException(Thread thread, Throwable problem) {
            System.exit(report(problem));
          }
        };
    String[] args = PApplet.concat(new String[] {sketch.getClass().getName()}, words);
    new Thread(group, () -> PApplet.runSketch(args, sketch)).start();
  }

  /** Says what went wrong, and returns the exit code. */
  private static int report(Throwable problem) {
    if (problem instanceof BadFileException || problem instanceof UncheckedIOException) {
      System.err.println(problem.getMessage());
      return CANNOT_PLAY;
    }
    if (problem instanceof AWTError) {
      System.err.println(NO_DISPLAY);
      return CANNOT_PLAY;
    }
    problem.printStackTrace();
    return CRASHED;
  }
}
