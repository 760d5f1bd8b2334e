package arcade.web.runtime;

import arcade.runner.ConsoleDevice;
import arcade.runner.ConsoleProgram;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import java.io.OutputStream;
import java.util.Arrays;
import org.teavm.jso.typedarrays.Int8Array;

/** Where a console program's script starts. It leads to nothing of Processing's. */
public final class ConsoleEntry implements RemoteConsole {
  private ConsoleProgram program;
  private boolean hasEnded;

  private ConsoleEntry() {}

  public static void main(String[] args) {
    CallStack.keepNames();
    ScriptHost.get().connect(new ConsoleEntry());
  }

  @Override
  public void start(double loopSeconds, boolean digesting) {
    PageHost host = new PageHost();
    LoopTimeout timeout = new LoopTimeout();
    timeout.set(loopSeconds);
    program =
        new ConsoleProgram(
            host,
            host,
            new PageDevice(),
            PageHost.startOfPlay(),
            timeout,
            Arrays.asList(ScriptHost.get().getArgs()));
    program.start(digesting);
    hasEnded = true;
  }

  @Override
  public int frame() {
    return program.frame();
  }

  @Override
  public boolean isOver() {
    return hasEnded || program.wasCutShort() || program.fault() != null;
  }

  @Override
  public int exitCode() {
    return program.exitCode();
  }

  @Override
  public String printed() {
    return program.printed();
  }

  @Override
  public String waitingAt() {
    return program.waitingAt();
  }

  @Override
  public void describeFault(RemoteGame.FaultListener to) {
    PageHost.describe(program.fault(), to);
  }

  private static final class PageDevice implements ConsoleDevice {
    @Override
    public Input.Line nextLine() {
      double[] values = ScriptHost.get().nextLine();
      return values.length == 0 ? null : InputCodec.lineOf(values);
    }

    @Override
    public OutputStream output(boolean isError) {
      return new OutputStream() {
        @Override
        public void write(int oneByte) {
          write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
          ScriptHost.get().write(Int8Array.fromJavaArray(bytes), from, length, isError);
        }
      };
    }
  }
}
