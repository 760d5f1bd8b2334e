package arcade.weaver;

import arcade.weaver.TestMethod.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A class with JUnit tests, read from its class file, since a page has no reflection. */
public final class TestClass {
  private static final List<String> TESTS =
      List.of("Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate");
  private static final List<String> FOR_ALL = List.of("BeforeAll", "AfterAll");
  private static final List<String> FOR_EACH = List.of("BeforeEach", "AfterEach");
  private static final List<String> OTHERS_IN_A_PAGE =
      List.of("Test", "Order", "TempDir", "Disabled", "DisplayName", "Tag", "Tags", "Timeout");
  private static final int USUAL_ORDER = Integer.MAX_VALUE / 2;

  /** A method or a field, with the class that declares it. */
  public record Member<T>(ClassNode owner, T node) {}

  private record Obstacle(Kind kind, String reason) {}

  private final Map<String, ClassNode> all;
  private final ClassNode type;

  /** The class itself, after all that it inherits from. */
  private final List<ClassNode> ancestry = new ArrayList<>();

  private TestClass(ClassNode type, Map<String, ClassNode> all) {
    this.type = type;
    this.all = all;
    addToAncestry(type);
  }

  /** Those of these classes that have tests, in the order of their names. */
  public static List<TestClass> allIn(Iterable<byte[]> files) {
    Map<String, ClassNode> all = new TreeMap<>();
    for (byte[] file : files) {
      ClassNode type = new ClassNode();
      new ClassReader(file).accept(type, ClassReader.SKIP_FRAMES);
      all.put(type.name, type);
    }
    List<TestClass> found = new ArrayList<>();
    all.values().forEach(type -> found.add(new TestClass(type, all)));
    List<ClassNode> inherited = new ArrayList<>();
    found.forEach(it -> inherited.addAll(it.ancestry.subList(0, it.ancestry.size() - 1)));
    found.removeIf(it -> it.isAbstract() && inherited.contains(it.type) || it.tests().isEmpty());
    return found;
  }

  /** As in game.BoxTest. */
  public String name() {
    return type.name.replace('/', '.');
  }

  /** In the order in which JUnit runs them. */
  public List<TestMethod> tests() {
    List<Member<MethodNode>> methods = methodsWith(TESTS);
    // A copy's junit-platform.properties has JUnit go by @Order, even with no @TestMethodOrder.
    methods.sort(Comparator.comparingInt(it -> orderOf(it.node)));
    return methods.stream().map(this::describe).toList();
  }

  /** The methods with an annotation such as BeforeEach, in the order in which JUnit calls them. */
  public List<Member<MethodNode>> methodsWith(String annotation) {
    List<Member<MethodNode>> methods = methodsWith(List.of(annotation));
    if (annotation.startsWith("After")) {
      methods.sort(Comparator.comparingInt(it -> -ancestry.indexOf(it.owner)));
    }
    return methods;
  }

  /** That of a class whose tests run. */
  public MethodNode constructor() {
    return type.methods.stream().filter(it -> it.name.equals("<init>")).findFirst().orElseThrow();
  }

  public List<Member<FieldNode>> tempDirs() {
    List<Member<FieldNode>> fields = new ArrayList<>();
    for (ClassNode owner : ancestry) {
      for (FieldNode field : owner.fields) {
        if (find(field.visibleAnnotations, "TempDir") != null) {
          fields.add(new Member<>(owner, field));
        }
      }
    }
    return fields;
  }

  private void addToAncestry(ClassNode next) {
    if (next != null && !ancestry.contains(next)) {
      addToAncestry(all.get(next.superName));
      next.interfaces.forEach(name -> addToAncestry(all.get(name)));
      ancestry.add(next);
    }
  }

  /** JUnit takes a superclass's methods first, and a class's own by the hashes of their names. */
  private List<Member<MethodNode>> methodsWith(List<String> annotations) {
    List<Member<MethodNode>> found = new ArrayList<>();
    for (ClassNode owner : ancestry) {
      List<MethodNode> methods = new ArrayList<>(owner.methods);
      methods.sort(Comparator.comparingInt(it -> it.name.hashCode()));
      for (MethodNode method : methods) {
        if (!has(method.access, Opcodes.ACC_SYNTHETIC)) {
          found.removeIf(it -> overrides(method, it.node));
          if (annotations.stream().anyMatch(it -> find(method.visibleAnnotations, it) != null)) {
            found.add(new Member<>(owner, method));
          }
        }
      }
    }
    return found;
  }

  private static boolean overrides(MethodNode method, MethodNode inherited) {
    return method.name.equals(inherited.name)
        && method.desc.equals(inherited.desc)
        && !has(inherited.access, Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC);
  }

  private TestMethod describe(Member<MethodNode> test) {
    MethodNode method = test.node;
    List<String> types = new ArrayList<>();
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      types.add(simpleName(parameter.getClassName()));
    }
    String parameters = String.join(", ", types);
    String usualName = method.name + "(" + parameters + ")";
    String folder = test.owner.name.substring(0, test.owner.name.lastIndexOf('/') + 1);
    Obstacle obstacle = obstacleTo(method);
    return new TestMethod(
        TestMethod.idOf(name(), method.name, parameters),
        "" + valueOf(find(method.visibleAnnotations, "DisplayName"), usualName),
        folder + test.owner.sourceFile,
        firstLineOf(method),
        obstacle == null ? Kind.RUNS : obstacle.kind,
        obstacle == null ? "" : obstacle.reason,
        method);
  }

  /** Null if there is none. */
  private Obstacle obstacleTo(MethodNode test) {
    String passedOver = whyPassedOver(test);
    if (!passedOver.isEmpty()) {
      return new Obstacle(Kind.NEVER_RUNS, "This test never runs: " + passedOver + ".");
    }
    AnnotationNode disabled = find(test.visibleAnnotations, "Disabled");
    disabled = disabled == null ? find(type.visibleAnnotations, "Disabled") : disabled;
    if (disabled != null) {
      return new Obstacle(Kind.DISABLED, "" + valueOf(disabled, ""));
    }
    List<MethodNode> called = new ArrayList<>(List.of(test));
    methodsWith(FOR_ALL).forEach(it -> called.add(it.node));
    methodsWith(FOR_EACH).forEach(it -> called.add(it.node));
    type.methods.stream().filter(it -> it.name.equals("<init>")).forEach(called::add);
    String lacking = lackingInAPage(called);
    if (!lacking.isEmpty()) {
      return new Obstacle(Kind.NEEDS_JVM, lacking + " does not run in a web page.");
    }
    return called.stream()
        .map(this::faultOf)
        .filter(fault -> !fault.isEmpty())
        .findFirst()
        .map(fault -> new Obstacle(Kind.MISDECLARED, fault))
        .orElse(null);
  }

  private String whyPassedOver(MethodNode test) {
    String outermost = type.nestHostClass == null ? type.name : type.nestHostClass;
    if (has(test.access, Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) {
      return "a test must not be private or static";
    } else if (!test.desc.endsWith(")V") && find(test.visibleAnnotations, "TestFactory") == null) {
      return "a test must be void";
    } else if (isAbstract()) {
      return "its class is abstract, and no class extends it";
    } else if (type.nestHostClass != null && !isNested()) {
      return "a class inside another must be @Nested, and not private or static";
    }
    return outermost.endsWith("Test") || outermost.endsWith("Check")
        ? ""
        : "the name of its class must end in Test";
  }

  private boolean isNested() {
    int barred = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;
    return find(type.visibleAnnotations, "Nested") != null
        && type.innerClasses.stream()
            .noneMatch(it -> it.name.equals(type.name) && has(it.access, barred));
  }

  /** The first thing that these methods or the class ask of JUnit, and that a page lacks. */
  private String lackingInAPage(List<MethodNode> called) {
    List<AnnotationNode> used = new ArrayList<>();
    called.forEach(method -> used.addAll(orNone(method.visibleAnnotations)));
    for (ClassNode owner : ancestry) {
      used.addAll(orNone(owner.visibleAnnotations));
      owner.fields.forEach(field -> used.addAll(orNone(field.visibleAnnotations)));
    }
    for (AnnotationNode annotation : used) {
      String name = nameOf(annotation);
      boolean isKnown =
          OTHERS_IN_A_PAGE.contains(name)
              || FOR_ALL.contains(name)
              || FOR_EACH.contains(name)
              || name.equals("TestMethodOrder") && orderer().equals("OrderAnnotation");
      if (!name.isEmpty() && !isKnown) {
        return "@" + name;
      }
    }
    for (MethodNode method : called) {
      for (Type parameter : Type.getArgumentTypes(method.desc)) {
        if (parameter.getClassName().startsWith("org.junit.")) {
          return "A test that asks JUnit for a " + simpleName(parameter.getClassName());
        }
      }
    }
    return "";
  }

  private String faultOf(MethodNode method) {
    boolean isStatic = has(method.access, Opcodes.ACC_STATIC);
    String shown = method.name.equals("<init>") ? "The constructor" : "The method " + method.name;
    for (AnnotationNode annotation : orNone(method.visibleAnnotations)) {
      String name = nameOf(annotation);
      if (FOR_ALL.contains(name) && !isStatic || FOR_EACH.contains(name) && isStatic) {
        return shown + " must " + (isStatic ? "not " : "") + "be static, as it is @" + name + ".";
      }
    }
    List<AnnotationNode>[] marks = method.visibleParameterAnnotations;
    for (int i = 0; i < Type.getArgumentCount(method.desc); i++) {
      if (marks == null || find(marks[i], "TempDir") == null) {
        return shown + " must have no parameters, as JUnit has no values for them.";
      }
    }
    return method.desc.endsWith(")V") ? "" : shown + " must be void.";
  }

  private boolean isAbstract() {
    return has(type.access, Opcodes.ACC_ABSTRACT);
  }

  /** The simple name of the class in its @TestMethodOrder, or nothing. */
  private String orderer() {
    String found = "";
    for (ClassNode owner : ancestry) {
      if (valueOf(find(owner.visibleAnnotations, "TestMethodOrder"), "") instanceof Type orderer) {
        found = simpleName(orderer.getClassName());
      }
    }
    return found;
  }

  private static int orderOf(MethodNode test) {
    return (Integer) valueOf(find(test.visibleAnnotations, "Order"), USUAL_ORDER);
  }

  private static int firstLineOf(MethodNode method) {
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }

  /** One of JUnit's annotations, or null. */
  private static AnnotationNode find(List<AnnotationNode> annotations, String name) {
    for (AnnotationNode annotation : orNone(annotations)) {
      if (nameOf(annotation).equals(name)) {
        return annotation;
      }
    }
    return null;
  }

  /** Nothing, unless it is JUnit's. */
  private static String nameOf(AnnotationNode annotation) {
    String name = Type.getType(annotation.desc).getClassName();
    return name.startsWith("org.junit.") ? simpleName(name) : "";
  }

  private static Object valueOf(AnnotationNode annotation, Object usual) {
    return annotation == null || annotation.values == null ? usual : annotation.values.get(1);
  }

  private static List<AnnotationNode> orNone(List<AnnotationNode> annotations) {
    return annotations == null ? List.of() : annotations;
  }

  private static String simpleName(String name) {
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
  }

  private static boolean has(int access, int anyOf) {
    return (access & anyOf) != 0;
  }
}
