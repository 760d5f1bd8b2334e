package arcade.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What confined tests may ask of JUnit. JUnit is not confined, and some of its annotations have it
 * read a file, delete a folder, or call any method or constructor by its name.
 */
final class ConfinedJunit {
  private static final String HARMLESS =
      "Test|RepeatedTest|ParameterizedTest|TestFactory|Nested|(Before|After)(Each|All)|Disabled"
          + "|DisplayName|Tags?|Order|TestMethodOrder|TestInstance|Timeout"
          + "|(Value|Csv|Enum|Null|Empty|NullAndEmpty)Source";

  /** JUnit makes any other of the library's types from a text, through its constructor. */
  private static final String PLAIN_TYPE =
      "java\\.lang\\.(String|Object|Boolean|Byte|Character|Short|Integer|Long|Float|Double)"
          + "|java\\.util\\.(List|Set|Map)";

  private ConfinedJunit() {}

  /** Why these classes may not be run, if they may not. */
  static Optional<String> refusalOf(Collection<byte[]> classFiles) {
    List<String> refused = new ArrayList<>();
    for (byte[] file : classFiles) {
      ClassNode type = new ClassNode();
      new ClassReader(file).accept(type, ClassReader.SKIP_CODE);
      annotationsIn(type).filter(it -> !isAllowed(it)).forEach(it -> refused.add("@" + nameOf(it)));
      type.methods.stream()
          .flatMap(ConfinedJunit::convertedTypesOf)
          .forEach(it -> refused.add("a parameter of the type " + it));
    }
    return refused.stream()
        .findFirst()
        .map(what -> "Tests that are confined may not use " + what + " in this way.");
  }

  private static Stream<AnnotationNode> annotationsIn(ClassNode type) {
    List<List<AnnotationNode>> lists = new ArrayList<>();
    lists.add(type.visibleAnnotations);
    type.fields.forEach(field -> lists.add(field.visibleAnnotations));
    for (MethodNode method : type.methods) {
      lists.add(method.visibleAnnotations);
      if (method.visibleParameterAnnotations != null) {
        lists.addAll(Arrays.asList(method.visibleParameterAnnotations));
      }
    }
    return lists.stream().filter(Objects::nonNull).flatMap(List::stream);
  }

  private static boolean isAllowed(AnnotationNode annotation) {
    return switch (nameOf(annotation)) {
      case "TempDir" -> annotation.values == null || !annotation.values.contains("factory");
      case "MethodSource" -> !String.valueOf(annotation.values).contains("#");
      default -> !annotation.desc.startsWith("Lorg/junit/") || nameOf(annotation).matches(HARMLESS);
    };
  }

  /** Any annotation may stand for @ParameterizedTest, by having that one itself. */
  private static Stream<String> convertedTypesOf(MethodNode method) {
    boolean mayTakeValues =
        method.visibleAnnotations != null
            && method.visibleAnnotations.stream()
                .anyMatch(it -> !it.desc.matches("Ljava/lang/.*|Lorg/junit/jupiter/api/.*"));
    return Stream.of(mayTakeValues ? Type.getArgumentTypes(method.desc) : new Type[0])
        .map(type -> type.getClassName().replace("[]", ""))
        .filter(name -> !name.matches(PLAIN_TYPE) && isInALibrary(name));
  }

  private static boolean isInALibrary(String name) {
    return ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null;
  }

  private static String nameOf(AnnotationNode annotation) {
    return annotation.desc.replaceAll(".*[/$]|^L|;$", "");
  }
}
