package arcade.help;

import arcade.help.semantics.SemanticExplainer;
import arcade.help.semantics.SemanticMistake;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import arcade.help.source.RunOnComment;
import arcade.help.source.SourceText;
import arcade.help.syntax.SyntaxExplainer;
import arcade.help.warnings.DeclarationWarnings;
import arcade.help.warnings.ScannerWarnings;
import arcade.help.warnings.StatementWarnings;
import arcade.help.warnings.Warning;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/**
 * Watches one compilation, and explains its errors or finds its warnings. Give it to javac as the
 * listener, with {@link #OPTIONS}, and have it {@link #watch} the task before that is called. Each
 * source's name must be its path from the top of the sources, such as game/Alien.java.
 */
public final class CompilationExplainer implements DiagnosticListener<JavaFileObject> {
  /** Makes javac analyse every class before it rewrites the tree of any. */
  public static final List<String> OPTIONS = List.of("-XDcompilePolicy=simple");

  private static final Comparator<CompilerMessage> IN_ORDER =
      Comparator.comparing(CompilerMessage::file).thenComparingInt(CompilerMessage::line);

  private record ErrorInFile(String file, JavacError problem) {
    boolean isInCheck() {
      return file.endsWith(CaseMisfit.CHECK + ".java") || isInAssignmentsCheck();
    }

    boolean isInAssignmentsCheck() {
      return file.startsWith(CaseMisfit.ASSIGNMENT_FOLDER);
    }

    CompilerMessage bare() {
      return new CompilerMessage(file, 0, problem.text(), "", "");
    }
  }

  private final SyntaxExplainer syntax;
  private final Map<CompilationUnitTree, SourceText> sources = new LinkedHashMap<>();
  private final List<ErrorInFile> found = new ArrayList<>();
  private boolean parsed;
  private List<CompilerMessage> errors;
  private List<CompilerMessage> warnings;

  /** Takes a way to parse any text, which gives the errors in it. */
  public CompilationExplainer(Function<String, List<JavacError>> parser) {
    syntax = new SyntaxExplainer(parser);
  }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
      JavaFileObject file = diagnostic.getSource();
      found.add(new ErrorInFile(file == null ? "" : file.getName(), JavacError.of(diagnostic)));
    }
  }

  public void watch(JavacTask task) {
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE) {
              sources.put(event.getCompilationUnit(), read(event.getSourceFile()));
            } else if (event.getKind() == TaskEvent.Kind.ENTER) {
              parsed = true;
            } else if (event.getKind() == TaskEvent.Kind.ANALYZE
                && warnings == null
                && found.isEmpty()) {
              warnings =
                  unlessItThrows(() -> findWarnings(new AnalysedProgram(task, sources)))
                      .orElse(List.of());
            } else if (event.getKind() == TaskEvent.Kind.COMPILATION && !found.isEmpty()) {
              errors = unlessItThrows(() -> explain(task)).filter(it -> !it.isEmpty()).orElse(null);
            }
          }
        });
  }

  /** The errors in line order, without those that only follow from another. */
  public List<CompilerMessage> errors() {
    return errors != null
        ? errors
        : found.stream().map(this::unexplained).sorted(IN_ORDER).toList();
  }

  /** The warnings in line order, if there was no error. */
  public List<CompilerMessage> warnings() {
    return warnings != null && found.isEmpty() ? warnings : List.of();
  }

  private List<CompilerMessage> findWarnings(AnalysedProgram code) {
    Stream<CompilerMessage> packages =
        inWrongPackage()
            .filter(source -> !folderOf(source).isEmpty())
            .map(
                source ->
                    StatementWarnings.warning(
                        source, packageIn(source), Warning.PACKAGE, folderOf(source)));
    Stream<CompilerMessage> comments =
        runOnComments()
            .map(
                it ->
                    StatementWarnings.warning(
                        it.source(), it.start(), Warning.RUN_ON_COMMENT, it.lastLine()));
    return Stream.of(
            packages,
            comments,
            StatementWarnings.in(code).stream(),
            ScannerWarnings.in(code).stream(),
            DeclarationWarnings.in(code).stream())
        .flatMap(messages -> messages)
        .sorted(IN_ORDER)
        .toList();
  }

  private List<CompilerMessage> explain(JavacTask task) {
    if (found.stream().allMatch(ErrorInFile::isInCheck)) {
      return List.of(explainErrorInCheck(found.get(0), task));
    }
    found.removeIf(ErrorInFile::isInCheck);
    List<CompilerMessage> comments = runOnComments().map(this::asError).toList();
    if (!comments.isEmpty()) {
      return comments;
    }
    List<CompilerMessage> unparsed =
        sources.values().stream()
            .filter(source -> found.stream().anyMatch(it -> it.file.equals(source.name)))
            .sorted(Comparator.comparing(source -> source.name))
            .limit(CompilerReport.MOST)
            .flatMap(source -> syntax.explain(source).stream())
            .toList();
    if (!unparsed.isEmpty() || !parsed) {
      return unparsed;
    }
    List<CompilerMessage> misplaced = explainWrongPackages();
    return misplaced.isEmpty() ? explainSemantics(new AnalysedProgram(task, sources)) : misplaced;
  }

  private CompilerMessage explainErrorInCheck(ErrorInFile error, JavacTask task) {
    SourceText check = sources.get(unitOf(error).orElseThrow());
    int position = error.problem.position();
    String message = error.problem.message();
    String help =
        error.isInAssignmentsCheck()
            ? CaseMisfit.advice(message)
            : CaseMisfit.help(
                message,
                check.text,
                position,
                name -> new AnalysedProgram(task, sources).classAround(name));
    return check.messageAt(position, error.problem.text(), help);
  }

  private Stream<RunOnComment> runOnComments() {
    return sources.values().stream().flatMap(source -> RunOnComment.in(source).stream());
  }

  /** Javac's errors may be in any file that needs the hidden code. */
  private CompilerMessage asError(RunOnComment comment) {
    String help = Warning.RUN_ON_COMMENT.say(comment.lastLine());
    return comment.source().messageAt(comment.start(), found.get(0).problem.text(), help);
  }

  /** A file in the wrong package cannot see the others, nor they it. */
  private List<CompilerMessage> explainWrongPackages() {
    List<CompilerMessage> messages = new ArrayList<>();
    for (SourceText source : inWrongPackage().toList()) {
      String file = source.name.replaceFirst(".*/", "");
      found.stream()
          .filter(it -> it.problem.is("cant.resolve", "cant.access", "duplicate.class"))
          .filter(
              it ->
                  it.file.equals(source.name)
                      || it.problem.message().contains(file.replace(".java", "")))
          .findFirst()
          .map(it -> source.messageAt(packageIn(source), it.problem.text(), helpForPackage(source)))
          .ifPresent(messages::add);
    }
    return messages;
  }

  private String helpForPackage(SourceText source) {
    String file = source.name.replaceFirst(".*/", "");
    if (source.name.contains("/")) {
      return SemanticMistake.PACKAGE.say(file, folderOf(source));
    }
    return (hasSketch() ? SemanticMistake.OUTSIDE_PACKAGE : SemanticMistake.NO_FOLDER).say(file);
  }

  private List<CompilerMessage> explainSemantics(AnalysedProgram code) {
    List<SemanticExplainer> all = new ArrayList<>();
    for (ErrorInFile error : found) {
      unitOf(error).ifPresent(unit -> all.add(SemanticExplainer.of(code, unit, error.problem)));
    }
    all.sort(
        Comparator.<SemanticExplainer, String>comparing(it -> code.sourceOf(it.path()).name)
            .thenComparingInt(it -> it.problem().position()));
    // Most other errors only follow from a bad import, or from a class's bad name or parent.
    if (all.stream().anyMatch(SemanticExplainer::isInImport)) {
      all.removeIf(it -> !it.isInImport());
    } else if (all.stream().anyMatch(SemanticExplainer::isInClassHeader)) {
      all.removeIf(it -> !it.isInClassHeader());
    }
    Set<Object> causes = new HashSet<>();
    return all.stream()
        .filter(it -> causes.add(it.cause()))
        .map(
            it ->
                unlessItThrows(it::message)
                    .orElseGet(
                        () ->
                            unexplained(
                                new ErrorInFile(code.sourceOf(it.path()).name, it.problem()))))
        .sorted(IN_ORDER)
        .toList();
  }

  private CompilerMessage unexplained(ErrorInFile error) {
    return unitOf(error)
        .map(
            unit -> sources.get(unit).messageAt(error.problem.position(), error.problem.text(), ""))
        .orElse(error.bare());
  }

  private Optional<CompilationUnitTree> unitOf(ErrorInFile error) {
    return sources.keySet().stream()
        .filter(it -> sources.get(it).name.equals(error.file))
        .findAny();
  }

  /** The files of a console program may lie in no folder, if they are all in one package. */
  private Stream<SourceText> inWrongPackage() {
    boolean areInOnePackage =
        sources.keySet().stream().map(CompilationExplainer::packageOf).distinct().count() == 1;
    return sources.keySet().stream()
        .filter(unit -> !areInOnePackage || !folderOf(sources.get(unit)).isEmpty())
        .filter(unit -> !unit.getTypeDecls().isEmpty())
        .filter(unit -> !packageOf(unit).equals(folderOf(sources.get(unit))))
        .map(sources::get);
  }

  private static String packageOf(CompilationUnitTree unit) {
    return Objects.toString(unit.getPackageName(), "");
  }

  private boolean hasSketch() {
    return sources.values().stream().anyMatch(it -> it.name.equals("game/Sketch.java"));
  }

  private static int packageIn(SourceText source) {
    return source.token(0).is("package") ? source.token(0).start() : 0;
  }

  /** The package in which a file belongs. */
  private String folderOf(SourceText source) {
    int slash = source.name.lastIndexOf('/');
    if (slash < 0) {
      return hasSketch() ? "game" : "";
    }
    return source.name.substring(0, slash).replace('/', '.');
  }

  private static SourceText read(JavaFileObject file) {
    try {
      return new SourceText(file.getName(), file.getCharContent(true).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Broken code makes odd trees. If one makes the help throw, javac's own message is still shown.
   */
  private static <T> Optional<T> unlessItThrows(Supplier<T> help) {
    try {
      return Optional.of(help.get());
    } catch (RuntimeException e) {
      return Optional.empty();
    }
  }
}
