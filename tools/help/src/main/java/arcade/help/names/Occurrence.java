package arcade.help.names;

import arcade.help.source.SourceText;
import arcade.help.source.Token;
import javax.lang.model.element.Element;

/** One place where a name is written, and what it means there. */
public record Occurrence(SourceText source, Token token, Element element, Role role) {
  /** How the name is written at its place. */
  public enum Role {
    DEFINITION,
    USE,
    /** A static import is an occurrence of each member that has its name. */
    STATIC_IMPORT,
    /** A call whose arguments fit none of several methods. Its element is the first of them. */
    AMBIGUOUS_CALL
  }

  public String file() {
    return source.name;
  }

  public int start() {
    return token.start();
  }

  /** As in Ufo.java:7. */
  String place() {
    return placeOf(source, start());
  }

  static String placeOf(SourceText source, int position) {
    return source.name.substring(source.name.lastIndexOf('/') + 1) + ":" + source.lineOf(position);
  }
}
