package arcade.weaver;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.objectweb.asm.Type;

/** Members of Java and Processing, from a file whose layout allowed.txt explains. */
final class MemberList {
  /** For each class or package, its entries, each with the hooks for its arguments. */
  private final Map<String, Map<String, List<String>>> classes = new HashMap<>();

  MemberList(byte[] file) {
    Map<String, List<String>> members = null;
    for (String line : new String(file, StandardCharsets.UTF_8).split("\n")) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      String[] halves = line.split(":");
      List<String> words = wordsOf(halves[0]);
      if (!line.startsWith(" ")) {
        members = new HashMap<>();
        classes.put(words.remove(0).replace('.', '/'), members);
      }
      for (String word : words) {
        members.put(word, halves.length > 1 ? wordsOf(halves[1]) : List.of());
      }
    }
  }

  /** Is anything of this class listed? */
  boolean knows(String owner) {
    return !entriesOf(owner).isEmpty();
  }

  /** The hooks for a member's arguments, which may be none. Null unless it is listed by name. */
  List<String> hooksOf(String owner, String name, String descriptor) {
    return find(owner, "", name, descriptor);
  }

  /** Does a * cover it, with no -name to take it out again? */
  boolean covers(String owner, String name, String descriptor) {
    return entriesOf(owner).containsKey("*") && find(owner, "-", name, descriptor) == null;
  }

  private List<String> find(String owner, String sign, String name, String descriptor) {
    Map<String, List<String>> words = entriesOf(owner);
    if (words.isEmpty()) {
      return null;
    }
    String word = sign.concat(name.equals("<init>") ? "new" : name);
    if (!words.containsKey(word) && descriptor.startsWith("(L")) {
      String first = Type.getArgumentTypes(descriptor)[0].getInternalName();
      word = String.join("", word, "(", first.substring(first.lastIndexOf('/') + 1), ")");
    }
    return words.get(word);
  }

  private Map<String, List<String>> entriesOf(String owner) {
    String itsPackage = owner.substring(0, owner.lastIndexOf('/') + 1).concat("*");
    return classes.getOrDefault(owner, classes.getOrDefault(itsPackage, Map.of()));
  }

  private static List<String> wordsOf(String text) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer all = new StringTokenizer(text); all.hasMoreTokens(); ) {
      words.add(all.nextToken());
    }
    return words;
  }
}
