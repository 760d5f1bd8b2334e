package arcade.book.code;

import arcade.book.code.ClassInfo.ClassMember;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.track.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A program's classes as a tree of boxes: under each, those that extend it and those that it holds.
 * It is ordinary text in boxes, so that it rearranges itself on a narrow page and never shrinks.
 */
public final class ClassDiagram {
  public static final Set<String> HELPERS = Set.of("Keys", "Pictures", "Sounds", "Window");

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
        Comparator.comparing((ClassInfo it) -> !it.parents().contains("PApplet"))
            .thenComparing(it -> !it.name().equals("Game"));
    for (ClassInfo root : classes.stream().sorted(sketchFirst).toList()) {
      if (!placed.contains(root) && parentOf(root).isEmpty()) {
        roots.add(root);
        placeBelow(root, placed);
      }
    }
  }

  /** The diagram of all but the helpers. */
  public static Markup of(Program program) throws IOException {
    return of(program, List.of());
  }

  /** The same, with only the name of each class that is also among these. */
  public static Markup of(Program program, List<ClassInfo> unchanged) throws IOException {
    return new ClassDiagram(ClassInfo.of(program), unchanged, false).html();
  }

  /** The diagram of only the classes of these names, with the types of their fields. */
  public static Markup ofOnly(Program program, List<String> names) throws IOException {
    List<ClassInfo> all = ClassInfo.of(program);
    List<ClassInfo> only = names.stream().map(name -> named(all, name)).toList();
    return new ClassDiagram(only, List.of(), true).html();
  }

  private static ClassInfo named(List<ClassInfo> all, String name) {
    return all.stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new BookException("This program has no class " + name + "."));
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
    Pattern name = Pattern.compile("\\b" + Pattern.quote(held.name()) + "\\b");
    return holder.fields().stream().anyMatch(field -> name.matcher(field.detail()).find())
        || childrenOf(held).stream().anyMatch(child -> holds(holder, child));
  }

  private Optional<ClassInfo> parentOf(ClassInfo child) {
    return child.parents().stream()
        .flatMap(name -> classes.stream().filter(it -> it != child && it.name().equals(name)))
        .findFirst();
  }

  private List<ClassInfo> childrenOf(ClassInfo parent) {
    return classes.stream().filter(it -> parentOf(it).equals(Optional.of(parent))).toList();
  }

  private List<ClassInfo> heldBy(ClassInfo holder) {
    return classes.stream().filter(it -> holder.equals(holders.get(it))).toList();
  }

  private Markup html() {
    String legend =
        "Each box has a class’s fields, and under them the methods that others can call."
            + (classes.stream().anyMatch(unchanged::contains)
                ? " A pale box has the same ones in both lessons."
                : "");
    Markup tree = Markup.each(roots, this::branch);
    Markup signs =
        Markup.each(
            LEGEND.stream().filter(it -> tree.html().contains(it.getKey())).toList(),
            it -> new Markup(" " + it.getValue()));
    return Markup.of(
        "<div class='classes'><ul>%s</ul><p class='legend'>%s%s</p></div>", tree, legend, signs);
  }

  /** Small branches come first, so that they can share a row. */
  private Markup branches(List<ClassInfo> types) {
    Comparator<ClassInfo> order =
        Comparator.comparing(this::isWide).thenComparing(it -> !heldBy(it).isEmpty());
    return Markup.of(
        "<ul>%s</ul>", Markup.each(types.stream().sorted(order).toList(), this::branch));
  }

  /** A class takes a whole row if the tree branches at it or anywhere under it. */
  private boolean isWide(ClassInfo type) {
    List<ClassInfo> held = heldBy(type);
    return !childrenOf(type).isEmpty() || held.size() > 1 || held.stream().anyMatch(this::isWide);
  }

  private Markup branch(ClassInfo type) {
    String verb = type.kind().equals("interface") ? "implemented by" : "extended by";
    return Markup.of(
        "<li%s>%s%s%s</li>",
        new Markup(" class='wide'").when(isWide(type)),
        box(type),
        group("family", verb, childrenOf(type)),
        group("held", childrenOf(type).isEmpty() ? "has" : type.name() + " has", heldBy(type)));
  }

  private Markup group(String kind, String label, List<ClassInfo> types) {
    return Markup.of("<div class='%s'><p>%s</p>%s</div>", kind, label, branches(types))
        .when(!types.isEmpty());
  }

  private Markup box(ClassInfo type) {
    Markup name =
        Markup.of(
            "<p class='name'>%s<b>%s</b></p>",
            Markup.of("<small>%s</small> ", type.kind()).when(!type.kind().equals("class")),
            type.name());
    if (unchanged.contains(type)) {
      return Markup.of("<div class='class same'>%s</div>", name);
    }
    return Markup.of(
        "<div class='class' data-kind='%s'>%s%s%s</div>",
        type.kind(),
        name,
        Markup.of("<p class='fields'>%s</p>", Markup.each(type.fields(), " ", this::field))
            .when(!type.fields().isEmpty()),
        Markup.of("<p>%s</p>", Markup.each(type.methods(), " ", ClassDiagram::method))
            .when(!type.methods().isEmpty()));
  }

  private Markup field(ClassMember field) {
    return Markup.of("<span>%s</span>", (withTypes ? field.detail() + " " : "") + field.name());
  }

  private static Markup method(ClassMember method) {
    return switch (method.detail()) {
      case "abstract" -> Markup.of("<span><i>%s</i></span>", method.name());
      case "overrides" -> Markup.of("<span>%s↑</span>", method.name());
      default -> Markup.of("<span>%s</span>", method.name());
    };
  }
}
