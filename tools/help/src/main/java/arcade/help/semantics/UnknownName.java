package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.enclosing;
import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;
import static arcade.help.source.AnalysedProgram.subtree;

import arcade.help.Spelling;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.Token;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Works out what was meant by a name that Java cannot find. */
final class UnknownName {
  private static final List<String> PACKAGES =
      List.of(
          "java.util",
          "processing.core",
          "processing.event",
          "processing.data",
          "java.util.function",
          "java.util.stream",
          "java.io",
          "java.nio.file",
          "java.nio.charset",
          "java.time",
          "javax.sound.sampled",
          "java.awt");
  private static final List<String> COMMON_CLASSES =
      List.of(
          "String",
          "Math",
          "System",
          "Integer",
          "Double",
          "Object",
          "Override",
          "ArrayList",
          "List",
          "HashMap",
          "Map",
          "HashSet",
          "Set",
          "Random",
          "Collections",
          "Arrays",
          "PApplet",
          "PImage",
          "PVector",
          "PFont");

  /** The names and the packages of the libraries that a beginner is likeliest to reach for. */
  private static final String SOUND_LIBRARY =
      "SoundFile|Minim|Audio(Player|Sample|Snippet)|(processing\\.sound|ddf\\.minim)\\b.*";

  private static final String JUNIT =
      "assert(Equals|NotEquals|True|False|Null|NotNull|Same|Throws|ArrayEquals)|Assert(ions)?"
          + "|org\\.junit\\b.*";

  /** What other classes, and other languages, call the same thing. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "length", "size", "size", "length", "append", "add", "push", "add", "bool", "boolean",
          "str", "String", "None", "null", "self", "this", "let", "var");

  private final AnalysedProgram code;
  private final TreePath path;
  private final String name;
  private final boolean called;

  UnknownName(AnalysedProgram code, TreePath path) {
    this.code = code;
    this.path = path;
    name = nameOf(path.getLeaf());
    called =
        path.getLeaf() instanceof MemberReferenceTree
            || parent() instanceof MethodInvocationTree call
                && call.getMethodSelect() == path.getLeaf();
  }

  String help() {
    Optional<TreePath> imported = enclosing(path, ImportTree.class);
    if (imported.isPresent()) {
      return ofImport(((ImportTree) imported.get().getLeaf()).getQualifiedIdentifier());
    }
    if (path.getLeaf() instanceof MemberSelectTree select) {
      TreePath owner = new TreePath(path, select.getExpression());
      boolean inPackage =
          code.typeOf(owner).getKind() == TypeKind.PACKAGE
              && (isType() || select.toString().matches("(javax?|processing|ddf|org)\\..*"));
      return inPackage ? ofImport(select) : ofMember(owner);
    }
    if (path.getLeaf() instanceof MemberReferenceTree reference) {
      return ofMember(new TreePath(path, reference.getQualifierExpression()));
    }
    return isType()
        ? otherType().orElse(SemanticMistake.NO_CLASS.say(name))
        : ofLibrary(name).orElseGet(this::ofValue);
  }

  /** The name, if it is a class's and is like no other; or nothing. */
  String missingClass() {
    boolean isSimpleType = path.getLeaf().getKind() == Tree.Kind.IDENTIFIER && isType();
    return isSimpleType && otherType().isEmpty() ? name : "";
  }

  /** The help for reading a private field, if there is a method of that name to call. */
  Optional<String> asMethod() {
    boolean reads =
        !called
            && !isAssigned()
            && !(parent() instanceof CompoundAssignmentTree)
            && !parent().getKind().name().endsWith("CREMENT");
    return reads && path.getLeaf() instanceof MemberSelectTree select
        ? wrongBrackets(code.membersOf(code.typeOf(new TreePath(path, select.getExpression()))))
        : Optional.empty();
  }

  private String ofImport(Tree imported) {
    String last = nameOf(imported);
    Optional<String> library = ofLibrary(imported.toString());
    if (library.isPresent()) {
      return library.get();
    }
    return fullNameOf(last)
        .or(() -> nearPackage(imported.toString()))
        .or(() -> Spelling.nearest(last, classNames()).flatMap(this::fullNameOf))
        .map(meant -> SemanticMistake.MISSPELT.say(imported, meant))
        .orElse(SemanticMistake.NO_PACKAGE.say(imported));
  }

  private static Optional<String> nearPackage(String imported) {
    return Spelling.nearest(imported, PACKAGES.stream().map(it -> it + ".*").toList());
  }

  private static Optional<String> ofLibrary(String word) {
    return word.matches(SOUND_LIBRARY)
        ? Optional.of(SemanticMistake.SOUND_LIBRARY.say(word))
        : Optional.of(SemanticMistake.JUNIT.say(word)).filter(it -> word.matches(JUNIT));
  }

  /** The name of a class in small letters, before a member that only its objects have. */
  private Optional<String> ofMissingObject() {
    String member = parent() instanceof MemberSelectTree ? nameOf(parent()) : "";
    for (TypeElement type : code.classes()) {
      if (nameOf(type).equalsIgnoreCase(name)
          && code.membersOf(type.asType()).stream()
              .anyMatch(
                  it ->
                      nameOf(it).equals(member) && !it.getModifiers().contains(Modifier.STATIC))) {
        return Optional.of(
            code.enclosingClasses(path).contains(type)
                ? SemanticMistake.ITSELF.say(
                    nameOf(type), member, code.lineWith(path.getParentPath(), member))
                : SemanticMistake.NO_OBJECT.say(name, nameOf(type)));
      }
    }
    return Optional.empty();
  }

  private String ofMember(TreePath owner) {
    TypeMirror type = code.typeOf(owner);
    if (type.getKind() == TypeKind.ARRAY) {
      return called && name.matches("length|size")
          ? ofField("length")
          : near(List.of("length")).orElse(SemanticMistake.NO_MEMBER.say(simpleName(type), name));
    }
    if (type.getKind() != TypeKind.DECLARED) {
      // Java takes any unknown name with two dots after it for a package.
      return new UnknownName(code, owner).help();
    }
    List<Element> members = code.membersOf(type);
    String owners = simpleName(code.types.erasure(type));
    return wrongBrackets(members)
        .or(() -> near(namesOf(members)))
        .or(() -> throughFields(members, "", 1))
        .or(() -> inSubclass(type))
        .orElse(SemanticMistake.NO_MEMBER.say(owners, name));
  }

  private Optional<String> otherType() {
    if (name.equals("color")) {
      return Optional.of(SemanticMistake.COLOR.say());
    }
    if (parent().getKind() == Tree.Kind.ANNOTATION && name.matches("Test|(Before|After)Each")) {
      return Optional.of(SemanticMistake.JUNIT.say("@" + name));
    }
    // Car is no slip for char, nor Gif for if.
    List<String> names = new ArrayList<>(new TreeSet<>(Token.KEYWORDS));
    names.removeIf(it -> Character.isUpperCase(name.charAt(0)) && !it.equalsIgnoreCase(name));
    names.addAll(classNames());
    return toImport().or(() -> ofLibrary(name)).or(() -> near(names));
  }

  private String ofValue() {
    List<Element> members = new ArrayList<>();
    code.enclosingClasses(path).forEach(type -> members.addAll(code.membersOf(type.asType())));
    List<String> names = new ArrayList<>();
    if (!called) {
      locals().filter(this::isInScope).forEach(it -> names.add(nameOf(it.getLeaf())));
    }
    names.addAll(namesOf(members));
    names.addAll(
        called
            ? List.of("if", "while", "switch", "super", "return")
            : List.of("true", "false", "null", "this", "super"));
    Optional<String> missingObject = ofMissingObject();
    if (parent() instanceof MemberSelectTree && missingObject.isEmpty()) {
      names.addAll(classNames());
    }
    if (called && classNames().contains(name)) {
      return SemanticMistake.NEEDS_NEW.say(name, code.lineWith(path, "new " + name));
    }
    return near(names.stream().filter(name::equalsIgnoreCase).toList())
        .or(() -> outOfScope(enclosing(path, MethodTree.class)))
        .or(() -> wrongBrackets(members))
        .or(this::toImport)
        .or(() -> throughFields(members, "", 1))
        .or(() -> throughFields(members, "", 2))
        .or(() -> looksNew() ? Optional.empty() : near(names))
        .or(() -> missingObject)
        .or(this::inAnotherClass)
        .or(() -> looksNew() ? Optional.empty() : outOfScope(enclosing(path, ClassTree.class)))
        .orElse(
            called
                ? SemanticMistake.NO_METHOD.say(name)
                : SemanticMistake.NO_VARIABLE.say(name, likelyType()));
  }

  /** A name that is given a value and then used is an undeclared variable, and no typo. */
  private boolean looksNew() {
    return isAssigned()
        && enclosing(path, MethodTree.class).stream()
            .flatMap(method -> subtree(method).stream())
            .anyMatch(
                it ->
                    code.start(it) > code.end(path.getParentPath())
                        && nameOf(it.getLeaf()).equals(name));
  }

  private boolean isAssigned() {
    return parent() instanceof AssignmentTree it && it.getVariable() == path.getLeaf();
  }

  private String likelyType() {
    if (!isAssigned()) {
      return "int";
    }
    TypeMirror type =
        code.typeOf(
            new TreePath(path.getParentPath(), ((AssignmentTree) parent()).getExpression()));
    return type.getKind().isPrimitive() || type.getKind() == TypeKind.DECLARED
        ? simpleName(type)
        : "int";
  }

  private Optional<String> near(List<String> names) {
    return Spelling.nearest(name, names)
        .or(() -> Optional.ofNullable(SYNONYMS.get(name)).filter(names::contains))
        .map(this::misspelt);
  }

  /** If the near name is declared and never used, the typo may well be in the declaration. */
  private String misspelt(String meant) {
    List<TreePath> mentions =
        code.nodes.stream().filter(it -> nameOf(it.getLeaf()).equals(meant)).toList();
    if (mentions.size() != 1
        || !mentions.get(0).getLeaf().getKind().name().matches("VARIABLE|METHOD|CLASS")) {
      return SemanticMistake.MISSPELT.say(name, meant);
    }
    return SemanticMistake.MISDECLARED.say(name, meant, code.placeOf(mentions.get(0)));
  }

  /** A method without its brackets, or a field with some. */
  private Optional<String> wrongBrackets(List<Element> members) {
    for (String meant : List.of(name, SYNONYMS.getOrDefault(name, name))) {
      if (members.stream()
          .anyMatch(
              it ->
                  nameOf(it).equals(meant)
                      && !isRightKind(it)
                      && (isAccessible(it) || isInEnclosingClass(it)))) {
        if (!called) {
          return Optional.of(ofMethod(meant));
        }
        if (parent() instanceof MethodInvocationTree call && call.getArguments().isEmpty()) {
          return Optional.of(ofField(meant));
        }
      }
    }
    return Optional.empty();
  }

  private String ofMethod(String meant) {
    String line = lineWithName(meant + "()");
    return meant.equals(name)
        ? SemanticMistake.IS_METHOD.say(meant, line)
        : SemanticMistake.OTHER_WORD.say(meant + "()", name, line);
  }

  private String ofField(String meant) {
    return meant.equals(name)
        ? SemanticMistake.IS_FIELD.say(meant, withoutBrackets(meant))
        : SemanticMistake.OTHER_WORD.say(meant, name + "()", withoutBrackets(meant));
  }

  private Optional<String> outOfScope(Optional<TreePath> region) {
    return region.stream()
        .flatMap(it -> subtree(it).stream())
        .filter(
            it ->
                !called
                    && it.getLeaf() instanceof VariableTree
                    && nameOf(it.getLeaf()).equals(name))
        .reduce((first, next) -> code.start(next) < code.start(path) ? next : first)
        .map(
            it -> SemanticMistake.OUT_OF_SCOPE.say(name, code.sourceOf(it).lineOf(code.start(it))));
  }

  /** A member that can be reached through fields, such as game.sketch.fill. */
  private Optional<String> throughFields(List<Element> members, String prefix, int steps) {
    for (Element field : members) {
      if (field.getKind() == ElementKind.FIELD && isInProgram(field.getEnclosingElement())) {
        Element type = code.types.asElement(field.asType());
        if (type == null || !isInProgram(type) && !type.toString().equals(AnalysedProgram.SKETCH)) {
          continue;
        }
        List<Element> inner =
            code.membersOf(field.asType()).stream().filter(this::isAccessible).toList();
        String longer = prefix + nameOf(field) + ".";
        Optional<String> found =
            steps > 1
                ? throughFields(inner, longer, steps - 1)
                : inner.stream()
                    .filter(isMeant())
                    .findFirst()
                    .map(it -> elsewhere(type, it, longer));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> inAnotherClass() {
    List<TypeElement> classes = new ArrayList<>();
    Stream.of("java.lang.Math", AnalysedProgram.SKETCH)
        .map(code.elements::getTypeElement)
        .filter(Objects::nonNull)
        .forEach(classes::add);
    classes.addAll(code.classes());
    for (TypeElement type : classes) {
      for (Element member : code.membersOf(type.asType()).stream().filter(isMeant()).toList()) {
        if (member.getModifiers().contains(Modifier.STATIC)) {
          return Optional.of(elsewhere(type, member, ""));
        }
        if (type.toString().equals(AnalysedProgram.SKETCH)) {
          return Optional.of(SemanticMistake.SKETCH_ONLY.say(name));
        }
      }
    }
    return Optional.empty();
  }

  private String elsewhere(Element type, Element member, String prefix) {
    boolean ofClass =
        member.getModifiers().contains(Modifier.STATIC)
            && !(path.getLeaf() instanceof MemberSelectTree);
    String help =
        SemanticMistake.ELSEWHERE.say(
            name, nameOf(type), lineWithName((ofClass ? nameOf(type) + "." : prefix) + name));
    boolean needsImport =
        ofClass
            && type.toString().equals(AnalysedProgram.SKETCH)
            && path.getCompilationUnit().getImports().stream()
                .map(it -> it.getQualifiedIdentifier().toString())
                .noneMatch(List.of(AnalysedProgram.SKETCH, "processing.core.*")::contains);
    return needsImport ? help + " " + howToImport(nameOf(type), AnalysedProgram.SKETCH) : help;
  }

  private Optional<String> inSubclass(TypeMirror type) {
    return code.classes().stream()
        .filter(it -> code.types.isSubtype(it.asType(), type))
        .filter(it -> it.getEnclosedElements().stream().anyMatch(isMeant()))
        .findFirst()
        .map(it -> SemanticMistake.IN_SUBCLASS.say(nameOf(it), name, simpleName(type)));
  }

  private Optional<String> toImport() {
    return code.classAround(name)
        .map(outer -> SemanticMistake.NESTED.say(name, outer))
        .or(() -> fullNameOf(name).map(full -> howToImport(name, full)));
  }

  private String howToImport(String simple, String full) {
    boolean inPackage = path.getCompilationUnit().getPackageName() != null;
    return SemanticMistake.IMPORT.say(simple, full, inPackage ? ", under the package line" : "");
  }

  private Optional<String> fullNameOf(String simple) {
    Stream<TypeElement> imported =
        Stream.concat(Stream.of("game"), PACKAGES.stream())
            .map(it -> code.elements.getTypeElement(it + "." + simple));
    return Stream.concat(code.classes().stream().filter(it -> nameOf(it).equals(simple)), imported)
        .filter(Objects::nonNull)
        .map(TypeElement::toString)
        .findFirst();
  }

  private List<String> classNames() {
    List<String> names = new ArrayList<>();
    code.classes().forEach(it -> names.add(nameOf(it)));
    path.getCompilationUnit()
        .getImports()
        .forEach(it -> names.add(nameOf(it.getQualifiedIdentifier())));
    names.addAll(COMMON_CLASSES);
    return names;
  }

  private Stream<TreePath> locals() {
    return enclosing(path, ClassTree.class).stream()
        .flatMap(it -> subtree(it).stream())
        .filter(it -> it.getLeaf() instanceof VariableTree);
  }

  private boolean isInScope(TreePath variable) {
    return code.start(variable) < code.start(path)
        && code.end(variable.getParentPath()) >= code.end(path);
  }

  private List<String> namesOf(List<Element> members) {
    // The student's own names come before the hundreds that a sketch inherits.
    return Stream.concat(
            members.stream().filter(it -> isInProgram(it.getEnclosingElement())), members.stream())
        .filter(
            it -> isRightKind(it) && (isAccessible(it) || isInProgram(it.getEnclosingElement())))
        .map(AnalysedProgram::nameOf)
        .toList();
  }

  private Predicate<Element> isMeant() {
    return it -> nameOf(it).equals(name) && isRightKind(it) && isAccessible(it);
  }

  private boolean isRightKind(Element member) {
    return called == (member.getKind() == ElementKind.METHOD);
  }

  private boolean isAccessible(Element member) {
    return !member.getModifiers().contains(Modifier.PRIVATE);
  }

  private boolean isInEnclosingClass(Element member) {
    return code.enclosingClasses(path).contains(member.getEnclosingElement());
  }

  private boolean isInProgram(Element type) {
    return code.trees.getTree(type) != null;
  }

  private boolean isType() {
    Tree leaf = path.getLeaf();
    Tree parent = parent();
    return switch (parent.getKind()) {
      case VARIABLE -> ((VariableTree) parent).getType() == leaf;
      case NEW_CLASS -> ((NewClassTree) parent).getIdentifier() == leaf;
      case NEW_ARRAY -> ((NewArrayTree) parent).getType() == leaf;
      case TYPE_CAST -> ((TypeCastTree) parent).getType() == leaf;
      case METHOD, PARAMETERIZED_TYPE, ARRAY_TYPE, ANNOTATION -> true;
      case INSTANCE_OF -> ((InstanceOfTree) parent).getType() == leaf;
      default -> parent instanceof ClassTree;
    };
  }

  private Tree parent() {
    return path.getParentPath().getLeaf();
  }

  private String lineWithName(String other) {
    return code.sourceOf(path).lineWith(code.end(path) - name.length(), code.end(path), other);
  }

  private String withoutBrackets(String field) {
    int start = code.end(path) - name.length();
    return code.sourceOf(path).lineWith(start, code.end(path.getParentPath()), field);
  }
}
