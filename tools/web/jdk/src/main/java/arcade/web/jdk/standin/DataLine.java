package arcade.web.jdk.standin;

/** Needed because a reference such as Clip::stop names this interface. */
public interface DataLine {
  void start();

  void stop();
}
