package arcade.help.names;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.names.NameIndex.ErrorAt;
import arcade.help.names.Occurrence.Role;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Gives one thing another name. It has no rules about scopes: {@link RenameCheck} asks javac. */
public final class Renaming {
  private record Edit(Token token, String text) {}

  private final NameIndex index;
  private final Element target;
  private final List<Occurrence> linked;

  /** By file, each in order of place. */
  private final Map<String, List<Edit>> edits = new TreeMap<>();

  /** The old names of moved files, with their new ones. */
  private final Map<String, String> moves = new HashMap<>();

  public final String oldName;

  /** Refuses what may not be renamed, whatever the new name. */
  public Renaming(NameIndex index, Element element) throws RenameRefused {
    this.index = index;
    target = element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    oldName = nameOf(target);
    linked = index.linkedTo(target);
    refuseFixedName();
    for (SourceText source : index.sources.values()) {
      refuseIfErrorsHideUses(source);
    }
  }

  /**
   * The result of a renaming.
   *
   * @param texts the files that change, under their old names
   * @param moves a file's old name and its new one, if it is named after the class
   * @param count in how many places the name changes
   */
  public record Renamed(Map<String, String> texts, Map<String, String> moves, int count) {}

  /** Takes a way to index the renamed program. */
  public Renamed to(String name, Function<Map<String, String>, NameIndex> indexer)
      throws RenameRefused {
    refuseBadName(name);
    plan(name);
    Map<String, String> changed = new TreeMap<>();
    edits.keySet().forEach(file -> changed.put(file, edited(file)));
    Map<String, String> all = new TreeMap<>();
    index.sources.forEach((file, it) -> all.put(moved(file), changed.getOrDefault(file, it.text)));
    if (all.size() < index.sources.size()) {
      throw new RenameRefused("There is a file called " + name + ".java already.");
    }
    new RenameCheck(index, indexer.apply(all), name, this::placeAfter).refuseIfChanged();
    int count = edits.values().stream().mapToInt(List::size).sum();
    return new Renamed(changed, new HashMap<>(moves), count);
  }

  private void refuseFixedName() throws RenameRefused {
    Element library = index.inLibrary(target).orElse(null);
    if (target.getKind() == ElementKind.PACKAGE) {
      throw new RenameRefused(oldName + " is a package, which cannot be renamed here.");
    } else if (library != null) {
      String why = index.isOwn(target) ? ", which calls your method by that name." : ".";
      throw new RenameRefused(
          "The name " + oldName + " belongs to " + makerOf(library) + why + " It has to stay.");
    } else if (linked.stream().noneMatch(it -> it.role() == Role.DEFINITION)) {
      throw new RenameRefused("Java adds " + oldName + " by itself, so the name has to stay.");
    } else if (isMain(target)) {
      throw new RenameRefused("A program starts at main, so the name has to stay.");
    } else if (target instanceof TypeElement && target.toString().matches("(game\\.)?Sketch")) {
      throw new RenameRefused("A game starts at Sketch, so the name has to stay.");
    }
  }

  private static boolean isMain(Element element) {
    return element instanceof ExecutableElement method
        && method.toString().matches("main\\(java.lang.String(\\[]|\\.\\.\\.)\\)")
        && method.getModifiers().contains(Modifier.STATIC);
  }

  private String makerOf(Element library) {
    String pack = String.valueOf(index.code.elements.getPackageOf(library));
    return pack.startsWith("processing")
        ? "Processing"
        : pack.contains(".") && !pack.startsWith("java") ? "a library" : "Java";
  }

  /**
   * Where there are errors, javac may pass over a name, or take it for a namesake. That cannot
   * matter to a class that has no namesake.
   */
  private void refuseIfErrorsHideUses(SourceText source) throws RenameRefused {
    if (index.errors.isEmpty() || isClassWithNoNamesake() || !mayBeUsedIn(source)) {
      return;
    }
    Set<Integer> understood = new HashSet<>();
    for (Occurrence it : index.occurrences) {
      if (it.source() == source && it.role() != Role.AMBIGUOUS_CALL) {
        understood.add(it.start());
      }
    }
    for (Token token : tokensCalled(oldName, source)) {
      if (hasNamesake() || !understood.contains(token.start())) {
        refuseIfNotParsed(source);
      }
      if (!understood.contains(token.start())) {
        throw new RenameRefused(
            ("Mend the errors first. Java cannot tell what " + oldName + " means at ")
                + (Occurrence.placeOf(source, token.start()) + "."));
      }
    }
  }

  private void refuseIfNotParsed(SourceText source) throws RenameRefused {
    for (ErrorAt error : index.errors) {
      if (error.source() == source && error.isSyntax()) {
        throw new RenameRefused(
            "Mend the error at " + error.place() + " first. Java cannot read all of that file.");
      }
    }
  }

  private boolean mayBeUsedIn(SourceText source) {
    boolean isMember =
        index.links.groupOf(target).stream()
            .anyMatch(
                it -> it instanceof TypeElement || it.getEnclosingElement() instanceof TypeElement);
    return isMember || linked.get(0).source() == source;
  }

  private boolean isClassWithNoNamesake() {
    return target instanceof TypeElement && !hasNamesake();
  }

  private boolean hasNamesake() {
    Element first = index.links.firstOf(target);
    return index.occurrences.stream()
        .filter(it -> it.token().is(oldName) && mayBeUsedIn(it.source()))
        .anyMatch(it -> !index.links.firstOf(it.element()).equals(first));
  }

  private void refuseBadName(String name) throws RenameRefused {
    if (SourceVersion.isKeyword(name)) {
      throw new RenameRefused("Java keeps the word " + name + " for itself. Choose another name.");
    } else if (!SourceVersion.isIdentifier(name) || !new SourceText("", name).token(0).is(name)) {
      throw new RenameRefused(
          "A name has letters and digits with no spaces, and a letter first, as in topSpeed.");
    } else if (name.equals(oldName)) {
      throw new RenameRefused("That is the name that it has.");
    }
    for (SourceText source : index.sources.values()) {
      if (mayBeUsedIn(source) && !tokensCalled(name, source).isEmpty()) {
        refuseIfNotParsed(source);
      }
    }
  }

  private static List<Token> tokensCalled(String name, SourceText source) {
    return source.tokens().stream().filter(it -> it.is(name)).toList();
  }

  private void plan(String name) {
    edits.clear();
    moves.clear();
    boolean takesAll = !index.errors.isEmpty() && isClassWithNoNamesake();
    for (SourceText source : index.sources.values()) {
      for (Token token : tokensCalled(oldName, source)) {
        if (takesAll || countAt(linked, source, token) > 0) {
          edits
              .computeIfAbsent(source.name, it -> new ArrayList<>())
              .add(new Edit(token, name + importOfNamesakes(source, token)));
        }
      }
    }
    for (Occurrence it : linked) {
      if (NameIndex.givesFileItsName(it)) {
        String folder = it.file().substring(0, it.file().lastIndexOf('/') + 1);
        moves.put(it.file(), folder + name + ".java");
      }
    }
  }

  /** A static import that also brings in overloads has to become two. */
  private String importOfNamesakes(SourceText source, Token token) {
    if (countAt(index.occurrences, source, token) == countAt(linked, source, token)) {
      return "";
    }
    return ";\n" + source.text.substring(source.statementBefore(token).get(0).start(), token.end());
  }

  private static long countAt(List<Occurrence> occurrences, SourceText source, Token token) {
    return occurrences.stream()
        .filter(it -> it.source() == source && it.start() == token.start())
        .count();
  }

  private String edited(String file) {
    String text = index.sources.get(file).text;
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Edit edit : edits.get(file)) {
      result.append(text, done, edit.token.start()).append(edit.text);
      done = edit.token.end();
    }
    return result + text.substring(done);
  }

  private String moved(String file) {
    return moves.getOrDefault(file, file);
  }

  /** Where a position is after the edits, as a key. */
  private String placeAfter(String file, int position) {
    int shifted = position;
    for (Edit edit : edits.getOrDefault(file, List.of())) {
      shifted += edit.token.end() <= position ? edit.text.length() - oldName.length() : 0;
    }
    return moved(file) + ":" + shifted;
  }
}
