package arcade.web.compiler.javac;

import arcade.help.diagram.ClassDiagram;
import arcade.help.diagram.ClassInfo;
import arcade.help.names.MemberSuggestion;
import arcade.help.names.NameDescription;
import arcade.help.names.NameIndex;
import arcade.help.names.Occurrence;
import arcade.help.names.RenameRefused;
import arcade.help.names.Renaming;
import arcade.track.compile.GameCompiler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Element;

/** Answers the editor's questions about one state of a project's Java. */
final class NameQuestions {
  final Map<String, String> sources;
  private final Function<Map<String, String>, NameIndex> indexer;
  private final NameIndex index;

  NameQuestions(GameCompiler compiler, Map<String, String> sources, Map<String, byte[]> library) {
    indexer = texts -> compiler.namesIn(texts, library);
    this.sources = sources;
    index = indexer.apply(sources);
  }

  /** The parameters are those of NamesQuestion, in messages.js. */
  void answer(String question, String file, int position, String newName, NamesReply reply) {
    switch (question) {
      case "diagram" -> drawClasses(reply);
      case "members" ->
          MemberSuggestion.at(index, file, position)
              .forEach(
                  it ->
                      reply.member(
                          it.name(), it.type(), it.parameters(), it.fullName(), it.rank()));
      default -> answerAboutName(question.equals("rename"), file, position, newName, reply);
    }
  }

  private void answerAboutName(
      boolean renames, String file, int position, String newName, NamesReply reply) {
    Optional<Occurrence> found = position < 0 ? index.classOf(file) : index.at(file, position);
    if (found.isPresent()) {
      addPlace(reply, "asked", found.get(), "");
      describe(found.get().element(), reply);
      try {
        Renaming renaming = new Renaming(index, found.get().element());
        reply.set("name", renaming.oldName);
        if (renames) {
          addFiles(renaming.to(newName, indexer), reply);
        }
      } catch (RenameRefused refusal) {
        reply.set("refusal", refusal.getMessage());
      }
    }
  }

  private void describe(Element element, NamesReply reply) {
    NameDescription description = NameDescription.of(index, element);
    reply.set("declaration", description.declaration());
    reply.set("kind", description.kind());
    reply.set("comment", description.comment());
    reply.set("fullName", description.fullName());
    index.definitionOf(element).ifPresent(it -> addPlace(reply, "definitions", it, ""));
    for (Occurrence use : index.usesOf(element)) {
      addPlace(reply, "uses", use, use.role() == Occurrence.Role.DEFINITION ? "definition" : "");
    }
  }

  private static void addFiles(Renaming.Renamed renamed, NamesReply reply) {
    reply.set("count", String.valueOf(renamed.count()));
    renamed
        .texts()
        .forEach((file, text) -> reply.file(file, renamed.moves().getOrDefault(file, file), text));
  }

  private void drawClasses(NamesReply reply) {
    reply.set("diagram", ClassDiagram.of(ClassInfo.of(index.code), List.of()));
    for (Element type : index.code.classes()) {
      index.definitionOf(type).ifPresent(it -> addPlace(reply, "definitions", it, type.toString()));
    }
  }

  private static void addPlace(NamesReply reply, String list, Occurrence it, String label) {
    reply.place(list, it.file(), it.start(), it.token().end(), label);
  }
}
