package arcade.web.runtime;

import arcade.inspect.InspectionRules;
import arcade.inspect.ObjectReader;
import arcade.runner.LocalGame;
import arcade.runner.drawing.DrawingOwners;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a game's objects inside its own script. A script has no reflection, so the translator's
 * FieldLists gives each class methods that call {@link #send} and {@link #endClass}.
 */
public final class FieldReader implements RemoteObjects {
  private static final List<Runnable> STATIC_SENDERS = new ArrayList<>();
  private static Receiver receiver;

  private final LocalGame game;

  FieldReader(LocalGame game) {
    this.game = game;
  }

  /** FieldLists makes each of the game's classes implement this. */
  public interface GameObject {
    void sendArcadeFields();
  }

  /** A class has been initialised, and gives the method that sends its static fields. */
  public static void ready(Runnable sender) {
    STATIC_SENDERS.add(sender);
  }

  @Override
  public void sendRoots(Receiver to) {
    receiver = to;
    send(game.sketch());
    to.endSketch();
    for (Runnable sender : STATIC_SENDERS) {
      sender.run();
    }
    for (DrawingOwners.Mark it : game.owners().marks()) {
      for (Object owner : it.owners()) {
        to.object(owner);
      }
      to.endMark(it.frame(), it.left(), it.top(), it.right(), it.bottom());
    }
  }

  @Override
  public String classOf(Object object) {
    return object.getClass().getName();
  }

  @Override
  public boolean isList(Object object) {
    return object instanceof List;
  }

  @Override
  public void sendFields(Object object, Receiver to) {
    receiver = to;
    if (object instanceof GameObject it) {
      it.sendArcadeFields();
    }
    InspectionRules.LibraryFields library = InspectionRules.libraryFieldsOf(object, game);
    if (library != null) {
      for (Object value : library.values()) {
        send(value);
      }
      to.endLibraryClass(library.owner(), library.declarations());
    }
  }

  @Override
  public int countOf(Object object) {
    return InspectionRules.countOf(object);
  }

  @Override
  public void sendItems(Object object, int count, Receiver to) {
    receiver = to;
    for (ObjectReader.Item item : InspectionRules.itemsOf(object, count)) {
      if (item.hasKey()) {
        send(item.key());
      }
      send(item.value());
      to.endItem();
    }
  }

  public static void send(Object value) {
    String literal = InspectionRules.literalOf(value);
    if (literal != null) {
      receiver.literal(literal);
    } else if (InspectionRules.isText(value)) {
      receiver.text(value.toString());
    } else if (value instanceof Character letter) {
      receiver.character(letter);
    } else {
      receiver.object(value);
    }
  }

  public static void endClass(String description) {
    receiver.endClass(description);
  }
}
