package arcade.checks.worker;

import arcade.checks.FailureLogs;
import java.io.Serializable;
import java.util.List;

/**
 * What a worker is told, through its standard input.
 *
 * @param password starts each line of its answer, so that what a game prints is never taken for one
 * @param game the jar of the game's classes, and then the folders of its assets
 * @param screens whether to save the screen at which a check fails
 * @param logs null if none are wanted
 * @param ownTests null for checks. With a log, each test's result goes there, and a class's verdict
 *     says only whether the worker had to stop.
 */
public record WorkerJob(
    String password,
    List<String> game,
    List<Test> tests,
    Confined confined,
    boolean screens,
    FailureLogs logs,
    TestLog ownTests)
    implements Serializable {

  /** What came from somebody else, and is to be kept from doing harm. */
  public enum Confined {
    NOTHING,
    GAME,
    /** The game, and its checks or tests. */
    ALL
  }

  /** A JUnit class, and the jar that holds it. */
  public record Test(String className, String jar) implements Serializable {}
}
