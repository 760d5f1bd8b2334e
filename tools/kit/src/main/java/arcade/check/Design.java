package arcade.check;

import arcade.check.Outline.Call;
import arcade.check.Outline.Member;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What a compiled class is like, for a task that is about a design. A class goes by its simple
 * name, in any package. If there is no such class, every question about it is answered with false.
 *
 * <pre>{@code
 * expect(Design.of("Meteor").overrides("move"), "Expected Meteor to have its own move.");
 * }</pre>
 */
public final class Design {
  private static final int PRIVATE = 0x2;
  private static final int PROTECTED = 0x4;
  private static final int STATIC = 0x8;
  private static final int FINAL = 0x10;
  private static final int INTERFACE = 0x200;
  private static final int ABSTRACT = 0x400;
  private static final int SYNTHETIC = 0x1000;
  private static final int ENUM = 0x4000;
  private static final String OBJECT = "java/lang/Object";
  private static final List<String> METHODS_OF_OBJECT =
      List.of("toString(", "hashCode(", "equals(Ljava/lang/Object;");
  private static final Outline MISSING = new Outline("", 0, List.of(), List.of(), List.of());

  private final Map<String, Outline> classes;
  private final Outline type;

  /** The methods that questions about code look at. */
  private final List<Member> code;

  private Design(Map<String, Outline> classes, Outline type, List<Member> code) {
    this.classes = classes;
    this.type = type;
    this.code = code;
  }

  /** The class of this name, such as "Meteor". */
  public static Design of(String name) {
    for (Design design : all()) {
      if (design.name().equals(name)) {
        return design;
      }
    }
    return new Design(Map.of(), MISSING, List.of());
  }

  /** Every class of the program, with the inner and anonymous ones. */
  public static List<Design> all() {
    return allIn(CheckEnvironment.platform().classOutlines());
  }

  static List<Design> allIn(String outlines) {
    Map<String, Outline> classes = Outline.read(outlines);
    List<Design> all = new ArrayList<>();
    classes.values().forEach(type -> all.add(new Design(classes, type, type.methods())));
    return all;
  }

  /** The classes that extend or implement this one, at any distance. */
  public static List<Design> subclassesOf(String name) {
    List<Design> all = all();
    all.removeIf(design -> !design.isA(name));
    return all;
  }

  public String name() {
    return Outline.simpleName(type.name());
  }

  public boolean exists() {
    return type != MISSING;
  }

  /** Does it extend or implement that type, at any distance? */
  public boolean isA(String ancestor) {
    return any(ancestors(type), name -> Outline.simpleName(name).equals(ancestor));
  }

  public boolean isInterface() {
    return (type.access() & INTERFACE) != 0;
  }

  public boolean isAbstract() {
    return (type.access() & ABSTRACT) != 0;
  }

  public boolean isAbstract(String method) {
    return memberHas(method, ABSTRACT);
  }

  public boolean isEnum() {
    return (type.access() & ENUM) != 0;
  }

  /** Does any code make one, with {@code new}? */
  public boolean isMade() {
    Predicate<Call> makes =
        call -> !call.isSuper() && call.name().equals("<init>") && call.owner().equals(type.name());
    return any(
        classes.values(),
        other -> any(other.methods(), it -> !isOwnConstructor(it) && any(it.calls(), makes)));
  }

  /** Does any other class ask, with {@code instanceof}, whether an object is one? */
  public boolean isTestedFor() {
    return any(
        classes.values(),
        other -> other != type && any(other.methods(), it -> it.features().contains(type.name())));
  }

  /** Are these words in the class, as a name or in a string? */
  public boolean mentions(String words) {
    byte[] file = exists() ? CheckEnvironment.platform().classFile(type.name()) : new byte[0];
    return new String(file, StandardCharsets.ISO_8859_1).contains(words);
  }

  /** Is a method of this name written in the class itself? */
  public boolean declares(String method) {
    return any(type.methods(), it -> it.name().equals(method) && !it.has(SYNTHETIC));
  }

  /** Does the class itself have a method of this name that takes an inherited one's place? */
  public boolean overrides(String method) {
    return overridden().contains(method);
  }

  /** The names of all such methods. */
  public List<String> overridden() {
    List<String> names = new ArrayList<>();
    for (Member method : type.methods()) {
      if (!method.name().startsWith("<") && isOverride(method)) {
        names.add(method.name());
      }
    }
    return names;
  }

  /** Does the class itself declare this field? */
  public boolean hasField(String field) {
    return any(type.fields(), it -> it.name().equals(field));
  }

  /** How many fields of its own each object has. */
  public int fieldCount() {
    List<Member> own = new ArrayList<>(type.fields());
    own.removeIf(it -> it.has(STATIC));
    return own.size();
  }

  /** Constants are ignored, since they may be public. */
  public boolean fieldsArePrivate() {
    return exists()
        && !any(type.fields(), it -> !it.has(PRIVATE) && !(it.has(STATIC) && it.has(FINAL)));
  }

  /** This and the next three ask about a field or a method. */
  public boolean isPrivate(String member) {
    return memberHas(member, PRIVATE);
  }

  public boolean isProtected(String member) {
    return memberHas(member, PROTECTED);
  }

  public boolean isStatic(String member) {
    return memberHas(member, STATIC);
  }

  public boolean isFinal(String member) {
    return memberHas(member, FINAL);
  }

  /** Narrows the questions below to the methods of this name, and the class's that they call. */
  public Design method(String name) {
    List<Member> reached = new ArrayList<>(type.methods());
    reached.removeIf(it -> !it.name().equals(name));
    return new Design(classes, type, withCallees(reached));
  }

  /** Does it call a method such as "move", or one such as "Math.hypot"? */
  public boolean calls(String method) {
    return callCount(method) > 0;
  }

  /** In how many places it does. */
  public int callCount(String method) {
    int count = 0;
    for (Member caller : code) {
      for (Call call : caller.calls()) {
        String withClass = Outline.simpleName(call.owner()) + "." + call.name();
        count += call.name().equals(method) || withClass.equals(method) ? 1 : 0;
      }
    }
    return count;
  }

  public boolean callsSuper(String method) {
    return any(code, it -> any(it.calls(), call -> call.isSuper() && call.name().equals(method)));
  }

  public boolean usesInstanceof() {
    return uses("instanceof") || calls("Class.isInstance");
  }

  public boolean usesSwitch() {
    return uses("switch");
  }

  public boolean hasLoop() {
    return uses("loop");
  }

  /** A method reference counts as a lambda. */
  public boolean hasLambda() {
    return uses("lambda");
  }

  /** Does one of the methods call itself, directly or through others? */
  public boolean isRecursive() {
    return any(code, method -> any(withCallees(calleesOf(method)), it -> it == method));
  }

  private boolean isOwnConstructor(Member method) {
    return method.name().equals("<init>") && any(type.methods(), it -> it == method);
  }

  /** A library's class cannot be looked into, so any method may override one of its own. */
  private boolean isOverride(Member method) {
    Predicate<Member> same =
        it ->
            it.name().equals(method.name())
                && it.parameters().equals(method.parameters())
                && !it.has(PRIVATE | STATIC);
    return !method.has(STATIC)
        && any(
            ancestors(type),
            name ->
                classes.containsKey(name)
                    ? any(classes.get(name).methods(), same)
                    : METHODS_OF_OBJECT.contains(method.name() + method.parameters())
                        || !name.equals(OBJECT) && !isNamedInObject(method));
  }

  private static boolean isNamedInObject(Member method) {
    return any(METHODS_OF_OBJECT, it -> it.startsWith(method.name() + "("));
  }

  private List<String> ancestors(Outline of) {
    List<String> all = new ArrayList<>(of.parents());
    of.parents().forEach(name -> all.addAll(ancestors(classes.getOrDefault(name, MISSING))));
    return all;
  }

  private List<Member> withCallees(List<Member> methods) {
    List<Member> all = new ArrayList<>(methods);
    for (int i = 0; i < all.size(); i++) {
      for (Member callee : calleesOf(all.get(i))) {
        if (!any(all, it -> it == callee)) {
          all.add(callee);
        }
      }
    }
    return all;
  }

  private List<Member> calleesOf(Member method) {
    List<Member> callees = new ArrayList<>(type.methods());
    callees.removeIf(callee -> !any(method.calls(), call -> leadsTo(call, callee)));
    return callees;
  }

  private boolean leadsTo(Call call, Member callee) {
    return call.owner().equals(type.name())
        && call.name().equals(callee.name())
        && call.descriptor().equals(callee.descriptor());
  }

  private boolean memberHas(String name, int flag) {
    Predicate<Member> test = it -> it.name().equals(name) && it.has(flag);
    return any(type.fields(), test) || any(type.methods(), test);
  }

  private boolean uses(String feature) {
    return any(code, method -> method.features().contains(feature));
  }

  /** In place of a stream, which a page would have to link for every verdict. */
  private static <T> boolean any(Iterable<T> items, Predicate<T> test) {
    for (T item : items) {
      if (test.test(item)) {
        return true;
      }
    }
    return false;
  }
}
