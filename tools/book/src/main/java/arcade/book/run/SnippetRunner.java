package arcade.book.run;

import arcade.book.site.BookException;
import arcade.book.site.Site;
import arcade.track.compile.Javac;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles and runs small pieces of Java, many at a time, and caches the output of each. */
public final class SnippetRunner {
  public static final String ERROR = "error: ";
  public static final String CRASH = "crash: ";
  private static final int MOST_SECONDS = 20;

  private SnippetRunner() {}

  /** For each piece: what it prints and any crash after that, or else its first compile error. */
  public static Map<String, String> run(Site site, List<String> pieces) throws IOException {
    Map<String, String> outputs = new HashMap<>();
    Map<JavaFileObject, String> uncompiled = new HashMap<>();
    for (String piece : pieces.stream().distinct().toList()) {
      if (Files.exists(cacheFile(site, piece))) {
        outputs.put(piece, Files.readString(cacheFile(site, piece)));
      } else {
        uncompiled.put(new SnippetSource(piece).file(), piece);
      }
    }
    List<String> fresh = List.copyOf(uncompiled.values());
    try (TempFolder scratch = new TempFolder()) {
      // One error stops javac from writing any class, so it goes again without the faulty pieces.
      while (!uncompiled.isEmpty()) {
        Path jar = Files.createTempFile(scratch.folder(), "", ".jar");
        var errors = new Javac(List.of()).compile(List.copyOf(uncompiled.keySet()), jar);
        for (Diagnostic<? extends JavaFileObject> error : errors) {
          String piece = uncompiled.remove(error.getSource());
          if (piece != null) {
            outputs.put(
                piece, ERROR + error.getMessage(Locale.ROOT).lines().findFirst().orElse(""));
          }
        }
        if (errors.isEmpty()) {
          try (URLClassLoader loader = new URLClassLoader(new URL[] {Jars.url(jar)})) {
            uncompiled.values().forEach(piece -> outputs.put(piece, outputOf(loader, piece)));
          }
          uncompiled.clear();
        }
      }
    }
    for (String piece : fresh) {
      outputs.put(piece, outputs.get(piece).replace(nameOf(piece) + ".", ""));
      site.writeCache(cacheFile(site, piece), outputs.get(piece));
    }
    return outputs;
  }

  private static String outputOf(ClassLoader loader, String piece) {
    try (CapturedOutput printed = new CapturedOutput()) {
      try {
        Method main =
            loader
                .loadClass(new SnippetSource(piece).startClass())
                .getMethod("main", String[].class);
        main.setAccessible(true);
        FutureTask<Object> run = new FutureTask<>(() -> main.invoke(null, (Object) new String[0]));
        Thread thread = new Thread(run);
        thread.setDaemon(true);
        thread.start();
        run.get(MOST_SECONDS, TimeUnit.SECONDS);
        return printed.text();
      } catch (ExecutionException e) {
        Throwable thrown = e.getCause().getCause(); // Reflection has wrapped it too.
        return (printed.text() + "\n" + CRASH + thrown.getClass().getSimpleName()).strip();
      } catch (ReflectiveOperationException | InterruptedException | TimeoutException e) {
        throw new BookException("This drill does not run to its end (" + e + "):\n" + piece);
      }
    }
  }

  private static String nameOf(String piece) {
    return new SnippetSource(piece).name();
  }

  private static Path cacheFile(Site site, String piece) {
    return site.docs("target/runs/" + nameOf(piece));
  }
}
