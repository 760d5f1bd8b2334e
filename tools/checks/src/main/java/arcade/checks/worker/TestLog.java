package arcade.checks.worker;

import arcade.checks.MachineFailureException;
import arcade.checks.TestFailure;
import arcade.checks.TestResult;
import arcade.checks.Verdict;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The file in which a worker notes each of a student's own tests as it starts and ends. So a test
 * that ends the worker loses no result, and is known.
 *
 * @param folder the project's, in which tests run, as they do under Maven
 * @param settled the tests and classes that have their results already, and are left out
 */
public record TestLog(String file, String folder, List<String> settled) implements Serializable {
  /** If it has not ended, the result holds only where the test was last seen. */
  record Entry(boolean hasEnded, TestResult result) implements Serializable {}

  /** The results, given the worker's last verdict, which says whether it had to stop and why. */
  public List<TestResult> read(Verdict last) throws IOException {
    List<TestResult> results = new ArrayList<>();
    TestResult running = null;
    for (Entry entry : entries()) {
      if (entry.hasEnded) {
        results.add(entry.result);
      } else {
        running = entry.result;
      }
    }
    if (!last.done() && (running == null || settled.contains(running.test()))) {
      throw new MachineFailureException(last.reason());
    } else if (!last.done()) {
      TestFailure failure = TestFailure.stopped(last.cause(), running.failure().calls());
      results.add(
          new TestResult(
              running.testClass(),
              running.test(),
              running.name(),
              running.outcome(),
              failure,
              running.printed()));
    }
    return results;
  }

  private List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(file)))) {
      while (true) {
        entries.add((Entry) in.readObject());
      }
    } catch (EOFException end) {
      return entries;
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
