package arcade.web.jdk.standin;

/** A file is not a sound. */
public final class UnsupportedAudioFileException extends Exception {
  private static final long serialVersionUID = 1;
}
