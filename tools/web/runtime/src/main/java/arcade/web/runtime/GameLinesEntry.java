package arcade.web.runtime;

/** Where the script of a game starts if it reports its lines. */
public final class GameLinesEntry {
  private GameLinesEntry() {}

  public static void main(String[] args) {
    PageLines.connect();
    GameEntry.main(args);
  }
}
