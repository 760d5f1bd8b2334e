package org.teavm.classlib.java.util;

import java.util.NoSuchElementException;

/** TeaVM lacks this class. Under this name it finds it, and gives it the JDK's name. */
public class TInputMismatchException extends NoSuchElementException {
  private static final long serialVersionUID = 1;

  public TInputMismatchException() {}

  public TInputMismatchException(String message) {
    super(message);
  }
}
