package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.help.HelperClasses;
import arcade.help.names.NameDescription;
import arcade.help.names.NameIndex;
import arcade.help.source.AnalysedProgram;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

class NameSentencesTest {
  @Test
  void eachRowForProcessingNamesAMemberThatItHas() throws IOException {
    Set<String> rows = new TreeSet<>(NameSentences.written().keySet());
    rows.removeIf(it -> !it.startsWith("processing."));
    for (String name : rows.stream().filter(it -> it.split("\\.").length == 3).toList()) {
      Class<?> type = LibraryNames.load(name);
      rows.remove(name);
      Stream.of(type.getDeclaredFields()).forEach(it -> rows.remove(name + "." + it.getName()));
      Stream.of(type.getDeclaredMethods())
          .forEach(it -> rows.remove(name + "." + it.getName() + "()"));
    }
    assertEquals(Set.of(), rows);
  }

  @Test
  void whatTheGamesUseOfProcessingAndTheHelpersIsExplained() throws IOException {
    Map<String, String> sentences = NameSentences.all();
    Set<String> needed = new HashSet<>();
    Set<String> missing = new TreeSet<>();
    String helper = "game\\.(" + String.join("|", HelperClasses.NAMES) + ")\\b.*";
    for (Lesson lesson : Track.locate().games()) {
      NameIndex index = Compilation.namesIn(lesson.game().texts());
      for (var path : index.code.nodes) {
        Element element = index.code.trees.getElement(path);
        boolean isInHelper =
            ("game." + index.code.sourceOf(path).name.replaceFirst(".*/", "")).matches(helper);
        if (element != null && !isInHelper && element.getModifiers().contains(Modifier.PUBLIC)) {
          NameDescription it = NameDescription.of(index, element);
          if (it.fullName().startsWith("processing.") || it.fullName().matches(helper)) {
            needed.add(it.fullName());
            if (it.comment().isEmpty() && !sentences.containsKey(it.fullName())) {
              missing.add(it.fullName());
            }
          }
        }
      }
    }
    assertTrue(needed.contains(AnalysedProgram.SKETCH + ".draw()"), needed.toString());
    assertEquals(Set.of(), missing);
  }
}
