package arcade.web.runtime;

/** Where the script of a console program starts if it reports its lines. */
public final class ConsoleLinesEntry {
  private ConsoleLinesEntry() {}

  public static void main(String[] args) {
    PageLines.connect();
    ConsoleEntry.main(args);
  }
}
