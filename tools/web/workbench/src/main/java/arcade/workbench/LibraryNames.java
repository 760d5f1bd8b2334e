package arcade.workbench;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The classes of Processing and of Java whose members the editor suggests. */
final class LibraryNames {
  private static final List<String> PACKAGES =
      List.of(
          "java.lang Object String StringBuilder Math System Integer Double Float Boolean Character"
              + " Exception",
          "java.io PrintStream PrintWriter File",
          "java.util List ArrayList LinkedList Map HashMap TreeMap Set HashSet TreeSet Collection"
              + " Queue Deque ArrayDeque Iterator Collections Arrays Random Optional Comparator Scanner",
          "processing.core PApplet PConstants PImage PVector PFont PGraphics PShape",
          "processing.event KeyEvent MouseEvent");

  private static final Set<String> FOR_THREADS = Set.of("wait", "notify", "notifyAll");

  private LibraryNames() {}

  /** The types TypeOutline and Member of java/outline.js. A null is left out of the JSON. */
  private record Outline(
      String name,
      String packageName,
      List<String> typeVariables,
      List<String> parents,
      List<Member> members) {}

  private record Member(String name, String type, String parameters, Boolean isStatic) {
    Member(String name, Type type, String parameters, int modifiers) {
      this(name, plain(type), parameters, Modifier.isStatic(modifiers) ? true : null);
    }

    String key() {
      return parameters == null ? name : name + "()";
    }
  }

  /** Of Processing's members it has those with a sentence, and so none of its inner workings. */
  static String json(Set<String> described) throws IOException {
    List<Outline> outlines = new ArrayList<>();
    for (String line : PACKAGES) {
      List<String> words = List.of(line.split(" "));
      for (String name : words.subList(1, words.size())) {
        outlines.add(outline(load(words.get(0) + "." + name), described));
      }
    }
    return new Gson().toJson(outlines);
  }

  static Class<?> load(String name) {
    try {
      return Class.forName(name, false, LibraryNames.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Outline outline(Class<?> type, Set<String> described) throws IOException {
    List<Class<?>> above = new ArrayList<>(List.of(type.getInterfaces()));
    Stream.ofNullable(type.getSuperclass()).forEach(above::add);
    above.removeIf(it -> it != Object.class && !it.getName().startsWith("processing."));
    List<Member> members = new ArrayList<>(members(type, above));
    if (type.getName().startsWith("processing.")) {
      members.removeIf(it -> !described.contains(type.getName() + "." + it.key()));
    }
    return new Outline(
        type.getSimpleName(),
        type.getPackageName(),
        namesOf(Stream.of(type.getTypeParameters())),
        namesOf(above.stream()),
        members);
  }

  /** Its public members, without those that it has from the parents that its outline names. */
  private static List<Member> members(Class<?> type, List<Class<?>> parents) throws IOException {
    Set<Member> members = new TreeSet<>(Comparator.comparing(Member::toString));
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isPublic(field.getModifiers())) {
        members.add(
            new Member(field.getName(), field.getGenericType(), null, field.getModifiers()));
      }
    }
    String source = sourceOf(type);
    for (Method method : type.getMethods()) {
      if (isSuggested(method)
          && parents.stream().noneMatch(it -> method.getDeclaringClass().isAssignableFrom(it))) {
        String parameters = parameters(method, source);
        members.add(
            new Member(
                method.getName(),
                method.getGenericReturnType(),
                parameters,
                method.getModifiers()));
      }
    }
    return List.copyOf(members);
  }

  private static boolean isSuggested(Method method) {
    return !method.isSynthetic()
        && !method.isAnnotationPresent(Deprecated.class)
        && !FOR_THREADS.contains(method.getName());
  }

  /** Their types, and their names too if the source has them. */
  private static String parameters(Method method, String source) {
    List<String> types = namesOf(Stream.of(method.getGenericParameterTypes()));
    String named =
        types.stream()
            .map(type -> Pattern.quote(type.replace("[]", "")) + "[\\[\\].]* \\w+")
            .collect(joining(",\\s*"));
    return Pattern.compile(" " + method.getName() + "\\((" + named + ")\\)")
        .matcher(source)
        .results()
        .findFirst()
        .map(found -> withBeginnersNames(found.group(1).replaceAll("\\s+", " ")))
        .orElse(String.join(", ", types));
  }

  /** Processing's names allow for modes that a beginner does not use. */
  private static String withBeginnersNames(String parameters) {
    return parameters
        .replace(
            "float a, float b, float c, float d", "float x, float y, float width, float height")
        .replace("img, float a, float b", "img, float x, float y")
        .replace("float v1, float v2, float v3", "float red, float green, float blue");
  }

  /** Processing's jar has its source, and the JDK has none. */
  private static String sourceOf(Class<?> type) throws IOException {
    try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".java")) {
      return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static List<String> namesOf(Stream<? extends Type> types) {
    return types.map(LibraryNames::plain).toList();
  }

  private static String plain(Type type) {
    return type.getTypeName()
        .replaceAll("\\b([a-z]\\w*\\.)+|\\? (super|extends) ", "")
        .replace('$', '.');
  }
}
