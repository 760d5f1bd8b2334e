package arcade.help.names;

import arcade.help.names.NameIndex.ErrorAt;
import arcade.help.names.Occurrence.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import javax.lang.model.element.Element;

/**
 * Compares a program with itself after a renaming. It must have no new error, and every name must
 * mean what it meant before.
 *
 * @param name the new one
 * @param placeAfter gives an old file's and position's new place, as in game/Ufo.java:120
 */
record RenameCheck(
    NameIndex before,
    NameIndex after,
    String name,
    BiFunction<String, Integer, String> placeAfter) {
  void refuseIfChanged() throws RenameRefused {
    refuseNewErrors();
    refuseNewMeanings();
  }

  private void refuseNewErrors() throws RenameRefused {
    Set<String> old = new HashSet<>();
    before.errors.forEach(
        it -> old.add(placeAfter.apply(it.source().name, it.problem().position())));
    List<ErrorAt> added = new ArrayList<>(after.errors);
    added.removeIf(it -> old.contains(it.source().name + ":" + it.problem().position()));
    for (ErrorAt error : added) {
      if (error.problem().is("already.defined", "duplicate.class", "name.clash")) {
        throw new RenameRefused(
            ("There would be two things called " + name + " at " + error.place())
                + ". Choose another name.");
      }
    }
    if (!added.isEmpty()) {
      String words = added.get(0).problem().message().split("\n")[0];
      throw new RenameRefused(
          ("With that name, " + added.get(0).place() + " would have an error: " + words)
              + ". Choose another name.");
    }
  }

  /** Two names must mean one thing afterwards if, and only if, they did before. */
  private void refuseNewMeanings() throws RenameRefused {
    Map<String, Element> meanings = new HashMap<>();
    after.occurrences.forEach(it -> meanings.put(it.file() + ":" + it.start(), it.element()));
    Map<Element, Element> forwards = new HashMap<>();
    Map<Element, Element> backwards = new HashMap<>();
    // With the definitions first, the place that is named is the use that changes its meaning.
    for (Role role : List.of(Role.DEFINITION, Role.USE)) {
      for (Occurrence old : before.occurrences.stream().filter(it -> it.role() == role).toList()) {
        Element now = meanings.get(placeAfter.apply(old.file(), old.start()));
        Element was = before.links.firstOf(old.element());
        Element is = now == null ? null : after.links.firstOf(now);
        if (is == null
            || !forwards.computeIfAbsent(was, it -> is).equals(is)
            || !backwards.computeIfAbsent(is, it -> was).equals(was)
            || before.inLibrary(was).isPresent() != after.inLibrary(is).isPresent()) {
          String change =
              role == Role.DEFINITION
                  ? "The method at "
                      + old.place()
                      + " would override another called "
                      + name
                      + ", or be overridden"
                  : "At " + old.place() + ", " + name + " would mean the wrong one of two things";
          throw new RenameRefused(change + ". Choose another name.");
        }
      }
    }
  }
}
