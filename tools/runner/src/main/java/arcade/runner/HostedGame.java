package arcade.runner;

/** What a {@link LocalGame} and a {@link ConsoleProgram} share: their code runs on a host here. */
public abstract class HostedGame extends Game {
  final GameContext context;

  HostedGame(GameCode code, GameContext context) {
    super(code);
    this.context = context;
  }

  public Host host() {
    return context.host;
  }

  @Override
  public int frame() {
    return context.frame;
  }

  @Override
  public boolean wasCutShort() {
    return fault() == null && context.stopped() != null;
  }

  @Override
  public int exitCode() {
    return fault() != null ? fault().exitCode() : wasCutShort() ? context.stopped().status : 0;
  }

  @Override
  public void setRealTime(boolean realTime) {
    context.host.setRealTime(realTime);
  }

  @Override
  protected void setRepeating(boolean repeating) {
    context.host.setRepeating(repeating);
  }

  @Override
  protected void close() {
    context.close();
  }
}
