package arcade.book.macro;

import java.util.Map;

/** Every macro that a page can use. */
final class Macros {
  /** Written name::target[options], on a line of their own. */
  static final Map<String, Macro> BLOCK =
      Map.ofEntries(
          Map.entry("listing", ListingMacros::listing),
          Map.entry("compare", ListingMacros::compare),
          Map.entry("edit", (context, call) -> context.edits().edit(context, call)),
          Map.entry("arcade", (context, call) -> GameMacros.command(call.target())),
          Map.entry("game", GameMacros::game),
          Map.entry("screenshot", GameMacros::screenshot),
          Map.entry("animation", GameMacros::animation),
          Map.entry("inspector", GameMacros::inspector),
          Map.entry("figure", FigureMacros::figure),
          Map.entry("assets", AssetsMacro::assets),
          Map.entry("classes", FigureMacros::classes),
          Map.entry("exercises", ExercisesMacro::exercises),
          Map.entry("rubric", ExercisesMacro::rubric),
          Map.entry("practice", (context, call) -> context.practice().expand(call)),
          Map.entry("topics", TopicsMacro::topics),
          Map.entry("mistakes", TroubleshootingEntries::mistakes),
          Map.entry("glossary", (context, call) -> context.glossary().list(context)));

  /** Written name:target[text], within a sentence. */
  static final Map<String, Macro> INLINE =
      Map.ofEntries(
          Map.entry("term", (context, call) -> context.glossary().link(call)),
          Map.entry("source", ListingMacros::link),
          Map.entry("sprite", FigureMacros::sprite));

  private Macros() {}
}
