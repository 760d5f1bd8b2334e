package arcade.track.compile;

import arcade.help.CompilerMessage;
import arcade.track.Program;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compiles a program after each save. There are too many of those to keep each in the cache. */
public final class Recompiler {
  private final Program program;

  /** The last sources that compiled, and their classes. */
  private Map<String, String> files = Map.of();

  private Map<String, byte[]> classes = Map.of();
  private Map<String, ClassDeclarations> declarations = Map.of();

  public Recompiler(Program program) {
    this.program = program;
  }

  /** Under names such as game/Alien.class. */
  public Map<String, byte[]> classes() {
    return classes;
  }

  /** Compiles everything, and returns the warnings. Errors are a {@link CompileException}. */
  public List<CompilerMessage> compileAll() throws IOException {
    Map<String, String> now = SourceCompiler.textsOf(SourceCompiler.read(program));
    Compilation made = SourceCompiler.compile(program, now);
    files = now;
    classes = made.classes();
    declarations = readDeclarations(classes);
    return SourceCompiler.shown(program, made.warnings());
  }

  /**
   * Compiles only what has changed, if that gives the same classes as compiling everything: when no
   * more than the bodies of methods and the values of fields are new. It finds no warnings.
   *
   * @return false if everything must be compiled, and also if there is an error
   */
  public boolean compileChanges() throws IOException {
    Map<String, String> now = SourceCompiler.textsOf(SourceCompiler.read(program));
    if (classes.isEmpty() || !now.keySet().equals(files.keySet())) {
      return false;
    }
    Map<String, String> wanted = new TreeMap<>();
    for (String name : now.keySet()) {
      if (!now.get(name).equals(files.get(name))) {
        wanted.put(name, now.get(name));
        touchedConstants(name, wanted.get(name)).forEach(it -> wanted.putAll(usersOf(it, now)));
      }
    }
    Map<String, byte[]> kept = new TreeMap<>(classes);
    kept.keySet().removeIf(name -> wanted.containsKey(declarations.get(name).source()));
    Optional<Map<String, byte[]>> made =
        wanted.isEmpty() ? Optional.of(Map.of()) : Compilation.ofSome(wanted, kept);
    Map<String, ClassDeclarations> newDeclarations = new HashMap<>(declarations);
    newDeclarations.keySet().retainAll(kept.keySet());
    newDeclarations.putAll(readDeclarations(made.orElse(Map.of())));
    if (made.isEmpty() || !otherClassesStayValid(newDeclarations, wanted.keySet(), now)) {
      return false;
    }
    kept.putAll(made.get());
    files = now;
    classes = kept;
    declarations = newDeclarations;
    return true;
  }

  /** A guess, which saves a second try: the constants that are set on a line that is new. */
  private List<String> touchedConstants(String source, String text) {
    Set<String> old = files.get(source).lines().collect(Collectors.toSet());
    String added = text.lines().filter(it -> !old.contains(it)).collect(Collectors.joining(" "));
    return declarations.values().stream()
        .filter(type -> type.source().equals(source))
        .flatMap(type -> type.constants().keySet().stream())
        .filter(name -> added.contains(name) && mentions(added, Pattern.quote(name) + "\\s*="))
        .toList();
  }

  /** The compiled sources in which a word stands, with their texts. */
  private Map<String, String> usersOf(String word, Map<String, String> sources) {
    Map<String, String> users = new TreeMap<>();
    for (ClassDeclarations type : declarations.values()) {
      String text = sources.getOrDefault(type.source(), "");
      if (text.contains(word) && mentions(text, Pattern.quote(word) + "(?!\\w)")) {
        users.put(type.source(), text);
      }
    }
    return users;
  }

  private boolean otherClassesStayValid(
      Map<String, ClassDeclarations> newDeclarations,
      Set<String> compiled,
      Map<String, String> sources) {
    if (!declarationsOf(newDeclarations).equals(declarationsOf(declarations))) {
      return false;
    }
    for (Map.Entry<String, ClassDeclarations> type : newDeclarations.entrySet()) {
      for (Map.Entry<String, Object> it : type.getValue().constants().entrySet()) {
        boolean same =
            it.getValue().equals(declarations.get(type.getKey()).constants().get(it.getKey()));
        if (!same && !compiled.containsAll(usersOf(it.getKey(), sources).keySet())) {
          return false;
        }
      }
    }
    return true;
  }

  private static Set<List<Object>> declarationsOf(Map<String, ClassDeclarations> declarations) {
    return declarations.values().stream()
        .map(ClassDeclarations::declarations)
        .filter(it -> !it.isEmpty())
        .collect(Collectors.toSet());
  }

  private static boolean mentions(String text, String pattern) {
    return Pattern.compile("(?<!\\w)" + pattern).matcher(text).find();
  }

  private static Map<String, ClassDeclarations> readDeclarations(Map<String, byte[]> classes) {
    Map<String, ClassDeclarations> declarations = new HashMap<>();
    classes.forEach((name, file) -> declarations.put(name, ClassDeclarations.of(file)));
    return declarations;
  }
}
