package arcade.checks;

import arcade.help.CaseMisfit;
import arcade.track.TrackException;
import arcade.track.compile.Javac;
import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles checks against the tool's own JUnit and kit, unless that was done before. */
public final class CheckCompiler {
  private static final Pattern REACHES_GAME =
      Pattern.compile("\\bpackage\\s+game\\s*;|\\bimport\\s+(static\\s+)?game\\.|\\bgame\\.[A-Z]");

  /** A name that is sought in a class which is no game's, or that can only be one of JUnit's. */
  private static final Pattern NOT_THE_GAMES =
      Pattern.compile(
          "location: .* (arcade|checks|javax?|org|processing)\\.[\\w.]+(<.*>)?$"
              + "|symbol: +class (\\w*Test|(Before|After)(Each|All)|Order)\\b"
              + "|package (?!game\\b)[a-z]\\S* does not exist");

  /** Checks did not compile. The message is the first error. */
  static final class CheckCompileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic<? extends JavaFileObject>> errors;

    CheckCompileException(List<Diagnostic<? extends JavaFileObject>> errors) {
      super(describe(errors.get(0)));
      this.errors = errors;
    }

    /** What the game lacks, for a student who may not see the check's source. */
    String advice() {
      return CaseMisfit.advice(errors.get(0).getMessage(Locale.ROOT));
    }
  }

  private CheckCompiler() {}

  /**
   * A jar that serves for every game; or none, if the checks name the game's own classes. Throws a
   * {@link TrackException} for an error that no student's game could put right.
   */
  public static Optional<Path> compileForAll(CheckSuite checks) throws IOException {
    if (checks.all().isEmpty()) {
      return Optional.empty();
    }
    Map<Path, String> sources = checks.sourcesOf(checks.all());
    try {
      return Optional.of(compile(sources, List.of()));
    } catch (CheckCompileException alone) {
      if (checks.assignment().isPresent()) {
        return Optional.empty(); // Only its answer could show whose mistake an error is.
      }
      for (Diagnostic<? extends JavaFileObject> error : alone.errors) {
        if (!mayNeedAGame(error)) {
          throw mistake(error);
        }
      }
    }
    try {
      compile(sources, List.of(checks.exercises().lesson().game().compile()));
    } catch (CheckCompileException withTheLesson) {
      for (Diagnostic<? extends JavaFileObject> error : withTheLesson.errors) {
        if (isMistyped(error)) {
          throw mistake(error);
        }
      }
    }
    return Optional.empty();
  }

  /** Returns a jar of the sources' classes. They may use the game's classes, if any are given. */
  static Path compile(Map<Path, String> sources, List<Path> game) throws IOException {
    Fingerprint all = new Fingerprint().add(Runtime.version(), game);
    for (Path entry : Jars.onClassPath()) {
      all.add(entry, entry.toFile().lastModified());
    }
    sources.forEach((file, text) -> all.add(file.getFileName(), text));
    String key = "checks-" + all.finish();
    return ClassCache.forThisUser().jar(key, jar -> compile(sources, game, jar));
  }

  private static void compile(Map<Path, String> sources, List<Path> game, Path jar)
      throws IOException {
    List<Path> classPath = new ArrayList<>(Jars.onClassPath());
    classPath.addAll(game);
    List<JavaFileObject> texts =
        sources.keySet().stream().map(file -> Javac.source(file, sources.get(file))).toList();
    List<Diagnostic<? extends JavaFileObject>> errors = new Javac(classPath).compile(texts, jar);
    if (!errors.isEmpty()) {
      throw new CheckCompileException(errors);
    }
  }

  private static boolean mayNeedAGame(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource() != null
        && REACHES_GAME.matcher(textOf(error)).find()
        && error
            .getCode()
            .matches(".*\\.(cant\\.resolve|doesnt\\.exist|import\\.static|method\\.does\\.not).*")
        && !NOT_THE_GAMES.matcher(error.getMessage(Locale.ROOT)).find();
  }

  /** A method or a variable that is sought in the check itself is not one that a game can add. */
  private static boolean isMistyped(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    String own = CheckSuite.nameOf(fileOf(error));
    return NOT_THE_GAMES.matcher(message).find()
        || message.matches(
                "(?s).*symbol: +(method|variable) [a-z].*location: class (\\w+\\.)*"
                    + Pattern.quote(own))
            && !textOf(error).contains("import static game.");
  }

  static TrackException mistake(Diagnostic<? extends JavaFileObject> error) {
    return new TrackException("The checks do not compile. Mend " + describe(error));
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    return error.getSource() == null
        ? message
        : fileOf(error).getFileName() + ":" + error.getLineNumber() + ": " + message;
  }

  private static String textOf(Diagnostic<? extends JavaFileObject> error) {
    try {
      return error.getSource().getCharContent(true).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path fileOf(Diagnostic<? extends JavaFileObject> error) {
    return Path.of(error.getSource().toUri());
  }
}
