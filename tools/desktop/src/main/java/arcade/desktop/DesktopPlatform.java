package arcade.desktop;

import arcade.runner.GameCode;
import arcade.runner.Platform;
import arcade.weaver.ClassOutlines;
import arcade.weaver.MainClasses;
import arcade.weaver.SketchClass;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a check's game on the context class path, where Maven, an IDE or CheckLoader put it. */
public final class DesktopPlatform implements Platform {
  /** The system property that names the game's jar, where Maven has not compiled it. */
  public static final String CLASSES = "arcade.classes";

  private ClassLoader lastLoader;
  private GameCode lastCode;

  @Override
  public synchronized GameCode gameUnderCheck() {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    if (loader instanceof CheckLoader confined) {
      return confined.code();
    } else if (loader != lastLoader) {
      Function<String, byte[]> files = name -> DesktopCode.fileOf(loader, name + ".class");
      String sketch = SketchClass.nameIn(files);
      boolean hasSketch = files.apply(sketch.replace('.', '/')) != null;
      List<String> mains = hasSketch ? List.of() : MainClasses.in(compiledClasses());
      String start = mains.isEmpty() ? sketch : mains.get(0);
      lastCode =
          new DesktopCode(start, files, loader, Path.of("").toAbsolutePath(), false, null)
              .withMains(mains);
      lastLoader = loader;
    }
    return lastCode;
  }

  @Override
  public byte[] classFile(String name) {
    return ((DesktopCode) gameUnderCheck()).gameFile(name);
  }

  @Override
  public String classOutlines() {
    if (Thread.currentThread().getContextClassLoader() instanceof CheckLoader confined) {
      return ClassOutlines.of(confined.code().allClassFiles());
    }
    return ClassOutlines.of(compiledClasses());
  }

  private static List<byte[]> compiledClasses() {
    Path place = Path.of(System.getProperty(CLASSES, "target/classes"));
    try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place);
        Stream<Path> files = Files.walk(jar == null ? place : jar.getPath("/"))) {
      List<byte[]> classes = new ArrayList<>();
      for (Path file : files.filter(it -> it.toString().endsWith(".class")).toList()) {
        classes.add(Files.readAllBytes(file));
      }
      return classes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
