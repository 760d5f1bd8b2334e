package arcade.book.code;

import arcade.track.Program;
import arcade.track.files.Jars;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * What a diagram shows of one compiled class.
 *
 * @param kind class, abstract class, interface, enum or record
 * @param parents the simple names of what it extends and implements
 * @param fields an enum's constants, and its objects' fields
 * @param methods those that are not private
 */
public record ClassInfo(
    String name,
    String kind,
    List<String> parents,
    List<ClassMember> fields,
    List<ClassMember> methods) {

  /** A field with its type, or a method with "abstract", "overrides" or nothing. */
  record ClassMember(String name, String detail) {}

  /** The named classes of a program but for its helpers, in order of name. */
  public static List<ClassInfo> of(Program program) throws IOException {
    Path classes = program.compile();
    try (JarFile jar = new JarFile(classes.toFile());
        URLClassLoader loader =
            new URLClassLoader(new URL[] {Jars.url(classes)}, ClassInfo.class.getClassLoader())) {
      List<ClassInfo> found = new ArrayList<>();
      for (String entry : jar.stream().map(JarEntry::getName).sorted().toList()) {
        if (entry.endsWith(".class") && !entry.matches(".*(\\$\\d|-info).*")) {
          Class<?> type = loader.loadClass(entry.replaceFirst("\\.class$", "").replace('/', '.'));
          if (!ClassDiagram.HELPERS.contains(type.getNestHost().getSimpleName())) {
            found.add(of(type));
          }
        }
      }
      return found;
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static ClassInfo of(Class<?> type) {
    List<ClassMember> fields =
        Stream.of(type.getDeclaredFields())
            .filter(it -> it.isEnumConstant() || isOfEachObject(it))
            .map(it -> new ClassMember(it.getName(), it.isEnumConstant() ? "" : typeOf(it)))
            .toList();
    List<ClassMember> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(it -> !it.isSynthetic() && !Modifier.isPrivate(it.getModifiers()))
            .filter(it -> !(type.isEnum() && it.getName().matches("values|valueOf")))
            .filter(it -> !(type.isRecord() && isMadeForRecord(it, fields)))
            .map(it -> new ClassMember(it.getName() + "()", roleOf(it)))
            .distinct()
            .sorted(Comparator.comparing(ClassMember::name))
            .toList();
    List<String> parents = parentsOf(type).map(Class::getSimpleName).toList();
    return new ClassInfo(type.getSimpleName(), kindOf(type), parents, fields, methods);
  }

  private static boolean isOfEachObject(Field field) {
    return !field.isSynthetic() && !Modifier.isStatic(field.getModifiers());
  }

  private static boolean isMadeForRecord(Method method, List<ClassMember> fields) {
    return method.getName().matches("equals|hashCode|toString")
        || fields.stream().anyMatch(field -> field.name().equals(method.getName()));
  }

  private static String typeOf(Field field) {
    return field.getGenericType().getTypeName().replaceAll("\\w+[.$]", "");
  }

  private static String roleOf(Method method) {
    if (Modifier.isAbstract(method.getModifiers())) {
      return "abstract";
    }
    return parentsOf(method.getDeclaringClass()).anyMatch(parent -> has(parent, method))
        ? "overrides"
        : "";
  }

  private static boolean has(Class<?> type, Method method) {
    return Stream.of(type.getDeclaredMethods())
            .filter(it -> (it.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0)
            .filter(it -> it.getName().equals(method.getName()))
            .anyMatch(it -> Arrays.equals(it.getParameterTypes(), method.getParameterTypes()))
        || parentsOf(type).anyMatch(parent -> has(parent, method));
  }

  private static Stream<Class<?>> parentsOf(Class<?> type) {
    return Stream.concat(Stream.<Class<?>>of(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .filter(Objects::nonNull);
  }

  private static String kindOf(Class<?> type) {
    if (type.isInterface()) {
      return "interface";
    }
    if (type.isEnum() || type.isRecord()) {
      return type.isEnum() ? "enum" : "record";
    }
    return Modifier.isAbstract(type.getModifiers()) ? "abstract class" : "class";
  }
}
