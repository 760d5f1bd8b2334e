package arcade.practice;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import arcade.track.Track;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * For a task's writer. With -Dpractice=PAGE or -Dpractice=NAME, it proves those tasks, and prints
 * what each failure is told. The build of the site proves every task.
 */
@EnabledIfSystemProperty(named = "practice", matches = ".+")
class TaskReportTest {
  @TestFactory
  Stream<DynamicTest> proofs() {
    String wanted = System.getProperty("practice");
    return PracticeTasks.read(Track.locate()).stream()
        .filter(task -> task.page().equals(wanted) || task.name().equals(wanted))
        .map(
            task ->
                dynamicTest(
                    task.name(),
                    () ->
                        TaskProof.checkOf(
                            task, told -> System.out.println(task.name() + ", " + told + "\n"))));
  }
}
