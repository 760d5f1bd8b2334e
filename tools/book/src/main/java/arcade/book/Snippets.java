package arcade.book;

import arcade.track.compile.Javac;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import java.io.IOException;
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
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles and runs small pieces of Java, many at a time, and keeps what each one says. */
final class Snippets {
  static final String ERROR = "error: ";
  static final String CRASH = "crash: ";
  private static final int MOST_SECONDS = 20;
  private static final Pattern TYPE = Pattern.compile("(abstract )?(class|interface|enum|record) ");

  private Snippets() {}

  /** For each piece: what it prints and any crash after that, or else its first compile error. */
  static Map<String, String> run(Site site, List<String> pieces) throws IOException {
    Map<String, String> said = new HashMap<>();
    Map<JavaFileObject, String> left = new HashMap<>();
    for (String piece : pieces.stream().distinct().toList()) {
      if (Files.exists(kept(site, piece))) {
        said.put(piece, Files.readString(kept(site, piece)));
      } else {
        left.put(
            Javac.source(Path.of(nameOf(piece), "Main.java"), program(piece, nameOf(piece))),
            piece);
      }
    }
    List<String> fresh = List.copyOf(left.values());
    try (TempFolder scratch = new TempFolder()) {
      // One error stops javac from writing any class, so it goes again without the faulty pieces.
      while (!left.isEmpty()) {
        Path jar = Files.createTempFile(scratch.folder(), "", ".jar");
        var errors = new Javac(List.of()).compile(List.copyOf(left.keySet()), jar);
        for (Diagnostic<? extends JavaFileObject> error : errors) {
          String piece = left.remove(error.getSource());
          if (piece != null) {
            said.put(piece, ERROR + error.getMessage(Locale.ROOT).lines().findFirst().orElse(""));
          }
        }
        if (errors.isEmpty()) {
          try (URLClassLoader loader = new URLClassLoader(new URL[] {Jars.url(jar)})) {
            left.values().forEach(piece -> said.put(piece, play(loader, piece)));
          }
          left.clear();
        }
      }
    }
    for (String piece : fresh) {
      said.put(piece, said.get(piece).replace(nameOf(piece) + ".", ""));
      site.keep(kept(site, piece), said.get(piece));
    }
    return said;
  }

  /** The last paragraph is run. Each one above it is a type, or else fields and methods. */
  private static String program(String piece, String name) {
    List<String> paragraphs = List.of(piece.split("\n\n"));
    StringBuilder types = new StringBuilder();
    StringBuilder members = new StringBuilder();
    for (String paragraph : paragraphs.subList(0, paragraphs.size() - 1)) {
      (TYPE.matcher(paragraph).lookingAt() ? types : members).append(paragraph).append('\n');
    }
    return ("package %s; import java.util.*; import java.io.*; %s public class Main implements"
            + " Runnable { %s public void run() { %s\n} }")
        .formatted(name, types, members, paragraphs.get(paragraphs.size() - 1));
  }

  private static String play(ClassLoader loader, String piece) {
    try (Printed printed = new Printed()) {
      try {
        Object main = loader.loadClass(nameOf(piece) + ".Main").getConstructor().newInstance();
        FutureTask<Void> run = new FutureTask<>((Runnable) main, null);
        Thread thread = new Thread(run);
        thread.setDaemon(true);
        thread.start();
        run.get(MOST_SECONDS, TimeUnit.SECONDS);
        return printed.text();
      } catch (ExecutionException e) {
        return (printed.text() + "\n" + CRASH + e.getCause().getClass().getSimpleName()).strip();
      } catch (ReflectiveOperationException | InterruptedException | TimeoutException e) {
        throw new Fault("This drill does not run to its end (" + e + "):\n" + piece);
      }
    }
  }

  private static String nameOf(String piece) {
    return "drill" + new Fingerprint().add(program(piece, ""), Runtime.version()).finish();
  }

  private static Path kept(Site site, String piece) {
    return site.docs("target/runs/" + nameOf(piece));
  }
}
