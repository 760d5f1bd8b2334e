package arcade.weaver;

import java.lang.reflect.Member;
import java.util.List;
import java.util.Set;

/**
 * The same lists for a page, where there is no reflection to find the class that declares a member.
 * It goes by the class that the game names, and lets through whatever that may inherit. This is
 * enough, since it only makes a verdict the same as a JVM's: a page's worker is what confines.
 */
final class AllowListByName extends AllowList {
  /** They have few members of their own in the list, and inherit more. */
  private static final Set<String> INHERITING =
      Set.of("java/nio/file/Path", "java/security/SecureRandom", "processing/awt/PGraphicsJava2D");

  private static final Set<String> OF_ANY_OBJECT =
      Set.of("equals", "getClass", "hashCode", "name", "ordinal", "toString");

  AllowListByName(MemberList allowed, MemberList files) {
    super(allowed, files);
  }

  @Override
  boolean knows(String name) {
    return allowed.knows(name) || files.knows(name) || isException(name);
  }

  @Override
  List<String> judge(ClassHierarchy hierarchy, String owner, String name, String descriptor) {
    if (owner.startsWith("[")) {
      return List.of();
    }
    String declarer = hierarchy.declarerOf(owner, name, descriptor);
    List<String> hooks = listedHooksOf(declarer, name, descriptor);
    boolean isAllowed =
        hierarchy.fileOf(declarer) != null
            || allowed.covers(declarer, name, descriptor)
            || isException(declarer)
            || INHERITING.contains(declarer)
            || OF_ANY_OBJECT.contains(name);
    return hooks == null && isAllowed ? List.of() : hooks;
  }

  @Override
  Member inherited(ClassHierarchy hierarchy, String owner, String name, String descriptor) {
    return null;
  }

  private static boolean isException(String name) {
    return name.endsWith("Exception") || name.endsWith("Error") || name.endsWith("/Throwable");
  }
}
