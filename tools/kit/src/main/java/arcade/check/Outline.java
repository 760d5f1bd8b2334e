package arcade.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One compiled class, read from the text that the weaver's ClassOutlines writes.
 *
 * @param name as in game/Alien$Mode
 * @param parents its superclass, and then its interfaces
 */
record Outline(
    String name, int access, List<String> parents, List<Member> fields, List<Member> methods) {
  /**
   * A field has only a name and access flags. A method's features are words such as "loop", and the
   * classes after "instanceof".
   */
  record Member(
      String name, int access, String descriptor, List<Call> calls, List<String> features) {
    boolean has(int flag) {
      return (access & flag) != 0;
    }

    String parameters() {
      return descriptor.substring(0, descriptor.indexOf(')'));
    }
  }

  record Call(boolean isSuper, String owner, String name, String descriptor) {}

  /** Every class in the text, by its full name. */
  static Map<String, Outline> read(String text) {
    Map<String, Outline> all = new LinkedHashMap<>();
    Outline type = null;
    Member method = null;
    for (String line : Texts.split(text, '\n')) {
      List<String> words = Texts.split(line, ' ');
      switch (words.get(0)) {
        case "class" -> {
          type =
              new Outline(
                  words.get(1),
                  Integer.parseInt(words.get(2)),
                  words.subList(3, words.size()),
                  new ArrayList<>(),
                  new ArrayList<>());
          all.put(type.name, type);
        }
        case "field" -> type.fields.add(member(words, ""));
        case "method" -> {
          method = member(words, words.get(3));
          type.methods.add(method);
        }
        case "call", "super" ->
            method.calls.add(
                new Call(words.get(0).equals("super"), words.get(1), words.get(2), words.get(3)));
        default -> method.features.addAll(words);
      }
    }
    return all;
  }

  /** The name that its source gives a class. An anonymous one keeps its number, as in Game$1. */
  static String simpleName(String full) {
    String name = full.substring(full.lastIndexOf('/') + 1);
    int inner = name.lastIndexOf('$') + 1;
    while (inner < name.length() && Character.isDigit(name.charAt(inner))) {
      inner++;
    }
    return inner < name.length() ? name.substring(inner) : name;
  }

  private static Member member(List<String> words, String descriptor) {
    int access = Integer.parseInt(words.get(2));
    return new Member(words.get(1), access, descriptor, new ArrayList<>(), new ArrayList<>());
  }
}
