package org.teavm.classlib.java.lang;

/** TeaVM lacks this class. Under this name it finds it, and gives it the JDK's name. */
public final class TExceptionInInitializerError extends LinkageError {
  private static final long serialVersionUID = 1;

  public TExceptionInInitializerError(String message) {
    super(message);
  }

  public TExceptionInInitializerError(Throwable cause) {
    initCause(cause);
  }

  public Throwable getException() {
    return getCause();
  }
}
