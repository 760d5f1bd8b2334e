package arcade.check;

/**
 * Calls the student's code once. A failure has what was run, what was expected and what came, as a
 * practice task's has.
 *
 * <pre>{@code
 * Example.expectValue("Main.add(2, 3)", () -> Main.add(2, 3), 5);
 * Example.expectOutput("Main.countDown(2)", () -> Main.countDown(2), "2", "1");
 * }</pre>
 */
public final class Example {
  private static final double SLACK = 0.001;

  /** Code that gives a value. */
  public interface Call {
    Object value() throws Exception;
  }

  /** Code that prints. */
  public interface Action {
    void run() throws Exception;
  }

  private abstract static class OneCase extends Cases {
    private final String shown;

    OneCase(String shown) {
      this.shown = shown;
    }

    abstract void compare() throws Exception;

    @Override
    protected boolean runCase(int number) throws Exception {
      if (number == 0) {
        begin(shown, false, "");
        compare();
      }
      return number == 0;
    }

    @Override
    protected String sentenceFor(int digest) {
      return "";
    }
  }

  private Example() {}

  /** Numbers may be 0.001 apart, whatever their types. Arrays and lists go by their items. */
  public static void expectValue(String shown, Call call, Object wanted) {
    new OneCase(shown) {
      @Override
      void compare() throws Exception {
        gives(call.value(), wanted, SLACK);
      }
    }.judge();
  }

  /** It must print these whole words or numbers in order, whatever the capitals and spacing. */
  public static void expectOutput(String shown, Action action, String... pieces) {
    new OneCase(shown) {
      @Override
      void compare() throws Exception {
        action.run();
        printsIncluding(pieces);
      }
    }.judge();
  }
}
