package arcade.workbench;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedFields;
import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedMethods;
import static org.junit.platform.commons.support.HierarchyTraversalMode.BOTTOM_UP;
import static org.junit.platform.commons.support.HierarchyTraversalMode.TOP_DOWN;

import arcade.track.TrackException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes out the calls that JUnit would make, since a page has no reflection. A check's first
 * failure is its verdict, so they need only follow one another.
 */
final class CheckMainWriter {
  static final String NAME = "checks.InPage";

  private static final String SUPPORTED_ANNOTATIONS =
      "Test|Order|(Before|After)(All|Each)|TempDir|Disabled|DisplayName|Tags?|Timeout|Deprecated"
          + "|SafeVarargs|FunctionalInterface";
  private static final String TEMPLATE =
      """
      package checks;

      public final class InPage {
        public static void main(String[] args) {
          arcade.workbench.checks.PageCheckRunner.of((check, run) -> {
            switch (check) {
              %s
            }
          });
        }
      }
      """;

  private final Class<?> check;
  private final StringBuilder code = new StringBuilder();

  private CheckMainWriter(Class<?> check) {
    this.check = check;
  }

  /** Throws a {@link TrackException} if a check asks more of JUnit than this does. */
  static String of(List<Class<?>> checks) {
    return TEMPLATE.formatted(
        checks.stream()
            .map(check -> new CheckMainWriter(check).write())
            .collect(Collectors.joining()));
  }

  private String write() {
    for (Class<?> type = check; type != Object.class; type = type.getSuperclass()) {
      refuseOtherAnnotations(type);
      Stream.of(type.getDeclaredClasses()).forEach(this::refuseOtherAnnotations);
    }
    List<Method> tests = tests();
    if (tests.isEmpty()) {
      throw new TrackException("No test of " + check.getName() + " would run.");
    }
    code.append("case \"" + check.getSimpleName() + "\" -> {\n");
    begin(displayName(check).orElse(check.getSimpleName()));
    assignTempDirs(check.getName(), true);
    findAnnotatedMethods(check, BeforeAll.class, TOP_DOWN).forEach(this::call);
    tests.forEach(this::test);
    begin(displayName(check).orElse(check.getSimpleName()));
    findAnnotatedMethods(check, AfterAll.class, BOTTOM_UP).forEach(this::call);
    return code + "}\n";
  }

  private List<Method> tests() {
    return findAnnotatedMethods(check, Test.class, TOP_DOWN).stream()
        .filter(test -> !test.isAnnotationPresent(Disabled.class))
        .filter(test -> !check.isAnnotationPresent(Disabled.class))
        .filter(test -> !Modifier.isStatic(test.getModifiers()))
        .filter(test -> test.getReturnType() == void.class)
        .sorted(Comparator.comparingInt(CheckMainWriter::orderOf))
        .toList();
  }

  private void test(Method test) {
    String types =
        Stream.of(test.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(", "));
    begin(displayName(test).orElse(test.getName() + "(" + types + ")"));
    code.append("{\nvar it = new " + check.getName() + "();\n");
    assignTempDirs("it", false);
    findAnnotatedMethods(check, BeforeEach.class, TOP_DOWN).forEach(this::call);
    call(test);
    findAnnotatedMethods(check, AfterEach.class, BOTTOM_UP).forEach(this::call);
    code.append("}\n");
  }

  private void begin(String name) {
    String escaped = name.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("\\R", " ");
    code.append("run.begin(\"" + escaped + "\");\n");
  }

  private void assignTempDirs(String owner, boolean areStatic) {
    for (Field field : findAnnotatedFields(check, TempDir.class)) {
      if (Modifier.isStatic(field.getModifiers()) == areStatic) {
        code.append(owner + "." + field.getName() + " = run.tempDir();\n");
      }
    }
  }

  private void call(Method method) {
    String owner = Modifier.isStatic(method.getModifiers()) ? check.getName() : "it";
    String values =
        Stream.of(method.getParameters()).map(this::valueOf).collect(Collectors.joining(", "));
    code.append(owner + "." + method.getName() + "(" + values + ");\n");
  }

  private String valueOf(Parameter parameter) {
    if (!parameter.isAnnotationPresent(TempDir.class)) {
      throw new TrackException(
          check.getSimpleName() + " asks JUnit for a " + parameter.getType().getSimpleName() + ".");
    }
    return "run.tempDir()";
  }

  private void refuseOtherAnnotations(Class<?> type) {
    List<Annotation> all =
        Stream.<AnnotatedElement[]>of(
                new Class<?>[] {type}, type.getDeclaredMethods(), type.getDeclaredFields())
            .flatMap(Stream::of)
            .flatMap(part -> Stream.of(part.getDeclaredAnnotations()))
            .toList();
    for (Annotation annotation : all) {
      String name = annotation.annotationType().getSimpleName();
      if (!name.matches(SUPPORTED_ANNOTATIONS)) {
        throw new TrackException(check.getSimpleName() + " uses @" + name + ".");
      }
    }
  }

  private static int orderOf(Method test) {
    Order order = test.getAnnotation(Order.class);
    return order == null ? Order.DEFAULT : order.value();
  }

  private static Optional<String> displayName(AnnotatedElement part) {
    return Optional.ofNullable(part.getAnnotation(DisplayName.class)).map(DisplayName::value);
  }
}
