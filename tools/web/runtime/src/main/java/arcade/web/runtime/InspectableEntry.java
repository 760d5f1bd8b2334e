package arcade.web.runtime;

/**
 * Adds what the inspector needs. The book has no inspector, and its scripts are a tenth smaller.
 */
public final class InspectableEntry extends GameEntry {
  private InspectableEntry() {}

  public static void main(String[] args) {
    new InspectableEntry().connect();
  }

  @Override
  public RemoteObjects objects() {
    return new FieldReader(game);
  }
}
