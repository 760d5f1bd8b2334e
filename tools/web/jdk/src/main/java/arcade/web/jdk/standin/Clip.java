package arcade.web.jdk.standin;

/** A sound that can be played. */
public interface Clip extends DataLine {
  void open(AudioFormat format, byte[] samples, int offset, int length);

  void open(AudioInputStream sound);

  void close();

  /** Takes 0, or LOOP_CONTINUOUSLY. */
  void loop(int count);

  void setFramePosition(int frame);
}
