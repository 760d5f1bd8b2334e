package arcade.weaver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Decides what a confined game may use. A member is judged by the class that declares it, whichever
 * class the game names to reach it.
 */
class AllowList {
  private static final List<String> TYPES_EXCLUDED_FROM_WILDCARD =
      List.of("Ljava/io/File;", "Ljava/nio/file/", "Ljava/io/FileDescriptor;", "ClassLoader;");

  final MemberList allowed;
  final MemberList files;
  private final Map<Class<?>, Map<String, Member>> declared = new HashMap<>();

  AllowList(MemberList allowed, MemberList files) {
    this.allowed = allowed;
    this.files = files;
  }

  /** May a game name this class, which is not its own, at all? */
  boolean knows(String name) {
    return allowed.knows(name) || files.knows(name) || isException(load(name));
  }

  /** The hooks for a member's arguments, which may be none. Null if it is not allowed. */
  List<String> judge(ClassHierarchy hierarchy, String owner, String name, String descriptor) {
    if (owner.startsWith("[")) {
      return List.of();
    }
    String declarer = hierarchy.declarerOf(owner, name, descriptor);
    boolean isField = !descriptor.startsWith("(");
    // A field of an interface comes before one of a superclass, and a method after.
    List<Member> found = new ArrayList<>();
    boolean own = hierarchy.fileOf(declarer) != null;
    if (!own) {
      find(load(declarer), name, descriptor, found);
    }
    if (isField && !declarer.equals(owner) || !own && found.isEmpty()) {
      own |= findInInterfaces(hierarchy, owner, name, descriptor, found);
    }
    List<String> hooks = own || !found.isEmpty() ? List.of() : null;
    for (Member member : found) {
      List<String> memberHooks = judge(member, name, descriptor);
      hooks =
          hooks == null || memberHooks == null ? null : memberHooks.isEmpty() ? hooks : memberHooks;
    }
    return hooks;
  }

  /** The method with a body that a class inherits from outside the game, or null. */
  Member inherited(ClassHierarchy hierarchy, String owner, String name, String descriptor) {
    String declarer = hierarchy.declarerOf(owner, name, descriptor);
    List<Member> found = new ArrayList<>();
    if (hierarchy.fileOf(declarer) == null) {
      find(load(declarer), name, descriptor, found);
    }
    return found.isEmpty() || Modifier.isAbstract(found.get(0).getModifiers())
        ? null
        : found.get(0);
  }

  /** Null unless one of the lists has the member by its name. */
  final List<String> listedHooksOf(String owner, String name, String descriptor) {
    List<String> hooks = files.hooksOf(owner, name, descriptor);
    return hooks == null ? allowed.hooksOf(owner, name, descriptor) : hooks;
  }

  private List<String> judge(Member member, String name, String descriptor) {
    String owner = Type.getInternalName(member.getDeclaringClass());
    List<String> hooks = listedHooksOf(owner, name, descriptor);
    if (hooks != null) {
      return hooks;
    }
    String parameters = descriptor.substring(0, descriptor.indexOf(')') + 1);
    boolean wildcardApplies =
        (member instanceof Constructor || Modifier.isPublic(member.getModifiers()))
            && TYPES_EXCLUDED_FROM_WILDCARD.stream().noneMatch(parameters::contains);
    return wildcardApplies
            && (allowed.covers(owner, name, descriptor) || isException(member.getDeclaringClass()))
        ? List.of()
        : null;
  }

  /**
   * Adds the declarations that a game's class inherits from libraries' types. Returns whether one
   * of the game's own types declares the member too.
   */
  private boolean findInInterfaces(
      ClassHierarchy hierarchy, String owner, String name, String descriptor, List<Member> found) {
    if (hierarchy.fileOf(owner) == null) {
      find(load(owner), name, descriptor, found);
      return false;
    }
    ClassNode type = hierarchy.classOf(owner);
    boolean own = hierarchy.declarerOf(owner, name, descriptor).equals(owner);
    for (String parent : type.interfaces) {
      own |= findInInterfaces(hierarchy, parent, name, descriptor, found);
    }
    return findInInterfaces(hierarchy, type.superName, name, descriptor, found) || own;
  }

  /** Adds the nearest declaration in a class or above it, or else those of its interfaces. */
  private void find(Class<?> type, String name, String descriptor, List<Member> found) {
    int before = found.size();
    if (type == null) {
      return;
    }
    Member member = declared.computeIfAbsent(type, AllowList::membersOf).get(name + descriptor);
    if (member != null) {
      found.add(member);
    } else if (!name.equals("<init>")) {
      find(type.isInterface() ? Object.class : type.getSuperclass(), name, descriptor, found);
      if (found.size() == before) {
        Stream.of(type.getInterfaces()).forEach(it -> find(it, name, descriptor, found));
      }
    }
  }

  private static Map<String, Member> membersOf(Class<?> type) {
    Map<String, Member> members = new HashMap<>();
    try {
      for (Method method : type.getDeclaredMethods()) {
        members.put(method.getName() + Type.getMethodDescriptor(method), method);
      }
      for (Constructor<?> constructor : type.getDeclaredConstructors()) {
        members.put("<init>" + Type.getConstructorDescriptor(constructor), constructor);
      }
      for (Field field : type.getDeclaredFields()) {
        members.put(field.getName() + Type.getDescriptor(field.getType()), field);
      }
      return members;
    } catch (LinkageError needsAMissingLibrary) {
      return Map.of();
    }
  }

  private static boolean isException(Class<?> type) {
    return type != null
        && Throwable.class.isAssignableFrom(type)
        && (type.getName().startsWith("java.") || type.getName().startsWith("javax.sound."));
  }

  /** Runs none of its code. Null if there is no such class. */
  private static Class<?> load(String name) {
    try {
      return Class.forName(name.replace('/', '.'), false, AllowList.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
