package arcade.marking.evidence;

import static arcade.marking.evidence.Wording.code;

import arcade.help.source.SourceText;
import arcade.help.source.Token;
import arcade.marking.evidence.Statement.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words what a hand-in has added to its starter's design, in one line. */
final class DesignLine {
  private static final int ROOM = 220;
  private static final Set<String> OBJECT_METHODS =
      Set.of("toString(", "hashCode(", "equals(Object");

  private final StatementDiff diff;
  private final Map<String, Statement> oldTypes;
  private final Map<String, Statement> types;
  private final Set<String> oldMembers = new HashSet<>();

  /** These two go by types' simple names, as the words after "extends" do. */
  private final Set<String> inheritable = new HashSet<>();

  private final Map<String, List<String>> parents = new HashMap<>();

  /** By the name of a type, its statements that are not in the starter. */
  private final Map<String, List<Statement>> touched = new HashMap<>();

  private DesignLine(StatementDiff diff) {
    this.diff = diff;
    oldTypes = typesIn(diff.before);
    types = typesIn(diff.after);
    types.values().forEach(type -> parents.put(type.name(), supertypesOf(type)));
    for (Statement it : diff.before) {
      oldMembers.add(it.memberKey);
      it.fieldNames().forEach(name -> oldMembers.add(it.typeName() + "." + name));
    }
    Set<Statement> isTouched = new HashSet<>(diff.touched);
    for (Statement it : diff.after) {
      if (it.kind == Kind.METHOD
          && !it.modifiers.contains("private")
          && !it.modifiers.contains("static")) {
        inheritable.add((it.type == null ? "" : it.type.name()) + "." + it.signature());
      }
      if (isTouched.contains(it)) {
        touched.computeIfAbsent(it.typeName(), unused -> new ArrayList<>()).add(it);
      }
    }
  }

  static String of(StatementDiff diff, SubmittedCode code) {
    return new DesignLine(diff).line(code);
  }

  private String line(SubmittedCode submitted) {
    List<String> clauses = new ArrayList<>();
    types.values().stream()
        .filter(type -> !oldTypes.containsKey(type.typeName()))
        .sorted(Comparator.comparing(this::rankOf))
        .forEach(type -> clauses.add(onNewType(type)));
    List<Statement> kept =
        types.values().stream().filter(it -> oldTypes.containsKey(it.typeName())).toList();
    kept.forEach(type -> addIfAny(clauses, code(type.typeName()) + " now ", newInheritance(type)));
    List<String> gone = oldTypes.keySet().stream().filter(it -> !types.containsKey(it)).toList();
    if (!gone.isEmpty()) {
      clauses.add(names(gone) + (gone.size() > 1 ? " have gone" : " has gone"));
    }
    kept.forEach(type -> addIfAny(clauses, code(type.typeName()) + " has ", newMembers(type)));
    if (!clauses.isEmpty()) {
      return fitted(clauses);
    }
    List<String> changed =
        diff.touched.stream()
            .map(it -> it.member)
            .map(
                it ->
                    it.kind == Kind.TYPE || it.name().isEmpty() || isConstructor(it)
                        ? it.typeName()
                        : it.typeName() + "." + it.name())
            .distinct()
            .toList();
    List<String> places = changed.isEmpty() ? changedFiles(submitted) : changed;
    return places.isEmpty()
        ? "no change to the starter's code"
        : "no new class, method or field; changes " + names(places);
  }

  /** Statements hide such changes as a lost semicolon, a modifier or the order of two lines. */
  private static List<String> changedFiles(SubmittedCode submitted) {
    Set<String> files = new TreeSet<>(submitted.starter().keySet());
    files.addAll(submitted.sources().keySet());
    return files.stream()
        .filter(file -> !file.startsWith("steps/"))
        .filter(
            file ->
                !haveSameTokens(
                    submitted.starter().getOrDefault(file, ""),
                    submitted.sources().getOrDefault(file, "")))
        .map(file -> file.substring(file.lastIndexOf('/') + 1))
        .toList();
  }

  private static boolean haveSameTokens(String one, String other) {
    return one.equals(other) || tokensOf(one).equals(tokensOf(other));
  }

  private static List<String> tokensOf(String text) {
    return new SourceText("", text).tokens().stream().map(Token::text).toList();
  }

  /** A class in one of the starter's families comes first, and one with no parent last. */
  private int rankOf(Statement type) {
    List<String> above = supertypesOf(type);
    int family = above.stream().anyMatch(oldTypes::containsKey) ? 0 : above.isEmpty() ? 2 : 1;
    return type.startsWith("class") ? family : family + 1;
  }

  private static String fitted(List<String> clauses) {
    StringBuilder line = new StringBuilder(clauses.get(0));
    for (int i = 1; i < clauses.size(); i++) {
      if (line.length() + clauses.get(i).length() > ROOM) {
        int left = clauses.size() - i;
        return line + "; and " + left + (left > 1 ? " more changes" : " more change");
      }
      line.append("; ").append(clauses.get(i));
    }
    return line.toString();
  }

  private String onNewType(Statement type) {
    String start =
        (type.modifiers.contains("abstract") ? "new abstract " : "new ")
            + type.tokens.get(0).text()
            + " "
            + code(type.name());
    List<String> inheritance = newInheritance(type);
    if (!inheritance.isEmpty()) {
      return start + " " + String.join(", and ", inheritance);
    }
    List<String> members = new ArrayList<>();
    addCount(members, newFields(type).size(), "field");
    addCount(members, newMethods(type, it -> true).size(), "method");
    return members.isEmpty() || type.startsWith("enum")
        ? start
        : start + ", with " + String.join(" and ", members);
  }

  private List<String> newInheritance(Statement type) {
    Statement old = oldTypes.get(type.typeName());
    List<String> phrases = new ArrayList<>();
    for (String keyword : List.of("extends", "implements")) {
      List<String> added = new ArrayList<>(type.supertypes(keyword));
      added.removeAll(old == null ? List.of() : old.supertypes(keyword));
      if (!added.isEmpty()) {
        phrases.add(keyword + " " + names(added));
      }
    }
    List<String> overridden = newMethods(type, this::overrides);
    if (!overridden.isEmpty()) {
      phrases.add("overrides " + names(overridden));
    }
    return phrases;
  }

  private List<String> newMembers(Statement type) {
    List<String> phrases = new ArrayList<>();
    addNames(phrases, newMethods(type, it -> !overrides(it)), "method");
    addNames(phrases, newFields(type), type.startsWith("enum") ? "member" : "field");
    if (touchedIn(type).anyMatch(it -> isConstructor(it) && !oldMembers.contains(it.memberKey))) {
      phrases.add("a new constructor");
    }
    if (touchedIn(type).anyMatch(DesignLine::isInAnonymousClass)) {
      phrases.add("new code in an anonymous class");
    }
    return phrases;
  }

  private List<String> newMethods(Statement type, Predicate<Statement> isWanted) {
    return touchedIn(type)
        .filter(it -> it.kind == Kind.METHOD && !isConstructor(it))
        .filter(it -> !oldMembers.contains(it.memberKey) && isWanted.test(it))
        .map(Statement::name)
        .distinct()
        .toList();
  }

  private List<String> newFields(Statement type) {
    return touchedIn(type)
        .flatMap(it -> it.fieldNames().stream())
        .filter(name -> !oldMembers.contains(type.typeName() + "." + name))
        .toList();
  }

  /** Of a library's classes nothing is known, so there it goes by the annotation. */
  private boolean overrides(Statement method) {
    List<String> ancestors = new ArrayList<>(supertypesOf(method.type));
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < ancestors.size(); i++) {
      if (seen.add(ancestors.get(i))) {
        ancestors.addAll(parents.getOrDefault(ancestors.get(i), List.of()));
      }
    }
    String signature = method.signature();
    return method.modifiers.contains("Override")
        || OBJECT_METHODS.contains(signature)
        || ancestors.stream().anyMatch(it -> inheritable.contains(it + "." + signature));
  }

  private Stream<Statement> touchedIn(Statement type) {
    return touched.getOrDefault(type.typeName(), List.of()).stream();
  }

  private static boolean isConstructor(Statement it) {
    return it.kind == Kind.METHOD && it.type != null && it.name().equals(it.type.name());
  }

  private static boolean isInAnonymousClass(Statement it) {
    return it.kind == Kind.CODE && it.modifiers.contains("public") && it.parent.has("new");
  }

  private static List<String> supertypesOf(Statement type) {
    return Stream.concat(
            type.supertypes("extends").stream(), type.supertypes("implements").stream())
        .toList();
  }

  private static Map<String, Statement> typesIn(List<Statement> statements) {
    Map<String, Statement> types = new LinkedHashMap<>();
    statements.stream()
        .filter(it -> it.kind == Kind.TYPE)
        .forEach(it -> types.putIfAbsent(it.typeName(), it));
    return types;
  }

  private static void addIfAny(List<String> clauses, String start, List<String> phrases) {
    if (!phrases.isEmpty()) {
      clauses.add(start + String.join(", and ", phrases));
    }
  }

  private static void addCount(List<String> phrases, int count, String noun) {
    if (count > 0) {
      phrases.add(count + " " + noun + (count > 1 ? "s" : ""));
    }
  }

  private static void addNames(List<String> phrases, List<String> names, String noun) {
    if (names.size() > Wording.MOST_NAMES) {
      addCount(phrases, names.size(), "new " + noun);
    } else if (!names.isEmpty()) {
      phrases.add((names.size() > 1 ? "new " + noun + "s " : "a new " + noun + " ") + names(names));
    }
  }

  private static String names(List<String> names) {
    return Wording.few(names.stream().map(Wording::code), names.size());
  }
}
