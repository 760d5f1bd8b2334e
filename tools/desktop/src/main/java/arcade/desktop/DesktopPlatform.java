package arcade.desktop;

import arcade.runner.GameCode;
import arcade.runner.Platform;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Finds a check's game on the context class path, where Maven, an IDE or CheckLoader put it. */
public final class DesktopPlatform implements Platform {
  private ClassLoader lastLoader;
  private GameCode lastCode;

  @Override
  public synchronized GameCode gameUnderCheck() {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    if (loader instanceof CheckLoader confined) {
      return confined.code();
    } else if (loader != lastLoader) {
      lastCode =
          new DesktopCode(
              "game.Sketch",
              name -> DesktopCode.fileOf(loader, name + ".class"),
              loader,
              Path.of("").toAbsolutePath(),
              false,
              null);
      lastLoader = loader;
    }
    return lastCode;
  }

  @Override
  public byte[] classFile(String name) {
    return ((DesktopCode) gameUnderCheck()).gameFile(name);
  }

  @Override
  public String callers() {
    return StackWalker.getInstance()
        .walk(
            calls ->
                calls
                    .takeWhile(call -> !call.getClassName().equals("arcade.runner.LocalGame"))
                    .filter(call -> !call.getClassName().startsWith("arcade."))
                    .filter(call -> !call.getClassName().startsWith("processing."))
                    .map(call -> call.getMethodName() + "@" + call.getByteCodeIndex())
                    .collect(Collectors.joining(" ")));
  }
}
