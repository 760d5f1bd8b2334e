package arcade.web.jdk.standin;

/** What starts and stops. A reference such as Clip::stop names this interface. */
public interface DataLine {
  void start();

  void stop();
}
