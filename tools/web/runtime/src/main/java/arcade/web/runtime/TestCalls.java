package arcade.web.runtime;

import java.nio.file.Path;
import java.util.function.Supplier;

/** The calls that JUnit would make by reflection. TestCallWriter writes this class anew. */
public final class TestCalls {
  /**
   * The steps that a class has beside its tests. Each step's name is its class's and one of these.
   */
  public static final String BEFORE_ALL = " BeforeAll";

  public static final String CONSTRUCT = " new";
  public static final String BEFORE_EACH = " BeforeEach";
  public static final String AFTER_EACH = " AfterEach";
  public static final String AFTER_ALL = " AfterAll";

  private TestCalls() {}

  /**
   * Carries out a step, or the test that has this id.
   *
   * @param instance what {@link #CONSTRUCT} has returned
   * @param tempDirs makes a folder for each parameter or field that is a TempDir
   */
  public static native Object call(String step, Object instance, Supplier<Path> tempDirs)
      throws Throwable;
}
