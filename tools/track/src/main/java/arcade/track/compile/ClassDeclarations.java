package arcade.track.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * All of a compiled class that the compiling of another can depend on.
 *
 * @param source such as game/Alien.java
 * @param declarations empty for a class that no other file can name
 * @param constants by name. Java copies their values into every class that uses them.
 */
record ClassDeclarations(String source, List<Object> declarations, Map<String, Object> constants) {
  static ClassDeclarations of(byte[] file) {
    ClassNode type = new ClassNode();
    new ClassReader(file).accept(type, ClassReader.SKIP_CODE);
    String source = type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
    List<Object> declared = new ArrayList<>();
    Map<String, Object> constants = new HashMap<>();
    if (type.outerClass == null) {
      declared.add(Arrays.asList(type.access, type.name, type.signature, type.superName));
      declared.add(Arrays.asList(type.interfaces, type.permittedSubclasses));
      type.innerClasses.stream()
          .filter(it -> it.name.equals(type.name))
          .forEach(it -> declared.add(it.access));
      for (FieldNode it : type.fields) {
        declared.add(Arrays.asList(it.access, it.name, it.desc, it.signature, it.value == null));
        if (it.value != null) {
          constants.put(it.name, it.value);
        }
      }
      for (MethodNode it : type.methods) {
        if ((it.access & Opcodes.ACC_SYNTHETIC) == 0) {
          declared.add(Arrays.asList(it.access, it.name, it.desc, it.signature, it.exceptions));
        }
      }
    }
    return new ClassDeclarations(source, declared, constants);
  }
}
