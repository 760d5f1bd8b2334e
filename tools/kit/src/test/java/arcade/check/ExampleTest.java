package arcade.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ExampleTest {
  @Test
  void valueGoesByWhatItHoldsAndNotByItsType() {
    Example.expectValue("half(8)", () -> 4.0f, 4);
    Example.expectValue("pair()", () -> new int[] {1, 2}, List.of(1, 2));
    assertEquals(
        "Ran:      add(2, 3)\nExpected: 5\nGot:      6",
        failureOf(() -> Example.expectValue("add(2, 3)", () -> 6, 5)));
  }

  @Test
  void crashIsTheStudentsFailureAndNotTheChecks() {
    String told = failureOf(() -> Example.expectValue("first()", () -> List.of().get(0), 5));
    assertTrue(told.startsWith("Ran:      first()\nGot:      a crash"), told);
  }

  @Test
  void numberIsNotFoundInsideAnother() {
    Example.expectOutput("show()", () -> System.out.println("Sum:  7"), "sum", "7");
    assertEquals(
        "Ran:      show()\nExpected: output with \"7\"\nGot:      17",
        failureOf(() -> Example.expectOutput("show()", () -> System.out.println(17), "7")));
  }

  private static String failureOf(Executable check) {
    return assertThrows(Failure.class, check).getMessage();
  }
}
