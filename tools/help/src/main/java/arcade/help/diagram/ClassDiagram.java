package arcade.help.diagram;

import arcade.help.diagram.ClassInfo.ClassMember;
import arcade.help.source.AnalysedProgram;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A program's classes as a tree of boxes: under each, those that extend it and those that it holds.
 * It is ordinary text in boxes, so that it rearranges itself on a narrow page and never shrinks.
 */
public final class ClassDiagram {
  /** A piece of a diagram's markup, and what the legend says if it is there. */
  private static final List<Map.Entry<String, String>> LEGEND =
      List.of(
          Map.entry("class='held'", "◆ The class above keeps those below in its fields."),
          Map.entry("class='family'", "△ Those below are kinds of the one above."),
          Map.entry("data-kind='enum'", "An enum’s constants come first, in capitals."),
          Map.entry("<i>", "A <i>slanted</i> method is abstract: it has no body."),
          Map.entry("↑", "↑ This method overrides another."));

  private final List<ClassInfo> classes;
  private final List<ClassInfo> unchanged;
  private final boolean withTypes;
  private final Map<ClassInfo, ClassInfo> holders = new HashMap<>();
  private final List<ClassInfo> roots = new ArrayList<>();

  private ClassDiagram(List<ClassInfo> classes, List<ClassInfo> unchanged, boolean withTypes) {
    this.unchanged = unchanged;
    this.classes = classes;
    this.withTypes = withTypes;
    List<ClassInfo> placed = new ArrayList<>();
    Comparator<ClassInfo> sketchFirst =
        Comparator.comparing((ClassInfo it) -> !it.parents().contains(AnalysedProgram.SKETCH))
            .thenComparing(it -> !it.name().equals("Game"));
    for (ClassInfo root : classes.stream().sorted(sketchFirst).toList()) {
      if (!placed.contains(root) && parentOf(root).isEmpty()) {
        roots.add(root);
        placeBelow(root, placed);
      }
    }
  }

  /** The diagram as HTML, with only the name of each class that is also among the unchanged. */
  public static String of(List<ClassInfo> classes, List<ClassInfo> unchanged) {
    return new ClassDiagram(classes, unchanged, false).html();
  }

  /** The diagram as HTML, with the types of the fields. */
  public static String withTypes(List<ClassInfo> classes) {
    return new ClassDiagram(classes, List.of(), true).html();
  }

  /** Goes breadth first, so that a class stands under the holder that is nearest to the root. */
  private void placeBelow(ClassInfo root, List<ClassInfo> placed) {
    placed.add(root);
    for (int next = placed.size() - 1; next < placed.size(); next++) {
      ClassInfo holder = placed.get(next);
      placed.addAll(childrenOf(holder));
      for (ClassInfo held : classes) {
        if (!placed.contains(held) && parentOf(held).isEmpty() && holds(holder, held)) {
          holders.put(held, holder);
          placed.add(held);
        }
      }
    }
  }

  /** A field of a subclass's type counts as holding its superclass. */
  private boolean holds(ClassInfo holder, ClassInfo held) {
    return holder.fields().stream().anyMatch(field -> field.typeNames().contains(held.fullName()))
        || childrenOf(held).stream().anyMatch(child -> holds(holder, child));
  }

  private Optional<ClassInfo> parentOf(ClassInfo child) {
    return child.parents().stream()
        .flatMap(name -> classes.stream().filter(it -> it != child && it.fullName().equals(name)))
        .findFirst();
  }

  private List<ClassInfo> childrenOf(ClassInfo parent) {
    return classes.stream().filter(it -> parentOf(it).equals(Optional.of(parent))).toList();
  }

  private List<ClassInfo> heldBy(ClassInfo holder) {
    return classes.stream().filter(it -> holder.equals(holders.get(it))).toList();
  }

  private String html() {
    String tree = each(roots, "", this::branch);
    return ("<div class='classes'><ul>" + tree + "</ul><p class='legend'>")
        + "Each box has a class’s fields, and under them the methods that others can call."
        + (classes.stream().anyMatch(unchanged::contains)
            ? " A pale box has the same ones in both lessons."
            : "")
        + each(LEGEND, "", it -> tree.contains(it.getKey()) ? " " + it.getValue() : "")
        + "</p></div>";
  }

  /** Small branches come first, so that they can share a row. */
  private String branches(List<ClassInfo> types) {
    Comparator<ClassInfo> order =
        Comparator.comparing(this::isWide).thenComparing(it -> !heldBy(it).isEmpty());
    return "<ul>" + each(types.stream().sorted(order).toList(), "", this::branch) + "</ul>";
  }

  /** A class takes a whole row if the tree branches at it or anywhere under it. */
  private boolean isWide(ClassInfo type) {
    List<ClassInfo> held = heldBy(type);
    return !childrenOf(type).isEmpty() || held.size() > 1 || held.stream().anyMatch(this::isWide);
  }

  private String branch(ClassInfo type) {
    String verb = type.kind().equals("interface") ? "implemented by" : "extended by";
    return (isWide(type) ? "<li class='wide'>" : "<li>")
        + box(type)
        + group("family", verb, childrenOf(type))
        + group("held", childrenOf(type).isEmpty() ? "has" : type.name() + " has", heldBy(type))
        + "</li>";
  }

  private String group(String kind, String label, List<ClassInfo> types) {
    return types.isEmpty()
        ? ""
        : "<div class='" + kind + "'><p>" + escaped(label) + "</p>" + branches(types) + "</div>";
  }

  private String box(ClassInfo type) {
    String kind = type.kind().equals("class") ? "" : "<small>" + type.kind() + "</small> ";
    String name = "<p class='name'>" + kind + "<b>" + escaped(type.name()) + "</b></p>";
    if (unchanged.contains(type)) {
      return "<div class='class same'>" + name + "</div>";
    }
    String fields = each(type.fields(), " ", this::field);
    String methods = each(type.methods(), " ", ClassDiagram::method);
    return ("<div class='class' data-kind='" + type.kind() + "'")
        + (" data-class='" + escaped(type.fullName()) + "'>" + name)
        + (fields.isEmpty() ? "" : "<p class='fields'>" + fields + "</p>")
        + (methods.isEmpty() ? "" : "<p>" + methods + "</p>")
        + "</div>";
  }

  private String field(ClassMember field) {
    String type = AnalysedProgram.simpleName(field.detail()).replace(",", ", ");
    return "<span>" + escaped((withTypes ? type + " " : "") + field.name()) + "</span>";
  }

  private static String method(ClassMember method) {
    String name = escaped(method.name());
    return switch (method.detail()) {
      case "abstract" -> "<span><i>" + name + "</i></span>";
      case "overrides" -> "<span>" + name + "↑</span>";
      default -> "<span>" + name + "</span>";
    };
  }

  private static <T> String each(List<T> items, String between, Function<T, String> html) {
    return items.stream().map(html).collect(Collectors.joining(between));
  }

  /** A type has angle brackets, and so has javac's name for what it could not read. */
  private static String escaped(String code) {
    return code.replace("<", "&lt;").replace(">", "&gt;");
  }
}
