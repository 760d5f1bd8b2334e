package arcade.help;

import java.util.Set;

/** The classes that games are given in their package, and that a student need not read. */
public final class HelperClasses {
  public static final Set<String> NAMES = Set.of("Keys", "Pictures", "Sounds", "Window");

  private HelperClasses() {}
}
