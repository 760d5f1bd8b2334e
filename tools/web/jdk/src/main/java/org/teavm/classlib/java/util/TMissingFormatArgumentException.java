package org.teavm.classlib.java.util;

/** TeaVM lacks this class. Under this name it finds it, and gives it the JDK's name. */
public final class TMissingFormatArgumentException extends TIllegalFormatException {
  private static final long serialVersionUID = 1;

  public TMissingFormatArgumentException(String place) {
    super("Format specifier '" + place + "'");
  }
}
